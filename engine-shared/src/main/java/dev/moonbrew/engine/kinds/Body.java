package dev.moonbrew.engine.kinds;

import org.jspecify.annotations.Nullable;

/** Makes the engine move an entity each tick, stopping at solids. Speeds are in metres a second; y is up the screen. */
public final class Body {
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

    void step(Figure figure, Slider slider, double seconds, boolean yUp) {
        vy = Math.max(vy - gravity * seconds, -maxFall);
        int blocked = slider.slide(figure, vx * seconds, (yUp ? vy : -vy) * seconds, vz * seconds);
        vx = (blocked & (Slider.LEFT | Slider.RIGHT)) != 0 ? 0 : vx;
        vy = (blocked & (Slider.UP | Slider.DOWN)) != 0 ? 0 : vy;
        vz = (blocked & Slider.DEPTH) != 0 ? 0 : vz;
        onGround = (blocked & Slider.DOWN) != 0;
    }
}
