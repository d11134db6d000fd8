package dev.moonbrew.engine.math;

/** The inverses of sine, cosine and tangent. */
final class Arcs {
    private static final double QUARTER = Math.PI / 2;

    /** What a double lacks of a quarter turn. */
    private static final double QUARTER_TAIL = 6.12323399573676603587e-17;

    private Arcs() {}

    static double asin(double x) {
        double size = Math.abs(x);
        if (size > 1 || Double.isNaN(x)) return Double.NaN;
        if (size == 1) return x * QUARTER;
        if (size < 0x1p-27) return x;
        if (size < 0.5) return x + x * excess(x * x);
        double half = (1 - size) * 0.5;
        double root = Math.sqrt(half);
        double angle;
        if (Words.size(x) >= 0x3fef3333) {
            angle = QUARTER - (2 * (root + root * excess(half)) - QUARTER_TAIL);
        } else {
            double head = Words.head(root);
            double rest = (half - head * head) / (root + head);
            double small = 2 * root * excess(half) - (QUARTER_TAIL - 2 * rest);
            angle = QUARTER / 2 - (small - (QUARTER / 2 - 2 * head));
        }
        return x > 0 ? angle : -angle;
    }

    static double acos(double x) {
        double size = Math.abs(x);
        if (size > 1 || Double.isNaN(x)) return Double.NaN;
        if (size == 1) return x > 0 ? 0 : Math.PI;
        if (size < 0.5) return QUARTER - (x - (QUARTER_TAIL - x * excess(x * x)));
        double half = (1 - size) * 0.5;
        double root = Math.sqrt(half);
        if (x < 0) return Math.PI - 2 * (root + (excess(half) * root - QUARTER_TAIL));
        double head = Words.head(root);
        return 2 * (head + (excess(half) * root + (half - head * head) / (root + head)));
    }

    /** asin(x) / x - 1, from the square of x. */
    private static double excess(double z) {
        double over = 7.91534994289814532176e-04 + z * 3.47933107596021167570e-05;
        over = -4.00555345006794114027e-02 + z * over;
        over = 2.01212532134862925881e-01 + z * over;
        over = -3.25565818622400915405e-01 + z * over;
        over = z * (1.66666666666666657415e-01 + z * over);
        double under = -6.88283971605453293030e-01 + z * 7.70381505559019352791e-02;
        under = 2.02094576023350569471e+00 + z * under;
        under = -2.40339491173441421878e+00 + z * under;
        return over / (1 + z * under);
    }

    static double atan(double x) {
        double size = Math.abs(x);
        if (size < 0x1p-29 || Double.isNaN(x)) return x;
        if (size < 0.4375) return x - shortfall(x);
        double angle;
        if (size < 0.6875) {
            angle = beyond(4.63647609000806093515e-01, 2.26987774529616870924e-17, (2 * size - 1) / (2 + size));
        } else if (size < 1.1875) {
            angle = beyond(QUARTER / 2, QUARTER_TAIL / 2, (size - 1) / (size + 1));
        } else if (size < 2.4375) {
            angle = beyond(9.82793723247329054082e-01, 1.39033110312309984516e-17, (size - 1.5) / (1 + 1.5 * size));
        } else {
            angle = beyond(QUARTER, QUARTER_TAIL, -1 / size);
        }
        return x < 0 ? -angle : angle;
    }

    /** A known angle, in two parts, plus the angle of a small tangent. */
    private static double beyond(double head, double tail, double tangent) {
        return head - (shortfall(tangent) - tail - tangent);
    }

    /** x - atan(x), for a small x. */
    private static double shortfall(double x) {
        double z = x * x;
        double w = z * z;
        double even = 4.97687799461593236017e-02 + w * 1.62858201153657823623e-02;
        even = 6.66107313738753120669e-02 + w * even;
        even = 9.09088713343650656196e-02 + w * even;
        even = 1.42857142725034663711e-01 + w * even;
        even = z * (3.33333333333329318027e-01 + w * even);
        double odd = -5.83357013379057348645e-02 + w * -3.65315727442169155270e-02;
        odd = -7.69187620504482999495e-02 + w * odd;
        odd = -1.11111104054623557880e-01 + w * odd;
        odd = w * (-1.99999999998764832476e-01 + w * odd);
        return x * (even + odd);
    }

    static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) return Double.NaN;
        if (x == 1) return atan(y);
        boolean left = Words.high(x) < 0;
        int steepness = Words.size(y) - Words.size(x) >> 20;
        double angle;
        if (y == 0) {
            angle = left ? Math.PI : 0;
        } else if (Double.isInfinite(x)) {
            angle = Double.isInfinite(y) ? (left ? 3 : 1) * (QUARTER / 2) : left ? Math.PI : 0;
        } else if (x == 0 || Double.isInfinite(y)) {
            angle = QUARTER;
        } else {
            double acute = steepness > 60 ? QUARTER : left && steepness < -60 ? 0 : atan(Math.abs(y / x));
            angle = left ? Math.PI - (acute - 2 * QUARTER_TAIL) : acute;
        }
        return Words.high(y) < 0 ? -angle : angle;
    }
}
