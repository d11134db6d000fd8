package dev.moonbrew.engine.session;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.List;

/** Checks that several commands share. */
public final class Arguments {
    private Arguments() {}

    public static List<Json> list(Json array, int min, int max) {
        int size = array.items().size();
        if (size < min || size > max) throw array.error("must have " + min + " to " + max + " items, not " + size);
        return array.items();
    }

    public static List<String> strings(Json array, int max) {
        List<String> strings = new ArrayList<>();
        for (Json item : list(array, 0, max)) strings.add(item.asString());
        return strings;
    }

    static double number(Json object, String key, double absent) {
        Json value = object.get(key);
        return value == null ? absent : value.asDouble(-1e15, 1e15);
    }

    public static boolean flag(Json object, String key, boolean absent) {
        Json value = object.get(key);
        return value == null ? absent : value.asBoolean();
    }

    public static Json array(Iterable<String> strings) {
        Json array = Json.array();
        for (String string : strings) array.add(Json.of(string));
        return array;
    }

    /** An unsigned number as JSON. */
    public static Json unsigned(long value) {
        return value >= 0 ? Json.of(value) : JsonReader.readStrict("", unsignedText(value));
    }

    static String unsignedText(long value) {
        if (value >= 0) return Long.toString(value);
        long tens = (value >>> 1) / 5;
        return Long.toString(tens) + (value - tens * 10);
    }
}
