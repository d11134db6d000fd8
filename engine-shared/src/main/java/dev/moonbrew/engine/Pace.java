package dev.moonbrew.engine;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.state.StateNode;

/** How fast a game's time passes. A tick is always as long for the player; a change holds from the next one. */
public final class Pace {
    public static final int MAX_SCALE = 8;

    /** Forgives the rounding of sums such as ten times 0.1. */
    private static final double TOLERANCE = 1e-9;

    private final int tickRate;
    private double scale = 1;
    private double frozenTicks;
    private boolean frozen;
    private boolean everChanged;
    private double rate = 1;
    private double elapsed;
    private double carry;
    private int steps = 1;

    Pace(int tickRate) {
        this.tickRate = tickRate;
    }

    public double scale() {
        return scale;
    }

    public void setScale(double newScale) {
        if (!(newScale >= 0 && newScale <= MAX_SCALE))
            throw new GameError("the time scale must be from 0 to " + MAX_SCALE);
        scale = newScale;
        everChanged |= scale != 1;
    }

    /** Holds the game for that much of the player's time. Of two freezes, the one that ends later counts. */
    public void freeze(double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds))
            throw new GameError("the time must be a finite number of seconds, 0 or more");
        frozenTicks = Math.max(frozenTicks, Math.ceil(seconds * tickRate - 1e-6));
    }

    /** The game's time that passes in this tick, in ticks. */
    public double rate() {
        return rate;
    }

    /** The steps due in this tick for what moves only in whole ones, such as clips and particles. */
    public int steps() {
        return steps;
    }

    /** How far the game's time has gone toward the next of those steps, from 0 to 1. */
    public double sinceStep() {
        return carry;
    }

    /** Whether every tick so far, and the next, has a whole number for its rate. */
    public boolean even() {
        return !everChanged;
    }

    /** The game's time up to the end of this tick, without pauses and freezes. */
    public double totalSeconds() {
        return elapsed / tickRate;
    }

    public void writeState(StateNode root) {
        root.put("time_scale", scale, 1).put("frozen_ticks", frozenTicks, 0);
    }

    boolean frozen() {
        return frozen;
    }

    void beginTick(boolean paused) {
        frozen = frozenTicks > 0;
        if (frozen) frozenTicks--;
        rate = frozen ? 0 : scale;
        if (!paused) elapsed += rate;
        steps = (int) (carry + rate + TOLERANCE);
        carry = Math.max(0, carry + rate - steps);
    }
}
