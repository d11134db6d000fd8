package dev.moonbrew.engine.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** Every bit is compared with {@link StrictMath}. {@code -Dsamples=N} tries more inputs. */
class ElementaryTest {
    private static final int SAMPLES = Integer.getInteger("samples", 100_000);

    /** Where a method changes, and the angle that is nearest of all doubles to a multiple of a quarter turn. */
    private static final double[] EDGES = DoubleStream.of(
                    0,
                    Double.MIN_VALUE,
                    Double.MIN_NORMAL,
                    Double.MAX_VALUE,
                    Double.POSITIVE_INFINITY,
                    Double.NaN,
                    0x1p-55,
                    0x1p-54,
                    0x1p-29,
                    0x1p-28,
                    0x1p-27,
                    0.3,
                    0.4375,
                    0.5,
                    0.6744,
                    0.6875,
                    0.78125,
                    0.975,
                    1,
                    1 + 0x1p-20,
                    1 - 0x1p-21,
                    1.1875,
                    1.5,
                    2,
                    2.4375,
                    3,
                    10,
                    22,
                    1023,
                    1024,
                    1074,
                    1075,
                    0x1p31,
                    0x1p31 + 1,
                    0x1p53,
                    0x1p66,
                    0x1p500,
                    0x1p-500,
                    1e22,
                    709.782712893384,
                    710.4758600739439,
                    745.1332191019411,
                    Math.PI / 4,
                    Math.PI / 2,
                    Math.PI * 0.75,
                    Math.PI,
                    Math.PI * 0x1p19,
                    0x1.6ac5b262ca1ffp849)
            .flatMap(x -> DoubleStream.of(x, Math.nextUp(x), Math.nextDown(x)))
            .flatMap(x -> DoubleStream.of(x, -x))
            .toArray();

    private final List<String> wrong = new ArrayList<>();

    @Test
    void functionsOfOneNumber() {
        compare("sin", StrictMath::sin, Elementary::sin);
        compare("cos", StrictMath::cos, Elementary::cos);
        compare("tan", StrictMath::tan, Elementary::tan);
        compare("asin", StrictMath::asin, Elementary::asin);
        compare("acos", StrictMath::acos, Elementary::acos);
        compare("atan", StrictMath::atan, Elementary::atan);
        compare("exp", StrictMath::exp, Elementary::exp);
        compare("sinh", StrictMath::sinh, Elementary::sinh);
        compare("cosh", StrictMath::cosh, Elementary::cosh);
        compare("tanh", StrictMath::tanh, Elementary::tanh);
        compare("log", StrictMath::log, Elementary::log);
        compare("log10", StrictMath::log10, Elementary::log10);
        assertEquals(List.of(), wrong);
    }

    @Test
    void functionsOfTwoNumbers() {
        comparePairs("atan2", StrictMath::atan2, Elementary::atan2);
        comparePairs("pow", StrictMath::pow, Elementary::pow);
        comparePairs("hypot", StrictMath::hypot, Elementary::hypot);
        assertEquals(List.of(), wrong);
    }

    @Test
    void theBinaryLogarithmIsExactAtPowersOfTwoAndCloseElsewhere() {
        for (int power = -1074; power < 1024; power++) assertEquals(power, Elementary.log2(Math.scalb(1.0, power)));
        Random random = new Random(2);
        for (int i = 0; i < SAMPLES; i++) {
            double x = sample(random);
            double expected = StrictMath.log(x) / StrictMath.log(2);
            assertEquals(expected, Elementary.log2(x), Double.isFinite(expected) ? 3 * Math.ulp(expected) : 0);
        }
    }

    private void compare(String name, DoubleUnaryOperator oracle, DoubleUnaryOperator ours) {
        Random random = new Random(name.hashCode());
        DoubleStream.concat(
                        DoubleStream.of(EDGES),
                        DoubleStream.generate(() -> sample(random)).limit(SAMPLES))
                .filter(x -> Double.compare(oracle.applyAsDouble(x), ours.applyAsDouble(x)) != 0)
                .limit(3)
                .forEach(x -> wrong.add(name + " " + x));
    }

    private void comparePairs(String name, DoubleBinaryOperator oracle, DoubleBinaryOperator ours) {
        Random random = new Random(name.hashCode());
        int count = EDGES.length;
        for (int i = 0; i < count * count + SAMPLES && wrong.size() < 12; i++) {
            double x = i < count * count ? EDGES[i / count] : sample(random);
            double y = i < count * count ? EDGES[i % count] : sample(random);
            if (Double.compare(oracle.applyAsDouble(x, y), ours.applyAsDouble(x, y)) != 0)
                wrong.add(name + " " + x + " " + y);
        }
    }

    private static double sample(Random random) {
        double unit = random.nextDouble() * 2 - 1;
        return switch (random.nextInt(8)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> unit;
            case 2 -> unit * 8;
            case 3 -> unit * 800;
            case 4 -> Math.scalb(unit, random.nextInt(120) - 60);
            case 5 -> 1 + Math.scalb(unit, -random.nextInt(52));
            case 6 -> random.nextInt(1 << random.nextInt(24)) * (Math.PI / 2) + Math.scalb(unit, -random.nextInt(60));
            default -> random.nextInt(200) - 100;
        };
    }
}
