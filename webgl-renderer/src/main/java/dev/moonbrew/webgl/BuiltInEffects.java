package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import org.jspecify.annotations.Nullable;

/** The screen effects that need no file, written as a maker would write them. Lengths are in the game's pixels. */
final class BuiltInEffects {
    /** A blur whose taps lie on a sunflower's spiral, which covers a disc evenly in one pass. */
    private static final String SPREAD = """
            uniform vec2 resolution;
            uniform float radius;
            vec3 spread(vec2 uv, float least) {
                vec4 sum = vec4(0.0);
                vec2 way = vec2(1.0, 0.0);
                for (float i = 0.5; i < 48.0; i++) {
                    way *= mat2(-0.7373688, 0.6754904, -0.6754904, -0.7373688);
                    vec3 tap = texel(uv + way * sqrt(i / 48.0) * radius / resolution).rgb;
                    float bright = max(tap.r, max(tap.g, tap.b));
                    sum += vec4(tap * max(bright - least, 0.0) / max(bright * (1.0 - least), 1e-4), 1.0) * exp(-i / 20.0);
                }
                return sum.rgb / sum.a;
            }
            """;

    private static final int MAX_COLORS = 64;

    private BuiltInEffects() {}

    static Shaders.@Nullable Source source(String name) {
        String text =
                switch (name) {
                    case "blur" -> SPREAD + "vec4 effect(vec4 color, vec2 uv) { return vec4(spread(uv, 0.0), 1.0); }";
                    case "bloom" -> SPREAD + """
                    uniform float threshold, intensity;
                    vec4 effect(vec4 color, vec2 uv) { return vec4(color.rgb + intensity * spread(uv, threshold), 1.0); }""";
                    case "vignette" -> """
                    uniform float intensity, radius;
                    vec4 effect(vec4 color, vec2 uv) {
                        return vec4(color.rgb * (1.0 - intensity * smoothstep(min(radius, 0.99), 1.0, length(uv - 0.5) * 1.4142)), 1.0);
                    }""";
                    case "crt" -> """
                    uniform vec2 resolution;
                    uniform float curvature, scanlines;
                    vec4 effect(vec4 color, vec2 uv) {
                        vec2 off = uv - 0.5, at = 0.5 + off * (1.0 + curvature * 4.0 * off.yx * off.yx);
                        if (at != clamp(at, 0.0, 1.0)) return vec4(0.0, 0.0, 0.0, 1.0);
                        return vec4(texel(at).rgb * (1.0 - scanlines * (0.5 - 0.5 * sin(at.y * resolution.y * 3.14159))), 1.0);
                    }""";
                    case "palette" -> """
                    uniform vec4 colors[64];
                    uniform int count;
                    vec4 effect(vec4 color, vec2 uv) {
                        vec3 best = colors[0].rgb;
                        for (int i = 1; i < count; i++) if (distance(colors[i].rgb, color.rgb) < distance(best, color.rgb)) best = colors[i].rgb;
                        return vec4(best, 1.0);
                    }""";
                    default -> "";
                };
        return text.isEmpty() ? null : new Shaders.Source("the effect " + name, text);
    }

    static Json withDefaults(String name, Json given) {
        Json values =
                switch (name) {
                    case "blur" -> Json.object().put("radius", 4);
                    case "bloom" ->
                        Json.object().put("radius", 12).put("threshold", 0.6).put("intensity", 1);
                    case "vignette" -> Json.object().put("radius", 0.4).put("intensity", 0.7);
                    case "crt" -> Json.object().put("curvature", 0.06).put("scanlines", 0.3);
                    default ->
                        Json.object()
                                .put(
                                        "colors",
                                        JsonReader.readStrict(
                                                "", "[\"#14281d\", \"#3b6b3a\", \"#93b44a\", \"#e2f0b6\"]"));
                };
        given.members().forEach(values::put);
        return name.equals("palette") && values.require("colors").is(Json.Kind.ARRAY) ? palette(values) : values;
    }

    /** A colour given as r, g and b from 0 to 255 becomes four fractions, as one given as text does. */
    private static Json palette(Json values) {
        Json colors = Json.array();
        for (Json color : values.require("colors").items()) {
            Json scaled = Json.array();
            for (int i = 0; i < 4 && color.is(Json.Kind.ARRAY); i++)
                scaled.add(Json.of(
                        i < color.items().size() && color.items().get(i).isNumber()
                                ? color.items().get(i).asDouble() / 255
                                : 1));
            colors.add(color.is(Json.Kind.ARRAY) ? scaled : color);
        }
        return values.put("colors", colors)
                .put("count", Math.min(MAX_COLORS, colors.items().size()));
    }
}
