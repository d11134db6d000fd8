package dev.moonbrew.engine.math;

import static dev.moonbrew.engine.math.Exponentials.INVERSE_LN2;
import static dev.moonbrew.engine.math.Exponentials.LN2_HEAD;
import static dev.moonbrew.engine.math.Exponentials.LN2_TAIL;

/** Logarithms. A number is taken apart into a power of two and a factor near one. */
final class Logarithms {
    private Logarithms() {}

    static double log(double x) {
        if (!isOrdinary(x)) return ofSpecial(x);
        int fraction = Words.high(normal(x)) & 0xfffff;
        int halved = fraction >= 0x6a09c ? 1 : 0;
        double k = exponent(x) + halved;
        double f = factor(x, halved) - 1;
        if ((fraction + 2 & 0xfffff) < 3) {
            return k * LN2_HEAD - (f * f * (0.5 - 0.33333333333333333 * f) - k * LN2_TAIL - f);
        }
        double s = f / (2 + f);
        double z = s * s;
        double w = z * z;
        double even = w * (3.999999999940941908e-01 + w * (2.222219843214978396e-01 + w * 1.531383769920937332e-01));
        double odd = 2.857142874366239149e-01 + w * (1.818357216161805012e-01 + w * 1.479819860511658591e-01);
        double series = z * (6.666666666666735130e-01 + w * odd) + even;
        if (fraction < 0x6147a || fraction > 0x6b851) return k * LN2_HEAD - (s * (f - series) - k * LN2_TAIL - f);
        double halfSquare = 0.5 * f * f;
        return k * LN2_HEAD - (halfSquare - (s * (halfSquare + series) + k * LN2_TAIL) - f);
    }

    static double log10(double x) {
        if (!isOrdinary(x)) return ofSpecial(x);
        int halved = x < 1 ? 1 : 0;
        double k = exponent(x) + halved;
        double small = k * 3.69423907715893078616e-13 + 4.34294481903251816668e-01 * log(factor(x, halved));
        return small + k * 3.01029995663611771306e-01;
    }

    static double log2(double x) {
        if (!isOrdinary(x)) return ofSpecial(x);
        int halved = factor(x, 0) > 1.4142 ? 1 : 0;
        return exponent(x) + halved + log(factor(x, halved)) * INVERSE_LN2;
    }

    private static boolean isOrdinary(double x) {
        return x > 0 && x < Double.POSITIVE_INFINITY;
    }

    private static double ofSpecial(double x) {
        return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
    }

    /** The whole part of the binary logarithm of a positive number. */
    static int exponent(double x) {
        return (Words.high(normal(x)) >> 20) - (x < Double.MIN_NORMAL ? 1077 : 1023);
    }

    /** The number's digits, from 1 to 2, or from a half to 1 if {@code halved} is 1. */
    static double factor(double x, int halved) {
        double normal = normal(x);
        return Words.join(Words.high(normal) & 0xfffff | 1023 - halved << 20, Words.low(normal));
    }

    private static double normal(double x) {
        return x < Double.MIN_NORMAL ? x * 0x1p54 : x;
    }
}
