package dev.moonbrew.engine.physics;

import org.jbox2d.collision.AABB;
import org.jbox2d.collision.Manifold;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;

/**
 * JBox2D gives each contact, fixture and body working space of its own, which holds nothing from one call to the next.
 * In the bundles they all get these, which stay in the processor's cache. Each method has the name of its field.
 */
public final class Scratch {
    private static final Manifold MANIFOLD = new Manifold();
    private static final AABB BEFORE = new AABB();
    private static final AABB AFTER = new AABB();
    private static final Vec2 DISPLACEMENT = new Vec2();
    private static final Transform TRANSFORM = new Transform();

    private Scratch() {}

    public static Manifold oldManifold() {
        return MANIFOLD;
    }

    public static AABB pool1() {
        return BEFORE;
    }

    public static AABB pool2() {
        return AFTER;
    }

    public static Vec2 displacement() {
        return DISPLACEMENT;
    }

    public static Transform pxf() {
        return TRANSFORM;
    }
}
