package dev.moonbrew.engine.json;

import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * Doubles to decimal text and back, without loss. TeaVM's own conversions can be off in the last
 * digit, so in a page the browser's are installed in their place.
 */
public final class Decimals {
    private static DoubleFunction<String> formatter = Double::toString;
    private static ToDoubleFunction<String> parser = Double::parseDouble;

    private Decimals() {}

    public static void install(DoubleFunction<String> format, ToDoubleFunction<String> parse) {
        formatter = format;
        parser = parse;
    }

    /** A finite value, always with a point or an exponent. */
    public static String format(double value) {
        if (value == 0) {
            return 1 / value < 0 ? "-0.0" : "0.0";
        }
        String text = formatter.apply(value);
        return text.indexOf('.') < 0 && text.indexOf('e') < 0 ? text + ".0" : text;
    }

    public static double parse(String text) {
        return parser.applyAsDouble(text);
    }
}
