package dev.moonbrew.lua.api.kinds;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.lua.script.LuaJson;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** Lua values as the trace records them. What JSON cannot hold becomes a description. No metamethod runs. */
final class TraceValues {
    private static final int MAX_DEPTH = 16;

    /** Tables that refer to each other unfold exponentially; past this many, the rest are only described. */
    private static final int MAX_TABLES = 200_000;

    private int tables;

    private TraceValues() {}

    static Json toJson(LuaValue value) {
        return new TraceValues().convert(value, 0);
    }

    static boolean isList(LuaValue table) {
        return Tables.length(table) > 0 && LuaJson.sequenceLength(table) > 0;
    }

    private Json convert(@Nullable LuaValue value, int depth) {
        LuaType type = Values.type(value);
        if (type == LuaType.FLOAT) {
            return TraceText.ofFloat64(Values.toDouble(value));
        }
        if (type == LuaType.TABLE && value != null && depth < MAX_DEPTH && ++tables <= MAX_TABLES) {
            return table(value, depth + 1);
        }
        Json scalar = LuaJson.scalar(value);
        return scalar != null ? scalar : Json.of(describe(value));
    }

    private Json table(LuaValue table, int depth) {
        if (isList(table)) {
            Json array = Json.array();
            for (int i = 1; i <= Tables.length(table); i++) {
                array.add(convert(Tables.get(table, i), depth));
            }
            return array;
        }
        Json object = Json.object();
        Tables.forEach(table, (key, value) -> object.put(describe(key), convert(value, depth)));
        return object;
    }

    private static String describe(@Nullable LuaValue value) {
        return Values.hostOf(value) instanceof KindEntity kindEntity
                ? "entity " + kindEntity.entity.name
                : Values.toText(value);
    }
}
