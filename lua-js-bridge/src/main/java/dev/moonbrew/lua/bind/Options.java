package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** A table of named arguments, which may be absent. A value of the wrong type raises; unknown keys are left alone. */
public final class Options {
    private final @Nullable LuaValue table;

    public Options(Call call, int position) {
        table = call.has(position) ? call.value(position) : null;
    }

    public @Nullable LuaValue value(String key) {
        return table == null ? null : Tables.get(table, key);
    }

    public boolean has(String key) {
        return value(key) != null;
    }

    public double number(String key, double fallback) {
        LuaValue value = value(key);
        return value == null ? fallback : asNumber(key, value);
    }

    /** Truncated toward zero. */
    public int integer(String key, int fallback) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, number(key, fallback)));
    }

    public boolean flag(String key, boolean fallback) {
        return has(key) ? Values.truthy(value(key)) : fallback;
    }

    public String text(String key, String fallback) {
        LuaValue value = value(key);
        return value == null ? fallback : asText(key, value);
    }

    /** A list of as many numbers as the fallback has. */
    public float[] numbers(String key, float... fallback) {
        LuaValue value = value(key);
        return value == null ? fallback : asNumbers(key, value, fallback.length);
    }

    public static float[] asNumbers(String what, @Nullable LuaValue list, int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            LuaValue item = list != null && Values.isTable(list) && Tables.length(list) == count
                    ? Tables.get(list, i + 1)
                    : null;
            if (!Values.type(item).isNumber()) {
                throw new GameError(what + " must be a list of " + count + " numbers");
            }
            numbers[i] = (float) Values.toDouble(item);
        }
        return numbers;
    }

    /** A string, or a number as one. */
    public static String asText(String what, @Nullable LuaValue value) {
        if (!Values.isText(value)) {
            throw wrongType(what, "a string", value);
        }
        return Values.toText(value);
    }

    public static GameError wrongType(String what, String wanted, @Nullable LuaValue value) {
        return new GameError(what + " must be " + wanted + ", not " + Values.typeName(value));
    }

    private static double asNumber(String what, LuaValue value) {
        if (!Values.type(value).isNumber()) {
            throw wrongType(what, "a number", value);
        }
        return Values.toDouble(value);
    }
}
