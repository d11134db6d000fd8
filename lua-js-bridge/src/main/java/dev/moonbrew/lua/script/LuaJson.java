package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.save.SavedMaps;
import dev.moonbrew.engine.scene.Placement;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** JSON to Lua values, and Lua values to the bounded JSON that tools and the page are shown. */
public final class LuaJson {
    private static final int MAX_ENTRIES = 32;
    private static final int MAX_STRING_BYTES = 256;
    private static final int MAX_LEVELS = 4;

    private static final int WHOLE_VALUES = 100_000;
    private static final int WHOLE_LEVELS = 32;
    private static final int WHOLE_TEXT_BYTES = 16 << 20;

    /** What a whole copy has left to spend. */
    private static final class Allowance {
        int values = WHOLE_VALUES;
        int textBytes = WHOLE_TEXT_BYTES;
    }

    private final Lua lua;
    private final Vectors vectors;
    private final ActorHandles actors;

    LuaJson(Lua lua, Vectors vectors, ActorHandles actors) {
        this.lua = lua;
        this.vectors = vectors;
        this.actors = actors;
    }

    /** Tables are fresh, and null is nil. */
    public @Nullable LuaValue toLua(Json json) {
        return switch (json.kind) {
            case NULL -> null;
            case BOOLEAN -> Values.of(json.asBoolean());
            case INTEGER ->
                Math.abs(json.asDouble()) <= Integer.MAX_VALUE
                        ? Values.ofInteger((int) json.asDouble())
                        : Values.ofInteger(json.asLong());
            case FLOAT -> Values.ofFloat(json.asDouble());
            case STRING -> Values.of(json.asString());
            case ARRAY, OBJECT -> toTable(json, false);
        };
    }

    /** As {@link #toLua}, for what may hold {@link SavedMaps}. */
    public @Nullable LuaValue savedToLua(Json json) {
        List<Json> entries = SavedMaps.entriesOf(json);
        if (entries == null) {
            return json.is(Json.Kind.ARRAY) || json.is(Json.Kind.OBJECT) ? toTable(json, true) : toLua(json);
        }
        LuaValue table = lua.newTable();
        for (int i = 0; i + 1 < entries.size(); i += 2) {
            Tables.set(table, Objects.requireNonNull(toLua(entries.get(i))), savedToLua(entries.get(i + 1)));
        }
        return table;
    }

    /** As {@link #toLua}, with each reference to an entity replaced by what {@code resolve} makes of its id. */
    public @Nullable LuaValue linked(Json json, Function<String, @Nullable LuaValue> resolve) {
        if (!json.is(Json.Kind.ARRAY) && !json.is(Json.Kind.OBJECT)) {
            return toLua(json);
        }
        LuaValue table = lua.newTable();
        if (json.is(Json.Kind.ARRAY)) {
            for (int i = 0; i < json.items().size(); i++) {
                Tables.set(table, i + 1, linked(json.items().get(i), resolve));
            }
        } else if (json.has(Component.REFERENCE)) {
            return resolve.apply(json.require(Component.REFERENCE).asString());
        } else {
            json.members().forEach((key, value) -> Tables.set(table, key, linked(value, resolve)));
        }
        return table;
    }

    /** The table of an entity's properties from a level editor, the same at each call; nil if it was no map's object. */
    public @Nullable LuaValue placedProperties(Entity entity) {
        Placement placement = Placement.of(entity);
        if (placement != null && placement.table == null) {
            placement.table = new LuaRef(Objects.requireNonNull(
                    linked(placement.properties, id -> actors.handle(placement.references.apply(id)))));
        }
        return placement != null && placement.table instanceof LuaRef known ? known.value : null;
    }

    /** Any value, cut to a size that is safe to show. No metamethod runs. */
    public Json bounded(@Nullable LuaValue value) {
        return bounded(value, 0);
    }

    /**
     * As {@link #bounded}, with nothing cut.
     *
     * @throws GameError past the limits
     */
    public Json whole(@Nullable LuaValue value) {
        return whole(value, 0, new Allowance());
    }

    private Json whole(@Nullable LuaValue value, int level, Allowance left) {
        LuaType type = Values.type(value);
        if (type == LuaType.STRING) {
            left.textBytes -= Values.toBytes(value).length;
        }
        if (--left.values < 0 || left.textBytes < 0 || level > WHOLE_LEVELS) {
            throw new GameError("it is past the limit of 100,000 values, 32 levels or 16 MiB of text");
        }
        if (type != LuaType.TABLE || value == null) {
            return type == LuaType.STRING ? Json.of(Values.toText(value)) : bounded(value);
        }
        int length = Tables.length(value);
        Json json = length > 0 ? Json.array() : Json.object();
        for (int i = 1; i <= length; i++) {
            json.add(whole(Tables.get(value, i), level + 1, left));
        }
        if (length == 0) {
            // Gathered first, since no exception may cross the runtime's traversal.
            List<@Nullable LuaValue> entries = new ArrayList<>();
            Tables.forEach(value, (key, item) -> {
                if (Values.type(key) == LuaType.STRING || Values.type(key).isNumber()) {
                    entries.add(key);
                    entries.add(item);
                }
            });
            for (int i = 0; i < entries.size(); i += 2) {
                String key = Values.toText(entries.get(i));
                left.textBytes -= key.length();
                json.put(key, whole(entries.get(i + 1), level + 1, left));
            }
        }
        return json;
    }

    /** Nil, a boolean, number or string as JSON; null for any other value. */
    public static @Nullable Json scalar(@Nullable LuaValue value) {
        return switch (Values.type(value)) {
            case NIL -> Json.NULL;
            case BOOLEAN -> Json.of(Values.truthy(value));
            case INTEGER -> Json.of(Values.toLong(value));
            case FLOAT -> Json.of(Values.toDouble(value));
            case STRING -> Json.of(Values.toText(value));
            default -> null;
        };
    }

    /** n when the table's keys are exactly 1..n, otherwise -1. */
    public static int sequenceLength(LuaValue table) {
        int[] count = {0};
        Tables.forEach(table, (key, value) -> count[0]++);
        for (int i = 1; i <= count[0]; i++) {
            if (Tables.get(table, i) == null) {
                return -1;
            }
        }
        return count[0];
    }

    private LuaValue toTable(Json json, boolean saved) {
        LuaValue table = lua.newTable();
        if (json.is(Json.Kind.ARRAY)) {
            for (int i = 0; i < json.items().size(); i++) {
                Tables.set(
                        table,
                        i + 1,
                        saved
                                ? savedToLua(json.items().get(i))
                                : toLua(json.items().get(i)));
            }
        } else {
            for (Map.Entry<String, Json> member : json.members().entrySet()) {
                Tables.set(table, member.getKey(), saved ? savedToLua(member.getValue()) : toLua(member.getValue()));
            }
        }
        return table;
    }

    private Json bounded(@Nullable LuaValue value, int level) {
        LuaType type = Values.type(value);
        if (type == LuaType.TABLE && value != null) {
            return level < MAX_LEVELS ? boundedTable(value, level + 1) : Json.of("<table>");
        }
        if (type == LuaType.STRING) {
            return Json.of(cut(value));
        }
        if (type == LuaType.FLOAT) {
            return finite(Values.toDouble(value));
        }
        Vectors.Vector vector = vectors.vector2.unwrap(value);
        if (vector != null) {
            return Json.object().put("x", finite(vector.x)).put("y", finite(vector.y));
        }
        Entity actor = actors.actor.unwrap(value);
        if (actor != null) {
            return Json.object().put("actor_uid", actor.uidText());
        }
        Json scalar = scalar(value);
        return scalar != null ? scalar : Json.of(type == LuaType.FUNCTION ? "<function>" : "<userdata>");
    }

    private Json boundedTable(LuaValue table, int level) {
        int length = Math.min(Tables.length(table), MAX_ENTRIES);
        Json json = length > 0 ? Json.array() : Json.object();
        for (int i = 1; i <= length; i++) {
            json.add(bounded(Tables.get(table, i), level));
        }
        if (length == 0) {
            Tables.forEach(table, (key, value) -> {
                boolean named = Values.type(key) == LuaType.STRING;
                if (json.keys().size() < MAX_ENTRIES
                        && (named || Values.type(key).isNumber())) {
                    json.put(named ? cut(key) : Values.toText(key), bounded(value, level));
                }
            });
        }
        return json;
    }

    private static Json finite(double number) {
        return Double.isFinite(number) ? Json.of(number) : Json.NULL;
    }

    /** Cuts between characters. */
    private static String cut(@Nullable LuaValue string) {
        byte[] bytes = Values.toBytes(string);
        int end = Math.min(bytes.length, MAX_STRING_BYTES);
        while (end > 0 && end < bytes.length && (bytes[end] & 0xC0) == 0x80) {
            end--;
        }
        return new String(bytes, 0, end, StandardCharsets.UTF_8);
    }
}
