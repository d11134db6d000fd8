package dev.moonbrew.engine.math;

/** Java's {@code %} on doubles, for a platform that has no exact one. */
public final class Remainder {
    private Remainder() {}

    /** Long division in binary. Each subtraction is of numbers within a factor of two, so none rounds. */
    public static double of(double dividend, double divisor) {
        double rest = Math.abs(dividend);
        double step = Math.abs(divisor);
        if (rest < step) {
            return dividend;
        }
        if (!(rest < Double.POSITIVE_INFINITY && step > 0)) {
            return Double.NaN;
        }
        double part = step;
        while (part * 2 <= rest) {
            part *= 2;
        }
        for (; part >= step; part /= 2) {
            if (rest >= part) {
                rest -= part;
            }
        }
        return dividend < 0 ? -rest : rest;
    }
}
