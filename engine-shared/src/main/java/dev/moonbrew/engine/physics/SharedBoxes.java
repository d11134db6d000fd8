package dev.moonbrew.engine.physics;

import java.util.HashMap;
import java.util.Map;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.dynamics.Fixture;

/**
 * Lets boxes of one size use one shape. JBox2D gives each fixture a copy of some thirty objects, and those of a crowd
 * push each other out of the processor's cache. No shape is changed once it has a fixture.
 */
final class SharedBoxes {
    private static final int MAX_SIZES = 256;

    private final Map<Size, Shape> shapes = new HashMap<>();

    private record Size(double width, double height) {}

    void share(Fixture box, double width, double height) {
        if (shapes.size() == MAX_SIZES) {
            shapes.clear();
        }
        box.m_shape = shapes.computeIfAbsent(new Size(width, height), size -> box.m_shape);
    }
}
