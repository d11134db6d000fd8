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

    /** A finite value always has a point or an exponent. */
    public static String format(double value) {
        if (value == 0) {
            return 1 / value < 0 ? "-0.0" : "0.0";
        }
        String text = formatter.apply(value);
        return Double.isFinite(value) && text.indexOf('.') < 0 && text.indexOf('e') < 0 ? text + ".0" : text;
    }

    /** For a message: a whole number has no point. Joining a double to a string would add TeaVM's conversion, 3 KB, to the download. */
    public static String plain(double value) {
        return Math.abs(value) < 1e15 && value == Math.rint(value) ? Long.toString((long) value) : format(value);
    }

    public static double parse(String text) {
        return parser.applyAsDouble(text);
    }
}
