package dev.moonbrew.engine.grid;

import dev.moonbrew.engine.world.Entity;

/** Gives the outlines of solid things that are no tiles, for shadows. Asking changes nothing. */
public interface Occluders {
    /** Hears of one convex outline, as x and y pairs in the world, either way round. It may keep the array. */
    interface Visitor {
        void visit(Entity entity, double[] points);
    }

    /** Visits at least those that overlap the box: its least x and y, then its greatest. */
    void forEachIn(double[] box, Visitor visitor);
}
