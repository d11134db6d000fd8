package dev.moonbrew.engine.math;

/** The two halves of a double's bits. The JavaScript build replaces the first three methods, since its longs are slow. */
public final class Words {
    private Words() {}

    /** The sign, the exponent and the first 20 bits of the fraction. */
    static int high(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 32);
    }

    static int low(double x) {
        return (int) Double.doubleToRawLongBits(x);
    }

    static double join(int high, int low) {
        return Double.longBitsToDouble((long) high << 32 | low & 0xffffffffL);
    }

    /** The high word without its sign, which orders numbers by their size. */
    static int size(double x) {
        return high(x) & 0x7fffffff;
    }

    /** The first 21 bits. The product of two such numbers is exact. */
    static double head(double x) {
        return join(high(x), 0);
    }

    /** Two to a power from -1022 to 1023. */
    static double twoTo(int power) {
        return join(power + 1023 << 20, 0);
    }
}
