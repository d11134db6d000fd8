package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Decimals;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.List;

/** The trace's form of JSON, which is hashed and so is fixed to the byte: sorted keys and the shortest numbers. */
public final class TraceText {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";
    private static final String ESCAPED_BY_NUMBER = "<>&\u2028\u2029";

    private final StringBuilder out = new StringBuilder();
    private final boolean marksFloats;

    /** A positive number as 0.{@code digits} times ten to the {@code exponent}, with no zero at either end of the digits. */
    private record Decimal(String digits, int exponent) {
        static Decimal of(double value) {
            String text = Decimals.format(value);
            int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
            int exponent = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
            String mantissa = mark < 0 ? text : text.substring(0, mark);
            int point = mantissa.indexOf('.');
            return point < 0
                    ? trimmed(mantissa, exponent + mantissa.length())
                    : trimmed(mantissa.substring(0, point) + mantissa.substring(point + 1), exponent + point);
        }

        static Decimal trimmed(String digits, int exponent) {
            int first = 0;
            int end = digits.length();
            while (digits.charAt(first) == '0') {
                first++;
            }
            while (digits.charAt(end - 1) == '0') {
                end--;
            }
            return new Decimal(digits.substring(first, end), exponent - first);
        }

        double value() {
            return Decimals.parse("0." + digits + "e" + exponent);
        }

        /** Cut to that many digits, then raised by one in the last if {@code up}. */
        Decimal cut(int length, boolean up) {
            char[] kept = ("0" + digits.substring(0, length)).toCharArray();
            for (int i = length; up && i >= 0; i--) {
                kept[i] = kept[i] == '9' ? '0' : (char) (kept[i] + 1);
                if (kept[i] != '0') {
                    break;
                }
            }
            return trimmed(new String(kept), exponent + 1);
        }
    }

    private TraceText(boolean marksFloats) {
        this.marksFloats = marksFloats;
    }

    public static String write(Json value) {
        return new TraceText(false).value(value).out.toString();
    }

    /** The same, but a whole float keeps a {@code .0}, so that it reads back as a float. */
    public static String writeKeepingFloats(Json value) {
        return new TraceText(true).value(value).out.toString();
    }

    /** A float64 as the trace holds it: a number, or a word if it is not finite. */
    public static Json ofFloat64(double value) {
        return Double.isFinite(value)
                ? Json.of(value)
                : Json.of(Double.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf");
    }

    /** A float32 as the double that its shortest decimal stands for, so that float32 0.1 is 0.1. */
    public static Json ofFloat32(double value) {
        if (!Double.isFinite(value) || (Math.abs(value) < 1e6 && value * 4 == Math.rint(value * 4))) {
            return ofFloat64(value);
        }
        double magnitude = shortest(Math.abs(value), true).value();
        return Json.of(value < 0 ? -magnitude : magnitude);
    }

    /** Three float32s. */
    public static Json vector(double x, double y, double z) {
        return Json.array().add(ofFloat32(x)).add(ofFloat32(y)).add(ofFloat32(z));
    }

    private static Decimal shortest(double value, boolean float32) {
        Decimal full = Decimal.of(value);
        // Any decimal of 6 digits survives a trip through a float32, and of 15 through a float64, unless it is
        // subnormal.
        int safe = float32 ? (value < Float.MIN_NORMAL ? 1 : 6) : (value < Double.MIN_NORMAL ? 1 : 15);
        for (int length = safe; length < full.digits.length(); length++) {
            char next = full.digits.charAt(length);
            boolean tie = next == '5' && length + 1 == full.digits.length();
            boolean upIsNearer = tie ? (full.digits.charAt(length - 1) & 1) == 1 : next >= '5';
            for (Decimal candidate : List.of(full.cut(length, upIsNearer), full.cut(length, !upIsNearer))) {
                if ((float32 ? Floats.round(candidate.value()) : candidate.value()) == value) {
                    return candidate;
                }
            }
        }
        return full;
    }

    private TraceText value(Json value) {
        switch (value.kind) {
            case FLOAT -> number(value.asDouble());
            case STRING -> string(value.asString());
            case ARRAY -> {
                out.append('[');
                for (int i = 0; i < value.items().size(); i++) {
                    out.append(i > 0 ? "," : "");
                    value(value.items().get(i));
                }
                out.append(']');
            }
            case OBJECT -> {
                List<String> keys = new ArrayList<>(value.keys());
                keys.sort(Text::compareBytewise);
                out.append('{');
                for (int i = 0; i < keys.size(); i++) {
                    out.append(i > 0 ? "," : "");
                    string(keys.get(i));
                    out.append(':');
                    value(value.require(keys.get(i)));
                }
                out.append('}');
            }
            default -> out.append(value);
        }
        return this;
    }

    private void number(double value) {
        if (value < 0 || (value == 0 && 1 / value < 0)) {
            out.append('-');
        }
        Decimal decimal = value == 0 ? new Decimal("0", 1) : shortest(Math.abs(value), false);
        String digits = decimal.digits;
        int point = decimal.exponent;
        if (point > 21 || point < -5) {
            out.append(digits.charAt(0)).append(digits.length() > 1 ? "." : "").append(digits.substring(1));
            out.append(point > 0 ? "e+" : "e").append(point - 1);
        } else if (point <= 0) {
            out.append("0.").append("0".repeat(-point)).append(digits);
        } else if (point < digits.length()) {
            out.append(digits, 0, point).append('.').append(digits.substring(point));
        } else {
            out.append(digits).append("0".repeat(point - digits.length())).append(marksFloats ? ".0" : "");
        }
    }

    private void string(String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (ESCAPED.indexOf(c) >= 0) {
                out.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else if (c < ' ' || ESCAPED_BY_NUMBER.indexOf(c) >= 0) {
                out.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }
}
