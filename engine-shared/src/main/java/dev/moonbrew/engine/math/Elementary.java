package dev.moonbrew.engine.math;

/**
 * The elementary functions, for all of the simulation and for Lua. Those of {@link Math} are each browser's own and
 * differ in the last bit, so the build refuses them. These follow fdlibm's methods with exact operations only, and
 * give the bits of the JVM's {@link StrictMath} everywhere. {@code Math.sqrt}, {@code abs} and {@code floor} are exact.
 */
public final class Elementary {
    private Elementary() {}

    public static double sin(double radians) {
        return Circular.sine(radians, 0);
    }

    public static double cos(double radians) {
        return Circular.sine(radians, 1);
    }

    public static double tan(double radians) {
        return Circular.tangent(radians);
    }

    public static double asin(double sine) {
        return Arcs.asin(sine);
    }

    public static double acos(double cosine) {
        return Arcs.acos(cosine);
    }

    public static double atan(double tangent) {
        return Arcs.atan(tangent);
    }

    public static double atan2(double y, double x) {
        return Arcs.atan2(y, x);
    }

    public static double exp(double x) {
        return Exponentials.exp(x);
    }

    public static double sinh(double x) {
        return Exponentials.sinh(x);
    }

    public static double cosh(double x) {
        return Exponentials.cosh(x);
    }

    public static double tanh(double x) {
        return Exponentials.tanh(x);
    }

    public static double log(double x) {
        return Logarithms.log(x);
    }

    public static double log10(double x) {
        return Logarithms.log10(x);
    }

    /** Exact at powers of two. {@link StrictMath} has no such function. */
    public static double log2(double x) {
        return Logarithms.log2(x);
    }

    public static double pow(double base, double exponent) {
        return Powers.pow(base, exponent);
    }

    /** The length of a vector, without overflow or underflow on the way. */
    public static double hypot(double x, double y) {
        return Powers.hypot(x, y);
    }
}
