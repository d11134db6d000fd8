package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads members that an editor may leave out or write as null. */
final class Members {
    private Members() {}

    static @Nullable Json optional(Json owner, String key) {
        Json value = owner.get(key);
        return value == null || value.is(Json.Kind.NULL) ? null : value;
    }

    static double number(Json owner, String key, double otherwise) {
        Json value = optional(owner, key);
        return value == null ? otherwise : value.asDouble(-1e8, 1e8);
    }

    static int integer(Json owner, String key, int otherwise) {
        return (int) number(owner, key, otherwise);
    }

    static String text(Json owner, String key, String otherwise) {
        Json value = optional(owner, key);
        return value == null ? otherwise : value.asString();
    }

    static boolean flag(Json owner, String key, boolean otherwise) {
        Json value = optional(owner, key);
        return value == null ? otherwise : value.isNumber() ? value.asDouble() != 0 : value.asBoolean();
    }

    static List<Json> list(Json owner, String key) {
        Json value = optional(owner, key);
        return value == null ? List.of() : value.items();
    }

    /** One of a list of numbers. */
    static double item(Json list, int index) {
        if (index >= list.items().size()) throw list.error("must have at least " + (index + 1) + " numbers");
        return list.items().get(index).asDouble(-1e8, 1e8);
    }

    /** From {@code #RRGGBB} or {@code #AARRGGBB} to 0xAARRGGBB. */
    static int colour(Json value) {
        String digits = value.asString().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) throw value.error("must be a colour such as #ff8000");
        return Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16);
    }

    /** Whole numbers are written as such. */
    static Json numbers(double... values) {
        Json list = Json.array();
        for (double value : values) list.add(value == Math.rint(value) ? Json.of((long) value) : Json.of(value));
        return list;
    }

    static Json copy(Json object) {
        Json copy = Json.object();
        object.members().forEach(copy::put);
        return copy;
    }

    /** What names, classes, tags and true properties ask for: {@code solid}, {@code one_way} or nothing. */
    static String blocking(Json properties, List<String> names) {
        List<String> marks = new ArrayList<>(names);
        properties.members().forEach((name, value) -> {
            if (value.equals(Json.of(true))) marks.add(name);
        });
        marks.replaceAll(mark -> mark.toLowerCase(Locale.ROOT));
        return marks.contains("one_way")
                ? "one_way"
                : marks.contains("solid") || marks.contains("collisions") ? "solid" : "";
    }

    /** Puts a {@link #blocking} that asks for anything. */
    static Json blocks(Json owner, String blocking) {
        return blocking.isEmpty() ? owner : owner.put("blocks", blocking);
    }
}
