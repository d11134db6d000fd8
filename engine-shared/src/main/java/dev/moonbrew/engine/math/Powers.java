package dev.moonbrew.engine.math;

/** Powers, as two to the exponent times the binary logarithm of the base, each step in two parts; and lengths. */
final class Powers {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private Powers() {}

    static double pow(double x, double y) {
        if (y == 0) return 1;
        if (Double.isNaN(x) || Double.isNaN(y)) return Double.NaN;
        if (y == 2) return x * x;
        if (y == 1) return x;
        if (y == -1) return 1 / x;
        if (y == 0.5 && x > 0) return Math.sqrt(x);
        double size = Math.abs(x);
        if (Double.isInfinite(y)) return size == 1 ? Double.NaN : (size > 1) == (y > 0) ? INFINITY : 0;
        boolean whole = Math.floor(y) == y;
        double sign = Words.high(x) < 0 && whole && Math.floor(y / 2) != y / 2 ? -1 : 1;
        if (size == 0 || size == INFINITY) return sign * (y < 0 ? 1 / size : size);
        if (x < 0 && !whole) return Double.NaN;
        if (size == 1) return sign;
        return sign * (Words.size(y) > 0x41e00000 ? hugePower(size, y) : ordinaryPower(size, y));
    }

    /** Past an exponent of 2^31, only a base very near one gives a result in range. */
    private static double hugePower(double x, double y) {
        if (x < 0x1.fffffp-1 || Words.high(x) > 0x3ff00000) return (x > 1) == (y > 0) ? INFINITY : 0;
        double t = x - 1;
        double curve = t * t * (0.5 - t * (0.3333333333333333333333 - t * 0.25));
        double large = 1.44269502162933349609e+00 * t;
        double small = t * 1.92596299112661746887e-08 - curve * Exponentials.INVERSE_LN2;
        double head = Words.head(large + small);
        return twoToProduct(y, head, small - (head - large));
    }

    private static double ordinaryPower(double base, double y) {
        int fraction = Words.high(Logarithms.factor(base, 0)) & 0xfffff;
        int halved = fraction >= 0xbb67a ? 1 : 0;
        boolean middle = fraction > 0x3988e && halved == 0;
        double whole = Logarithms.exponent(base) + halved;
        double x = Logarithms.factor(base, halved);

        // The series is in s = (x - centre) / (x + centre).
        double centre = middle ? 1.5 : 1;
        double inverse = 1 / (x + centre);
        double s = (x - centre) * inverse;
        double sHead = Words.head(s);
        double sumHead = Words.join((Words.high(x) >> 1 | 0x20000000) + (middle ? 0xc0000 : 0x80000), 0);
        double sTail = inverse * (x - centre - sHead * sumHead - sHead * (x - (sumHead - centre)));
        double z = s * s;
        double series = 2.30660745775561754067e-01 + z * 2.06975017800338417784e-01;
        series = 2.72728123808534006489e-01 + z * series;
        series = 3.33333329818377432918e-01 + z * series;
        series = 4.28571428578550184252e-01 + z * series;
        series = z * z * (5.99999999999994648725e-01 + z * series) + sTail * (sHead + s);
        double square = sHead * sHead;
        double factorHead = Words.head(3 + square + series);
        double factorTail = series - (factorHead - 3 - square);
        double large = sHead * factorHead;
        double small = sTail * factorHead + factorTail * s;
        double productHead = Words.head(large + small);
        double productTail = small - (productHead - large);

        // Times 2 / (3 ln 2), plus the logarithm of the centre.
        large = 9.61796700954437255859e-01 * productHead;
        small = -7.02846165095275826516e-09 * productHead
                + productTail * 9.61796693925975554329e-01
                + (middle ? 1.35003920212974897128e-08 : 0);
        double ofCentre = middle ? 5.84962487220764160156e-01 : 0;
        double head = Words.head(large + small + ofCentre + whole);
        return twoToProduct(y, head, small - (head - whole - ofCentre - large));
    }

    private static double twoToProduct(double y, double logHead, double logTail) {
        double yHead = Words.head(y);
        double small = (y - yHead) * logHead + y * logTail;
        double large = yHead * logHead;
        double power = small + large;
        if (power > 1024 || (power == 1024 && small + 8.0085662595372944372e-17 > power - large)) return INFINITY;
        if (power < -1075 || (power == -1075 && small <= power - large)) return 0;
        int doublings = Words.size(power) > 0x3fe00000 ? (int) (Words.head(power) + (power < 0 ? -0.5 : 0.5)) : 0;
        large -= doublings;
        double head = Words.head(small + large);
        double first = head * 6.93147182464599609375e-01;
        double second = (small - (head - large)) * 6.93147180559945286227e-01 + head * -1.90465429995776804525e-09;
        double x = first + second;
        double lost = second - (x - first);
        double c = Exponentials.correction(x);
        return Exponentials.scale(1 - (x * c / (c - 2) - (lost + x * lost) - x), doublings);
    }

    static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) return INFINITY;
        if (Double.isNaN(x) || Double.isNaN(y)) return Double.NaN;
        double a = Math.max(Math.abs(x), Math.abs(y));
        double b = Math.min(Math.abs(x), Math.abs(y));
        if (b == 0 || Words.high(a) - Words.high(b) > 60 << 20) return a + b;
        double unit = a > 0x1p500 ? 0x1p600 : b < Double.MIN_NORMAL ? 0x1p-1022 : b < 0x1p-500 ? 0x1p-600 : 1;
        a /= unit;
        b /= unit;
        double gap = a - b;
        if (gap > b) {
            double head = Words.head(a);
            return unit * Math.sqrt(head * head + (b * b + (a - head) * (a + head)));
        }
        double twice = Words.head(2 * a);
        double head = Words.head(b);
        return unit * Math.sqrt(twice * head + (gap * gap + (twice * (b - head) + (2 * a - twice) * b)));
    }
}
