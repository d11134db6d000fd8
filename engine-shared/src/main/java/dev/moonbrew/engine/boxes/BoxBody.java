package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import org.jspecify.annotations.Nullable;

/** Makes the engine move an entity each tick, stopping at solids. Speeds are in metres a second; y is up the screen. */
public final class BoxBody implements Stateful {
    private double vx;
    private double vy;
    private double vz;

    /** Pulls down the screen, in metres a second squared. */
    private double gravity;

    private double maxFall = Double.POSITIVE_INFINITY;

    /** Whether its last move was stopped from below. */
    public boolean onGround;

    /** The script's value for this body, and the keys of its own that it put there. */
    public @Nullable Object handle;

    public @Nullable Object extras;

    public double vx() {
        return vx;
    }

    public void setVx(double value) {
        vx = finite("vx", value);
    }

    public double vy() {
        return vy;
    }

    public void setVy(double value) {
        vy = finite("vy", value);
    }

    public double vz() {
        return vz;
    }

    public void setVz(double value) {
        vz = finite("vz", value);
    }

    public double gravity() {
        return gravity;
    }

    public void setGravity(double value) {
        gravity = finite("gravity", value);
    }

    /** Infinite for no limit. */
    public double maxFall() {
        return maxFall;
    }

    public void setMaxFall(double value) {
        maxFall = value == Double.POSITIVE_INFINITY ? value : finite("max_fall", value);
    }

    public void step(Entity entity, BoxMover mover, double seconds, boolean yUp) {
        vy = Math.max(vy - gravity * seconds, -maxFall);
        int blocked = mover.slide(entity, vx * seconds, (yUp ? vy : -vy) * seconds, vz * seconds);
        vx = (blocked & (BoxMover.LEFT | BoxMover.RIGHT)) != 0 ? 0 : vx;
        vy = (blocked & (BoxMover.UP | BoxMover.DOWN)) != 0 ? 0 : vy;
        vz = (blocked & BoxMover.DEPTH) != 0 ? 0 : vz;
        onGround = (blocked & BoxMover.DOWN) != 0;
    }

    @Override
    public void writeState(StateNode state) {
        state.set("body");
        state.put("vx", vx, 0)
                .put("vy", vy, 0)
                .put("vz", vz, 0)
                .put("gravity", gravity, 0)
                .put("max_fall", maxFall, Double.POSITIVE_INFINITY)
                .put("on_ground", onGround);
        if (extras != null) {
            state.at("own").setScripted(extras);
        }
    }

    private static double finite(String name, double value) {
        if (!Floats.fits(value)) {
            throw new GameError("a body's " + name + " must be a finite number");
        }
        return value;
    }
}
