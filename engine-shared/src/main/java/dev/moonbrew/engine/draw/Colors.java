package dev.moonbrew.engine.draw;

/** Turns the numbers that scripts give as colours into bytes. */
public final class Colors {
    /** Opaque white, as 0xRRGGBBAA. */
    public static final int WHITE = -1;

    private Colors() {}

    /** Truncates, then clamps to 0..255; NaN is 0. */
    public static int channel(double value) {
        return value >= 255 ? 255 : value > 0 ? (int) value : 0;
    }

    /** 0xRRGGBBAA of clamped channels. */
    public static int clamped(double red, double green, double blue, double alpha) {
        return channel(red) << 24 | channel(green) << 16 | channel(blue) << 8 | channel(alpha);
    }

    /** The colour, with its alpha multiplied by that of another. */
    public static int faded(int color, int by) {
        return (color & ~0xFF) | ((color & 0xFF) * (by & 0xFF) / 255);
    }

    /** Truncates toward zero and saturates, the same on every target; NaN is 0. */
    public static int truncate(double value) {
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }
}
