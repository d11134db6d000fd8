package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a layer of a map is drawn, in any of the formats.
 *
 * @param parallaxX how much of the camera's movement shows on it; 1 for the world itself
 */
public record LayerStyle(
        double parallaxX,
        double parallaxY,
        boolean repeatX,
        boolean repeatY,
        boolean adds,
        boolean multiplies,
        boolean linear) {
    public static final LayerStyle PLAIN = new LayerStyle(1, 1, false, false, false, false, false);

    private static final double FASTEST = 1e9;

    public static LayerStyle read(Json layer, boolean usuallyLinear) {
        Json parallax = layer.has("parallax") ? layer.require("parallax") : Json.of(1);
        List<Json> axes = parallax.is(Json.Kind.ARRAY) ? parallax.items() : List.of(parallax, parallax);
        if (axes.size() != 2) throw parallax.error("must be one number or two");
        String blend = layer.has("blend") ? layer.require("blend").asOneOf("alpha", "add", "multiply") : "alpha";
        return new LayerStyle(
                axes.get(0).asDouble(-FASTEST, FASTEST),
                axes.get(1).asDouble(-FASTEST, FASTEST),
                layer.has("repeat_x") && layer.require("repeat_x").asBoolean(),
                layer.has("repeat_y") && layer.require("repeat_y").asBoolean(),
                blend.equals("add"),
                blend.equals("multiply"),
                layer.has("filter")
                        ? layer.require("filter").asOneOf("nearest", "linear").equals("linear")
                        : usuallyLinear);
    }

    /** For the layer's tiles as quads; null if they are drawn like any sprite. */
    public @Nullable QuadStyle ofQuads(boolean usuallyLinear) {
        return multiplies || linear != usuallyLinear
                ? new QuadStyle(QuadStyle.Form.IMAGE, multiplies, linear, "", null, 1, false, false)
                : null;
    }
}
