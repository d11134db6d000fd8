package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.save.SavedMaps;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns Lua data into JSON with nothing lost, or refuses it by its path. No metamethod runs. Use one once. */
public final class PlainData {
    private final int maxDepth;
    private final int maxNodes;
    private final List<String> path = new ArrayList<>();
    private final List<LuaRef> open = new ArrayList<>();
    private int nodes;
    private boolean takesMaps;

    /** {@code root} is what messages call the whole value. The depth counts the root table. */
    public PlainData(String root, int maxDepth, int maxNodes) {
        this.maxDepth = maxDepth;
        this.maxNodes = maxNodes;

        path.add(root);
    }

    /** Lets tables have holes, and keys that are numbers or booleans; see {@link SavedMaps}. */
    public PlainData withMaps() {
        takesMaps = true;
        return this;
    }

    /** Objects have their keys sorted, and an empty table is an object. */
    public Json toJson(@Nullable LuaValue value) {
        if (++nodes > maxNodes) {
            throw refusal("is past the limit of " + maxNodes + " values");
        }
        LuaType type = Values.type(value);
        if (type == LuaType.TABLE && value != null) {
            return table(value);
        }
        if (type == LuaType.STRING && !Values.isUtf8(value)) {
            throw refusal("is not UTF-8 text");
        }
        if (type == LuaType.FLOAT && !Double.isFinite(Values.toDouble(value))) {
            throw refusal("is not a finite number");
        }
        Json scalar = LuaJson.scalar(value);
        if (scalar == null) {
            throw refusal("is a " + Values.typeName(value) + "; use booleans, numbers, strings and tables");
        }
        return scalar;
    }

    private Json table(LuaValue table) {
        int depth = path.size() - 1;
        for (int i = 0; i < depth; i++) {
            if (Values.same(open.get(i).value, table)) {
                throw refusal("makes a cycle");
            }
        }
        if (depth == maxDepth) {
            throw refusal("is nested deeper than the limit of " + maxDepth);
        }
        open.subList(depth, open.size()).clear();
        open.add(new LuaRef(table));
        int length = LuaJson.sequenceLength(table);
        if (length <= 0) {
            return takesMaps && !hasOnlyNames(table) ? map(table) : object(table);
        }
        Json array = Json.array();
        for (int i = 1; i <= length; i++) {
            array.add(child("[" + i + "]", Tables.get(table, i)));
        }
        return array;
    }

    private Json object(LuaValue table) {
        Map<String, Json> members = new TreeMap<>(Text::compareBytewise);
        Tables.forEach(table, (key, value) -> {
            if (Values.type(key) != LuaType.STRING || !Values.isUtf8(key)) {
                throw refusal("must have either the keys 1..n or only UTF-8 string keys");
            }
            String name = Values.toText(key);
            members.put(name, child("." + name, value));
        });
        Json object = Json.object();
        object.members().putAll(members);
        return object;
    }

    private static boolean hasOnlyNames(LuaValue table) {
        boolean[] only = {true};
        Tables.forEach(table, (key, value) -> only[0] &= Values.type(key) == LuaType.STRING);
        return only[0];
    }

    private Json map(LuaValue table) {
        Json entries = Json.array();
        Tables.forEach(table, (key, value) -> {
            if (LuaJson.scalar(key) == null) {
                throw refusal("has a " + Values.typeName(key) + " as a key; use numbers, strings and booleans");
            }
            String step = "[" + Values.toText(key) + "]";
            entries.add(child(step, key)).add(child(step, value));
        });
        return SavedMaps.of(entries);
    }

    private Json child(String step, @Nullable LuaValue value) {
        path.add(step);
        Json json = toJson(value);
        path.remove(path.size() - 1);
        return json;
    }

    private GameError refusal(String problem) {
        return new GameError(String.join("", path) + " " + problem);
    }
}
