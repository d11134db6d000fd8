package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Reads the optional members of a version 2 map. */
final class MapValues {
    private static final double FARTHEST = 1e9;

    private MapValues() {}

    static double number(Json owner, String key, double otherwise) {
        Json value = owner.get(key);
        return value == null ? otherwise : value.asDouble(-FARTHEST, FARTHEST);
    }

    static String text(Json owner, String key, String otherwise) {
        Json value = owner.get(key);
        return value == null ? otherwise : value.asString();
    }

    static boolean flag(Json owner, String key) {
        Json value = owner.get(key);
        return value != null && value.asBoolean();
    }

    static List<Json> list(Json owner, String key) {
        Json value = owner.get(key);
        return value == null ? List.of() : value.items();
    }

    static Json table(Json owner, String key) {
        Json value = owner.get(key);
        return value == null ? Json.object() : value;
    }

    static double[] numbers(Json owner, String key, double... otherwise) {
        Json value = owner.get(key);
        return value == null ? otherwise : numbers(value, otherwise.length);
    }

    static double[] numbers(Json list, int count) {
        if (list.items().size() != count) {
            throw list.error("must have " + count + " numbers");
        }
        double[] values = new double[count];
        for (int i = 0; i < count; i++) {
            values[i] = list.items().get(i).asDouble(-FARTHEST, FARTHEST);
        }
        return values;
    }

    static double[] points(Json list) {
        return numbers(list, Math.max(4, list.items().size() / 2 * 2));
    }

    /** A constant of {@link Blocking}. */
    static int blocking(Json owner) {
        Json value = owner.get("blocks");
        return value == null
                ? Blocking.NONE
                : value.asOneOf("solid", "one_way").equals("solid") ? Blocking.SOLID : Blocking.ONE_WAY;
    }

    static List<TileShape> shapes(Json owner) {
        List<TileShape> shapes = new ArrayList<>();
        for (Json shape : list(owner, "shapes")) {
            shapes.add(new TileShape(points(shape.require("points")), flag(shape, "one_way")));
        }
        return shapes;
    }
}
