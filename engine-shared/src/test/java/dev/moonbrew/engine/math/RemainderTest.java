package dev.moonbrew.engine.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class RemainderTest {
    @Test
    void givesTheBitsOfJavasOperator() {
        DoubleStream edges = DoubleStream.of(
                0,
                1,
                2.5,
                90,
                360,
                2 * Math.PI,
                1e12,
                Double.MIN_VALUE,
                Double.MAX_VALUE,
                Double.POSITIVE_INFINITY,
                Double.NaN);
        double[] values = DoubleStream.concat(edges, new Random(1).longs(100).mapToDouble(Double::longBitsToDouble))
                .flatMap(value -> DoubleStream.of(value, -value))
                .toArray();

        for (double dividend : values) {
            for (double divisor : values) {
                assertEquals(dividend % divisor, Remainder.of(dividend, divisor), dividend + " % " + divisor);
            }
        }
    }
}
