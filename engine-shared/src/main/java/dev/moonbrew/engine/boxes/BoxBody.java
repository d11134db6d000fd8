package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.world.Entity;
import org.jspecify.annotations.Nullable;

/** Makes the engine move an entity each tick, stopping at solids. Speeds are in metres a second; y is up the screen. */
public final class BoxBody {
    public double vx;
    public double vy;
    public double vz;

    /** Pulls down the screen, in metres a second squared. */
    public double gravity;

    public double maxFall = Double.POSITIVE_INFINITY;

    /** Whether its last move was stopped from below. */
    public boolean onGround;

    /** The script's value for this body, and the keys of its own that it put there. */
    public @Nullable Object handle;

    public @Nullable Object extras;

    public void step(Entity entity, BoxMover mover, double seconds, boolean yUp) {
        vy = Math.max(vy - gravity * seconds, -maxFall);
        int blocked = mover.slide(entity, vx * seconds, (yUp ? vy : -vy) * seconds, vz * seconds);
        vx = (blocked & (BoxMover.LEFT | BoxMover.RIGHT)) != 0 ? 0 : vx;
        vy = (blocked & (BoxMover.UP | BoxMover.DOWN)) != 0 ? 0 : vy;
        vz = (blocked & BoxMover.DEPTH) != 0 ? 0 : vz;
        onGround = (blocked & BoxMover.DOWN) != 0;
    }
}
