package dev.moonbrew.engine;

/** Turns the timestamps of drawn frames into whole ticks. */
public final class TickClock {
    private static final int MAX_TICKS_PER_FRAME = 5;

    /**
     * Where in a tick the clock starts. On a display of the tick's own rate, a start at 0 would let each
     * timestamp's jitter decide between no tick and two.
     */
    private static final double START = 0.8;

    private final double ticksPerMilli;
    private double last = Double.NaN;
    private double owed;

    public TickClock(int tickRate) {
        ticksPerMilli = tickRate / 1000.0;
    }

    /** Returns the ticks due at this time in milliseconds: one at first, and often none on a fast display. */
    public int advance(double now) {
        owed = Double.isNaN(last) ? 1 + START : owed + Math.max(0, now - last) * ticksPerMilli;
        last = now;
        // A game with a high tick rate needs several ticks in every frame, so its allowance grows with the rate.
        int most = Math.max(MAX_TICKS_PER_FRAME, (int) (ticksPerMilli * 1000 * MAX_TICKS_PER_FRAME / 60));
        if (owed >= most + 1) {
            // Repaying the excess would make the next frame late too.
            owed = START;
            return most;
        }
        int due = (int) owed;
        owed -= due;
        return due;
    }

    /** How far the present lies between the last two ticks, from 0 to 1. */
    public double fraction() {
        return owed;
    }

    /** Drops the time until the next frame, for a game that was paused or hidden. */
    public void suspend() {
        last = Double.NaN;
    }
}
