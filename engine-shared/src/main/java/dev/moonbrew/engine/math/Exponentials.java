package dev.moonbrew.engine.math;

/** Powers of e, and the hyperbolic functions. */
final class Exponentials {
    /** The logarithm of two in two parts. Small multiples of the first are exact. */
    static final double LN2_HEAD = 6.93147180369123816490e-01;

    static final double LN2_TAIL = 1.90821492927058770002e-10;
    static final double INVERSE_LN2 = 1.44269504088896338700e+00;

    private static final int HALF_LN2 = 0x3fd62e42;

    private Exponentials() {}

    static double exp(double x) {
        if (Double.isNaN(x)) return x;
        if (x > 7.09782712893383973096e+02) return Double.POSITIVE_INFINITY;
        if (x < -7.45133219101941108420e+02) return 0;
        if (Math.abs(x) < 0x1p-28) return 1 + x;
        int doublings = doublings(x);
        double head = x - doublings * LN2_HEAD;
        double tail = doublings * LN2_TAIL;
        double rest = head - tail;
        double c = correction(rest);
        if (doublings == 0) return 1 - (rest * c / (c - 2) - rest);
        return scale(1 - (tail - rest * c / (2 - c) - head), doublings);
    }

    /** The nearest count of ln 2 in x. */
    private static int doublings(double x) {
        int size = Words.size(x);
        if (size <= HALF_LN2) return 0;
        if (size < 0x3ff0a2b2) return x < 0 ? -1 : 1;
        return (int) (INVERSE_LN2 * x + (x < 0 ? -0.5 : 0.5));
    }

    /** The c for which exp(x) = 1 + x + x c / (2 - c), for a small x. */
    static double correction(double x) {
        double z = x * x;
        double sum = -1.65339022054652515390e-06 + z * 4.13813679705723846039e-08;
        sum = 6.61375632143793436117e-05 + z * sum;
        sum = -2.77777777770155933842e-03 + z * sum;
        return x - z * (1.66666666666666019037e-01 + z * sum);
    }

    /** A number near one times a power of two, rounded once. */
    static double scale(double x, int power) {
        int half = power >> 1;
        return x * Words.twoTo(half) * Words.twoTo(power - half);
    }

    /** exp(x) - 1, for x from -2 to 44. */
    private static double expm1(double whole) {
        if (Math.abs(whole) < 0x1p-54) return whole;
        int k = doublings(whole);
        double head = whole - k * LN2_HEAD;
        double x = head - k * LN2_TAIL;
        double lost = head - x - k * LN2_TAIL;
        double z = x * (0.5 * x);
        double sum = 4.00821782732936239552e-06 + z * -2.01099218183624371326e-07;
        sum = -7.93650757867487942473e-05 + z * sum;
        sum = 1.58730158725481460165e-03 + z * sum;
        sum = 1 + z * (-3.33333333333331316428e-02 + z * sum);
        double t = 3 - sum * (0.5 * x);
        double error = z * ((sum - t) / (6 - x * t));
        if (k == 0) return x - (x * error - z);
        error = x * (error - lost) - lost - z;
        if (k == -1) return 0.5 * (x - error) - 0.5;
        if (k == 1) return x < -0.25 ? -2 * (error - (x + 0.5)) : 1 + 2 * (x - error);
        if (k < 0 || k > 56) return scale(1 - (error - x), k) - 1;
        return scale(k < 20 ? 1 - Words.twoTo(-k) - (error - x) : x - (error + Words.twoTo(-k)) + 1, k);
    }

    static double sinh(double x) {
        double size = Math.abs(x);
        if (size < 0x1p-28 || !Double.isFinite(x)) return x;
        double sign = x < 0 ? -1 : 1;
        if (size >= 22) return sign * halfExp(size);
        double t = expm1(size);
        return sign * 0.5 * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
    }

    static double cosh(double x) {
        double size = Math.abs(x);
        if (!Double.isFinite(x)) return size;
        if (size >= 22) return halfExp(size);
        if (Words.size(x) <= HALF_LN2) {
            double t = expm1(size);
            return 1 + t * t / (2 * (1 + t));
        }
        double t = exp(size);
        return 0.5 * t + 0.5 / t;
    }

    /** It stays finite a little further than exp does. */
    private static double halfExp(double x) {
        if (Words.size(x) < 0x40862e42) return 0.5 * exp(x);
        double root = exp(0.5 * x);
        return 0.5 * root * root;
    }

    static double tanh(double x) {
        double size = Math.abs(x);
        if (size < 0x1p-55 || Double.isNaN(x)) return x;
        double value = 1;
        if (size < 1) {
            double t = expm1(-2 * size);
            value = -t / (t + 2);
        } else if (size < 22) {
            value = 1 - 2 / (expm1(2 * size) + 2);
        }
        return x < 0 ? -value : value;
    }
}
