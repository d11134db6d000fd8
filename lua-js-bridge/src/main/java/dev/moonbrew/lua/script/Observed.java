package dev.moonbrew.lua.script;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of an instance that tools are shown: booleans, numbers, strings and arrays of one of those. */
final class Observed {
    private Observed() {}

    /** Null for a value that is not shown. An empty table gives an empty array. */
    static @Nullable Json value(@Nullable LuaValue value) {
        if (value == null || !Values.isTable(value)) {
            return scalar(value);
        }
        int length = LuaJson.sequenceLength(value);
        Json array = Json.array();
        for (int i = 1; i <= length; i++) {
            Json item = scalar(Tables.get(value, i));
            if (item == null || (i > 1 && !alike(item, array.items().get(0)))) {
                return null;
            }
            array.add(item);
        }
        return length < 0 ? null : array;
    }

    /** Such as {@code integer} or {@code string[]}; null for an empty array. */
    static @Nullable String typeOf(Json value) {
        if (!value.is(Json.Kind.ARRAY)) {
            return value.is(Json.Kind.FLOAT) ? "number" : value.kind.name().toLowerCase(Locale.ROOT);
        }
        Json widest = null;
        for (Json item : value.items()) {
            widest = widest == null || item.is(Json.Kind.FLOAT) ? item : widest;
        }
        return widest == null ? null : typeOf(widest) + "[]";
    }

    static boolean isEmptyArray(Json value) {
        return value.is(Json.Kind.ARRAY) && value.items().isEmpty();
    }

    private static @Nullable Json scalar(@Nullable LuaValue value) {
        if (Values.type(value) == LuaType.INTEGER) {
            return Json.of((int) Values.toLong(value));
        }
        return value == null ? null : LuaJson.scalar(value);
    }

    private static boolean alike(Json a, Json b) {
        return a.kind == b.kind || (a.isNumber() && b.isNumber());
    }
}
