package dev.moonbrew.engine.draw;

/**
 * One directional light and an ambient term.
 *
 * @param x with y and z, the way the light travels; any length but zero
 * @param color 0xRRGGBBAA, as is {@code ambient}
 */
public record Light(double x, double y, double z, int color, int ambient) {
    /** White, from the top of the screen whichever way y points. */
    public static Light usual(boolean yUp) {
        return new Light(-0.4, yUp ? -1 : 1, -0.3, Colors.WHITE, 0x404040FF);
    }
}
