package dev.moonbrew.engine.math;

/** Rounding to 32 bits that also holds in JavaScript, where a cast to float does nothing. */
public final class Floats {
    private static final float[] CELL = new float[1];

    private Floats() {}

    public static float round(double value) {
        CELL[0] = (float) value;
        return CELL[0];
    }

    /** Whether the value is finite and stays so as a float. */
    public static boolean fits(double value) {
        return Math.abs(value) <= Float.MAX_VALUE;
    }
}
