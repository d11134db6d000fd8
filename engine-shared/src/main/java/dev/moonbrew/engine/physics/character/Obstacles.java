package dev.moonbrew.engine.physics.character;

import java.util.ArrayList;
import java.util.List;

/** The convex shapes near a character, gathered afresh for each of its steps. */
public final class Obstacles {
    /** One shape. */
    public static final class Obstacle {
        public final Polygon shape = new Polygon();

        @SuppressWarnings("NullAway.Init") // Set whenever it is handed out.
        public Support support;

        public boolean oneWay;

        /** How far up the screen it has come lately. */
        double rise;
    }

    private final List<Obstacle> pool = new ArrayList<>();
    private int count;

    public void clear() {
        count = 0;
    }

    /** Adds one, and returns its shape for the caller to fill. */
    public Polygon add(Support support, boolean oneWay, double rise) {
        if (count == pool.size()) {
            pool.add(new Obstacle());
        }
        Obstacle obstacle = pool.get(count++);
        obstacle.support = support;
        obstacle.oneWay = oneWay;
        obstacle.rise = rise;
        return obstacle.shape;
    }

    public int size() {
        return count;
    }

    public Obstacle get(int index) {
        return pool.get(index);
    }
}
