package dev.moonbrew.engine.time;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.math.Elementary;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** The usual easing curves, each from (0, 0) to (1, 1). */
public final class Easings {
    private static final List<String> FAMILIES =
            List.of("quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce");
    private static final double OVERSHOOT = 1.70158;

    private Easings() {}

    /**
     * {@code linear}, or a family with a direction, such as {@code out_quad}. Libraries spell these in many ways, so case,
     * separators, word order and a leading "ease" do not matter; a direction alone means {@code quad}.
     */
    public static DoubleUnaryOperator named(String name) {
        String rest = name.toLowerCase(Locale.ROOT)
                .replace("_", "")
                .replace("-", "")
                .replace(" ", "")
                .replace("ease", "");
        if (rest.equals("linear")) {
            return t -> t;
        }
        int family = 0;
        for (int i = 0; i < FAMILIES.size(); i++) {
            if (rest.contains(FAMILIES.get(i))) {
                family = i;
                rest = rest.replace(FAMILIES.get(i), "");
                break;
            }
        }
        int curve = family;
        return switch (rest) {
            case "in" -> t -> in(curve, t);
            case "out" -> t -> 1 - in(curve, 1 - t);
            case "inout" -> t -> t < 0.5 ? in(curve, 2 * t) / 2 : 1 - in(curve, 2 - 2 * t) / 2;
            default ->
                throw new GameError("unknown easing '" + name + "'; use linear, or in_, out_ or in_out_ before one of "
                        + String.join(", ", FAMILIES));
        };
    }

    private static double in(int family, double t) {
        if (t <= 0 || t >= 1) {
            return t;
        }
        return switch (FAMILIES.get(family)) {
            case "quad" -> t * t;
            case "cubic" -> t * t * t;
            case "quart" -> t * t * t * t;
            case "quint" -> t * t * t * t * t;
            case "sine" -> 1 - Elementary.cos(t * Math.PI / 2);
            case "expo" -> Elementary.pow(2, 10 * t - 10);
            case "circ" -> 1 - Math.sqrt(1 - t * t);
            case "back" -> t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
            case "elastic" -> -Elementary.pow(2, 10 * t - 10) * Elementary.sin((10 * t - 10.75) * 2 * Math.PI / 3);
            default -> 1 - bouncing(2.75 * (1 - t));
        };
    }

    /** A fall that lands at 1, then three bounces, each a quarter as high as the last, that end at 2.75. */
    private static double bouncing(double time) {
        double half = time < 2 ? (time < 1 ? 1 : 0.5) : (time < 2.5 ? 0.25 : 0.125);
        double fromTop = time - (3 - 3 * half);
        return fromTop * fromTop + 1 - half * half;
    }
}
