package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.base.GameError;

/**
 * A pair of {@code _min} and {@code _max} fields, with a generator of its own. The generator is the minimal standard one
 * that C++ engines of this family draw from, so their emitters look the same here.
 */
final class Range {
    private static final double MULTIPLIER = 16_807;
    private static final double MODULUS = 2_147_483_647;

    final String name;
    double min;
    double max;

    private double state;
    private double frozenMin;
    private double frozenSpan;

    Range(String name, int seed, double min, double max) {
        this.name = name;
        this.min = min;
        this.max = max;
        state = seed;
    }

    void check() {
        if (min > max) {
            throw new GameError("ParticleSystem." + name + "_min is above " + name + "_max");
        }
    }

    /** Later changes of the fields have no effect. */
    void freeze() {
        frozenMin = min;
        frozenSpan = max - min;
    }

    double next() {
        if (frozenSpan == 0) {
            return frozenMin;
        }
        // Exact in a double, and far quicker than a long or the % operator in JavaScript.
        double product = state * MULTIPLIER;
        state = product - Math.floor(product / MODULUS) * MODULUS;
        return frozenMin + frozenSpan * (state - 1) / (MODULUS - 1);
    }
}
