package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns plain Java values into JSON. */
final class JsonValues {
    private JsonValues() {}

    static Json of(@Nullable Object value) {
        if (value == null) return Json.NULL;
        if (value instanceof Json json) return json;
        if (value instanceof String text) return Json.of(text);
        if (value instanceof Boolean flag) return Json.of(flag);
        if (value instanceof Double || value instanceof Float) return Json.of(((Number) value).doubleValue());
        if (value instanceof Number whole) return Json.of(whole.longValue());
        if (value instanceof Map<?, ?> map) {
            // Sorted, because Map.of has a different order in every run, and Lua's pairs would show it.
            Map<String, Json> members = new TreeMap<>();
            map.forEach((key, member) -> members.put(String.valueOf(key), of(member)));
            Json object = Json.object();
            object.members().putAll(members);
            return object;
        }
        if (value instanceof Iterable<?> items) {
            Json array = Json.array();
            for (Object item : items) array.add(of(item));
            return array;
        }
        throw new IllegalArgumentException(
                "JSON has no form for a " + value.getClass().getName());
    }
}
