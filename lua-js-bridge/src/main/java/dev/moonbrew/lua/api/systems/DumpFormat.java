package dev.moonbrew.lua.api.systems;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.systems.Uuids;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.glm.GlmApi;
import dev.moonbrew.lua.glm.GlmType;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.LuaJson;
import dev.moonbrew.lua.script.Vectors;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The table of {@code db:dump()}: {@code {moonbrew_db = 1, entities = {{id = uuid, data = {Name = value}}}}}. It holds only
 * what both save APIs take. Any other value is a table with one key that starts with {@code $}:
 *
 * <ul>
 *   <li>{@code $Vec3}, {@code $Vec4}, {@code $Quaternion} (x, y, z, w), {@code $Mat4}, {@code $Vector2}: a list of parts;
 *   <li>{@code $float}: {@code "inf"}, {@code "-inf"} or {@code "nan"};
 *   <li>{@code $bytes}: a string that is not UTF-8, as a list of bytes;
 *   <li>{@code $map}: keys and values in turn, for a table that is no list and has keys other than plain names.
 * </ul>
 */
final class DumpFormat {
    private static final String HEADER = "moonbrew_db";
    private static final int VERSION = 1;

    private final Lua lua;
    private final Vectors vectors;
    private final GlmApi glm;

    DumpFormat(LuaGame host, GlmApi glm) {
        lua = host.lua();
        vectors = host.vectors;
        this.glm = glm;
    }

    LuaValue write(Map<String, Map<String, Object>> contents) {
        LuaValue entities = lua.newTable();
        contents.forEach((uuid, named) -> {
            LuaValue data = lua.newTable();
            named.forEach((name, value) -> {
                if (!name.startsWith("_")) {
                    new DataWalk("entity " + uuid + ": " + name).check(((LuaRef) value).value);
                    Tables.set(data, name, encode(((LuaRef) value).value));
                }
            });
            Tables.append(entities, with(with(lua.newTable(), "id", Values.of(uuid)), "data", data));
        });
        return with(with(lua.newTable(), HEADER, Values.ofInteger(VERSION)), "entities", entities);
    }

    /** Reads all of a dump, or throws. */
    Map<String, Map<String, Object>> read(LuaValue dump) {
        double version = Values.toDouble(Tables.get(dump, HEADER));
        if (version != VERSION) {
            throw new GameError(
                    version > VERSION ? "this dump is from a newer Moonbrew" : "this table is not from db:dump()");
        }
        LuaValue entities = Tables.get(dump, "entities");
        if (entities == null || !Values.isTable(entities) || LuaJson.sequenceLength(entities) < 0) {
            throw new GameError("dump.entities must be a list");
        }
        Map<String, Map<String, Object>> contents = new LinkedHashMap<>();
        for (int i = 1; i <= Tables.length(entities); i++) {
            String place = "dump.entities[" + i + "]";
            LuaValue entity = Tables.get(entities, i);
            String uuid = Values.toText(field(entity, "id"));
            LuaValue data = field(entity, "data");
            if (!Uuids.isWellFormed(uuid) || data == null || !Values.isTable(data)) {
                throw new GameError(place + " must have a UUID as its id, and a table of data");
            }
            Map<String, Object> named = new LinkedHashMap<>();
            DataWalk walk = new DataWalk(place + ".data");
            walk.visit(data, (name, value) -> {
                if (Values.type(name) != LuaType.STRING) {
                    throw walk.refusal("must have a name");
                }
                named.put(Values.toText(name), new LuaRef(decode(value, walk)));
            });
            if (contents.put(uuid, named) != null) {
                throw new GameError(place + " repeats the id " + uuid);
            }
        }
        return contents;
    }

    /** A value that has passed its check. */
    private LuaValue encode(LuaValue value) {
        Object inside = Values.hostOf(value);
        if (inside instanceof GlmType.Numbers numbers) {
            return tagged(numbers.type.name, listOf(numbers.parts));
        }
        if (inside instanceof Vectors.Vector vector) {
            return tagged("Vector2", listOf(vector.x, vector.y));
        }
        return switch (Values.type(value)) {
            case TABLE -> encodeTable(value);
            case FLOAT -> {
                double number = Values.toDouble(value);
                yield Double.isFinite(number)
                        ? value
                        : tagged("float", Values.of(number > 0 ? "inf" : number < 0 ? "-inf" : "nan"));
            }
            case STRING -> Values.isUtf8(value) ? value : tagged("bytes", bytesOf(value));
            default -> value;
        };
    }

    private LuaValue encodeTable(LuaValue table) {
        LuaValue plain = lua.newTable();
        boolean[] onlyNames = {true};
        new DataWalk("").visit(table, (key, value) -> {
            onlyNames[0] &= Values.isUtf8(key) && !Values.toText(key).startsWith("$");
            Tables.set(plain, key, encode(value));
        });
        if (onlyNames[0] || LuaJson.sequenceLength(plain) > 0) {
            return plain;
        }
        LuaValue inTurn = lua.newTable();
        Tables.forEach(plain, (key, value) -> {
            Tables.append(inTurn, encode(key));
            Tables.append(inTurn, value);
        });
        return tagged("map", inTurn);
    }

    private LuaValue decode(LuaValue value, DataWalk walk) {
        if (DataWalk.isScalar(value)) {
            return value;
        }
        if (!Values.isTable(value)) {
            throw walk.refusal("is a " + Values.typeName(value));
        }
        LuaValue table = lua.newTable();
        LuaValue[] result = {table};
        int[] entries = {0};
        walk.visit(value, (key, item) -> {
            boolean tag = Values.toText(key).startsWith("$");
            if (!DataWalk.isScalar(key) || (entries[0]++ > 0 && (tag || !Values.same(result[0], table)))) {
                throw walk.refusal("does not belong there");
            }
            if (tag) {
                result[0] = decodeTagged(Values.toText(key).substring(1), decode(item, walk), walk);
            } else {
                Tables.set(table, key, decode(item, walk));
            }
        });
        return result[0];
    }

    private LuaValue decodeTagged(String tag, LuaValue content, DataWalk walk) {
        int length = Values.isTable(content) ? LuaJson.sequenceLength(content) : -1;
        if (tag.equals("map") && length % 2 == 0) {
            LuaValue table = lua.newTable();
            for (int i = 1; i < length; i += 2) {
                LuaValue key = Tables.get(content, i);
                if (key == null || !DataWalk.isScalar(key) || !Values.same(key, key)) {
                    throw walk.refusal("has a bad key");
                }
                Tables.set(table, key, Tables.get(content, i + 1));
            }
            return table;
        }
        String text = Values.toText(content);
        if (tag.equals("float") && (text.equals("inf") || text.equals("-inf") || text.equals("nan"))) {
            return Values.ofFloat(
                    text.equals("nan")
                            ? Double.NaN
                            : text.equals("inf") ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
        }
        return decodeNumbers(tag, content, length, walk);
    }

    private LuaValue decodeNumbers(String tag, LuaValue list, int length, DataWalk walk) {
        double[] parts = new double[Math.max(0, length)];
        byte[] bytes = new byte[parts.length];
        for (int i = 0; i < length; i++) {
            if (!Values.type(Tables.get(list, i + 1)).isNumber()) {
                throw walk.refusal("must be a list of numbers");
            }
            parts[i] = Values.toDouble(Tables.get(list, i + 1));
            bytes[i] = (byte) (int) parts[i];
        }
        GlmType type = glm.named(tag);
        if (type != null && length == type.size) {
            return type.of(parts);
        }
        if (tag.equals("Vector2") && length == 2) {
            return vectors.of(parts[0], parts[1]);
        }
        if (tag.equals("bytes") && length >= 0) {
            return Values.ofBytes(bytes);
        }
        throw walk.refusal("is not a value that a dump holds");
    }

    private LuaValue listOf(double... parts) {
        LuaValue list = lua.newTable();
        for (double part : parts) {
            Tables.append(list, encode(Values.ofFloat(part)));
        }
        return list;
    }

    private LuaValue bytesOf(LuaValue string) {
        LuaValue list = lua.newTable();
        for (byte part : Values.toBytes(string)) {
            Tables.append(list, Values.ofInteger(part & 255));
        }
        return list;
    }

    private LuaValue tagged(String tag, LuaValue content) {
        return with(lua.newTable(), "$" + tag, content);
    }

    private static LuaValue with(LuaValue table, String key, LuaValue value) {
        Tables.set(table, key, value);
        return table;
    }

    private static @Nullable LuaValue field(@Nullable LuaValue table, String key) {
        return table != null && Values.isTable(table) ? Tables.get(table, key) : null;
    }
}
