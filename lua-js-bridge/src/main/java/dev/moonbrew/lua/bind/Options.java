package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of named arguments, which may be absent. A value of the wrong type raises; unknown keys are left alone. */
public final class Options {
    private final @Nullable LuaValue table;

    public Options(Call call, int position) {
        this(call.has(position) ? call.value(position) : null);
    }

    public Options(@Nullable LuaValue table) {
        this.table = table;
    }

    public @Nullable LuaValue value(String key) {
        return table == null ? null : Tables.get(table, key);
    }

    /** Warns, once for each, of keys that are not among these. */
    public Options only(Log log, String function, List<String> known) {
        if (table != null)
            Tables.forEach(table, (key, value) -> {
                String name = Values.isText(key) ? Values.toText(key) : Values.typeName(key);
                if (!known.contains(name))
                    log.warnOnce(
                            "script", function + " has no option '" + name + "'" + Suggestions.didYouMean(name, known));
            });
        return this;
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

    /** 0 for left, which is the default, 0.5 for center and 1 for right. */
    public double share(String key) {
        String align = text(key, "left");
        return switch (align) {
            case "left" -> 0;
            case "center", "centre" -> 0.5;
            case "right" -> 1;
            default -> throw new GameError("unknown " + key + " '" + align + "'; use left, center or right");
        };
    }

    /** An x and a y: one number for both, a list, a table with those fields, or a vector. */
    public double[] pair(Lua lua, String key, double x, double y) {
        LuaValue value = value(key);
        return value == null ? new double[] {x, y} : asPair(lua, key, value);
    }

    /** See {@link #pair}. */
    public static double[] asPair(Lua lua, String what, @Nullable LuaValue value) {
        double[] pair = new double[2];
        for (int i = 0; i < 2; i++) {
            LuaValue part = value != null && Values.isTable(value) ? Tables.get(value, i + 1) : value;
            if (value != null && (part == null || Values.hostOf(value) != null))
                part = lua.index(value, Values.of(i == 0 ? "x" : "y"));
            pair[i] = Values.toDouble(part);
            if (!Values.type(part).isNumber() || !Double.isFinite(pair[i]))
                throw new GameError(what + " must be a finite number, or a pair such as {1, 2}");
        }
        return pair;
    }

    /** A list of as many numbers as the fallback has. */
    public float[] numbers(String key, float... fallback) {
        LuaValue value = value(key);
        return value == null ? fallback : asNumbers(key, value, fallback.length);
    }

    /** 0xRRGGBBAA, from {@code "#rrggbb[aa]"} or from r, g, b and a in a table, by position or by name. */
    public int color(String key, int fallback) {
        LuaValue value = value(key);
        return value == null ? fallback : asColor(key, value);
    }

    /** See {@link #color}. */
    public static int asColor(String key, LuaValue value) {
        if (Values.type(value) == LuaType.STRING && ValueReaders.isColor(Values.toText(value)))
            return ValueReaders.parseColor(Values.toText(value));
        if (!Values.isTable(value)) throw wrongType(key, "\"#rrggbb\" or a table of r, g, b and a", value);
        int color = 0;
        for (int i = 0; i < 4; i++) {
            LuaValue channel = Tables.get(value, i + 1);
            if (channel == null && (i < 3 || Tables.get(value, 1) == null))
                channel = Tables.get(value, "rgba".substring(i, i + 1));
            color = color << 8 | (channel == null && i == 3 ? 0xFF : Colors.channel(Values.toDouble(channel)));
        }
        return color;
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

    public static double asNumber(String what, LuaValue value) {
        if (!Values.type(value).isNumber()) {
            throw wrongType(what, "a number", value);
        }
        return Values.toDouble(value);
    }
}
