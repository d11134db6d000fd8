package dev.moonbrew.engine.math;

/**
 * Trigonometry from the four basic operations and the square root, which IEEE 754 fixes exactly. The platforms' own
 * functions may differ in the last bit; these give the same bits on the JVM, in JavaScript and in WebAssembly.
 */
public final class Trig {
    /** A quarter turn in two parts. The first has 33 bits, so its small multiples are exact. */
    private static final double QUARTER_HIGH = 1.57079632673412561417;

    private static final double QUARTER_LOW = 6.07710050650619224932e-11;
    private static final double LARGEST_EXACTLY_REDUCED = 1e6;

    private Trig() {}

    public static double sin(double radians) {
        return radians == 0 ? radians : shiftedSine(radians, 0);
    }

    public static double cos(double radians) {
        return shiftedSine(radians, 1);
    }

    /** The argument is clamped to -1..1. */
    public static double asin(double sine) {
        return atan2(sine, Math.sqrt(Math.max(0, (1 - sine) * (1 + sine))));
    }

    /** For finite arguments, with the usual treatment of signed zeros. */
    public static double atan2(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        double angle = up == 0 ? 0 : up <= across ? atan(up / across) : Math.PI / 2 - atan(across / up);
        angle = isNegative(x) ? Math.PI - angle : angle;
        return isNegative(y) ? -angle : angle;
    }

    private static double shiftedSine(double radians, int quarters) {
        double angle = Math.abs(radians) > LARGEST_EXACTLY_REDUCED ? radians % (2 * Math.PI) : radians;
        double turns = Math.floor(angle / (Math.PI / 2) + 0.5);
        double rest = angle - turns * QUARTER_HIGH - turns * QUARTER_LOW;
        int quadrant = ((int) turns + quarters) & 3;
        boolean sine = (quadrant & 1) == 0;
        double series = 1;
        for (int power = sine ? 17 : 18; power > 1; power -= 2) {
            series = 1 - series * rest * rest / (power * (power - 1));
        }
        double value = sine ? rest * series : series;
        return quadrant < 2 ? value : -value;
    }

    /** For 0..1. Halving the angle twice brings it to where the series converges quickly. */
    private static double atan(double tangent) {
        double half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
        double quarter = half / (1 + Math.sqrt(1 + half * half));
        double series = 0;
        for (int power = 25; power > 0; power -= 2) {
            series = 1.0 / power - series * quarter * quarter;
        }
        return 4 * quarter * series;
    }

    private static boolean isNegative(double value) {
        return value < 0 || 1 / value < 0;
    }
}
