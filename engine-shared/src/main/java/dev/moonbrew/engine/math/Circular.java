package dev.moonbrew.engine.math;

/** Sine, cosine and tangent. An angle is cut down to an eighth of a turn, held as a sum of two doubles. */
final class Circular {
    private static final int EIGHTH_TURN = 0x3fe921fb;

    /** A quarter turn in three parts of 33 bits, each with what remains after it. */
    private static final double FIRST = 1.57079632673412561417e+00;

    private static final double AFTER_FIRST = 6.07710050650619224932e-11;
    private static final double SECOND = 6.07710050630396597660e-11;
    private static final double AFTER_SECOND = 2.02226624879595063154e-21;
    private static final double THIRD = 2.02226624871116645580e-21;
    private static final double AFTER_THIRD = 8.47842766036889956997e-32;

    private Circular() {}

    /** The sine of the angle and that many quarter turns. */
    static double sine(double angle, int quarters) {
        int size = Words.size(angle);
        if (size > EIGHTH_TURN) return reduced(angle, size, quarters);
        if (quarters != 0) return smallCosine(angle, 0);
        if (size < 0x3e400000) return angle;
        double square = angle * angle;
        return angle + square * angle * (-1.66666666666666324348e-01 + square * sineSeries(square));
    }

    static double tangent(double angle) {
        int size = Words.size(angle);
        return size > EIGHTH_TURN ? reduced(angle, size, -1) : smallTangent(angle, 0, 1);
    }

    /** Takes out whole quarter turns. A shift of -1 asks for the tangent. */
    private static double reduced(double angle, int size, int shift) {
        if (size >= 0x7ff00000) return Double.NaN;
        double whole = Math.abs(angle);
        int turns;
        double head;
        double tail;
        if (size > 0x413921fb) {
            HugeAngle huge = new HugeAngle(whole);
            turns = huge.turns;
            head = huge.head;
            tail = huge.tail;
        } else {
            double count = size < 0x4002d97c ? 1 : Math.floor(whole * 6.36619772367581382433e-01 + 0.5);
            turns = (int) count;
            double rest = whole - count * FIRST;
            double excess = count * AFTER_FIRST;
            head = rest - excess;
            // Near a multiple of a quarter turn the leading bits cancel, and more of pi is needed.
            boolean near = turns >= 32 || size == Words.high(count * (Math.PI / 2));
            if (near && (turns == 1 || (size >> 20) - (Words.size(head) >> 20) > 16)) {
                double before = rest;
                rest = before - count * SECOND;
                excess = count * AFTER_SECOND - (before - rest - count * SECOND);
                head = rest - excess;
                if (turns > 1 && (size >> 20) - (Words.size(head) >> 20) > 49) {
                    before = rest;
                    rest = before - count * THIRD;
                    excess = count * AFTER_THIRD - (before - rest - count * THIRD);
                    head = rest - excess;
                }
            }
            tail = rest - head - excess;
        }
        if (angle < 0) {
            turns = -turns;
            head = -head;
            tail = -tail;
        }
        if (shift < 0) return smallTangent(head, tail, 1 - ((turns & 1) << 1));
        int quadrant = turns + shift;
        double value = (quadrant & 1) == 0 ? smallSine(head, tail) : smallCosine(head, tail);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sineSeries(double z) {
        double sum = -2.50507602534068634195e-08 + z * 1.58969099521155010221e-10;
        sum = 2.75573137070700676789e-06 + z * sum;
        sum = -1.98412698298579493134e-04 + z * sum;
        return 8.33333333332248946124e-03 + z * sum;
    }

    private static double smallSine(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) return x;
        double square = x * x;
        double cube = square * x;
        return x - (square * (0.5 * tail - cube * sineSeries(square)) - tail - cube * -1.66666666666666324348e-01);
    }

    private static double smallCosine(double x, double tail) {
        int size = Words.size(x);
        if (size < 0x3e400000) return 1;
        double z = x * x;
        double sum = 2.08757232129817482790e-09 + z * -1.13596475577881948265e-11;
        sum = -2.75573143513906633035e-07 + z * sum;
        sum = 2.48015872894767294178e-05 + z * sum;
        sum = -1.38888888888741095749e-03 + z * sum;
        sum = z * (4.16666666666666019037e-02 + z * sum);
        // About a quarter of x is taken from both terms, so that neither subtraction loses bits.
        double part = size < 0x3fd33333 ? 0 : size > 0x3fe90000 ? 0.28125 : Words.join(size - 0x200000, 0);
        return 1 - part - (0.5 * z - part - (z * sum - x * tail));
    }

    /** The tangent if {@code form} is 1, and minus its inverse if it is -1. */
    private static double smallTangent(double angle, double angleTail, int form) {
        int size = Words.size(angle);
        if (size < 0x3e300000) return form == 1 ? angle : minusInverse(angle, angleTail);
        boolean steep = size >= 0x3fe59428;
        double sign = angle < 0 ? -1 : 1;
        double x = steep ? Math.PI / 4 - sign * angle + (3.06161699786838301793e-17 - sign * angleTail) : angle;
        double tail = steep ? 0 : angleTail;
        double z = x * x;
        double w = z * z;
        double odd = 7.81794442939557092300e-05 + w * -1.85586374855275456654e-05;
        odd = 5.88041240820264096874e-04 + w * odd;
        odd = 3.59207910759131235356e-03 + w * odd;
        odd = 2.18694882948595424599e-02 + w * odd;
        odd = 1.33333333333201242699e-01 + w * odd;
        double even = 7.14072491382608190305e-05 + w * 2.59073051863633712884e-05;
        even = 2.46463134818469906812e-04 + w * even;
        even = 1.45620945432529025516e-03 + w * even;
        even = 8.86323982359930005737e-03 + w * even;
        even = z * (5.39682539762260521377e-02 + w * even);
        double cube = z * x;
        double rest = tail + z * (cube * (odd + even) + tail) + 3.33333333333334091986e-01 * cube;
        double sum = x + rest;
        if (steep) return sign * (form - 2 * (x - (sum * sum / (sum + form) - rest)));
        return form == 1 ? sum : minusInverse(x, rest);
    }

    /** -1 / (x + rest), without the rounding of the sum. */
    private static double minusInverse(double x, double rest) {
        double head = Words.head(x + rest);
        double inverse = -1 / (x + rest);
        double rough = Words.head(inverse);
        return rough + inverse * (1 + rough * head + rough * (rest - (head - x)));
    }
}
