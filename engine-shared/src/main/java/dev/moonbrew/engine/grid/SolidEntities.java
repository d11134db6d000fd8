package dev.moonbrew.engine.grid;

import dev.moonbrew.engine.world.Entity;

/** The entities that block as upright boxes do, for movers of other features. */
public interface SolidEntities {
    /** Hears of one. The array is only valid during the call. */
    interface Visitor {
        /** @param rise how far up the screen it has come in this tick and the last */
        void visit(Entity entity, float[] boxes, int at, boolean oneWay, double rise);
    }

    /** Visits those whose world boxes now overlap the probe: its least x, y and z, then its greatest. */
    void forEachIn(float[] probe, Visitor visitor);

    /** Writes an entity's world box as it is now; false if it no longer blocks. */
    boolean boxOf(Entity entity, float[] out);
}
