package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;

/**
 * Copies values from one owner to another, keeping the shape of the graph: aliases, cycles, table keys and metatables.
 * It works from a queue, so depth is no limit. No metamethod runs, and a refusal leaves only garbage.
 */
final class GraphCopy {
    private static final List<String> RESOURCE_EVENTS = List.of("__gc", "__close");

    private final LuaGame host;
    private final boolean sharesTheRest;
    private final LuaValue copies;
    private final LuaValue queue;
    private int queued;
    private int filled;

    /**
     * References to {@code from} become references to {@code to}.
     *
     * @param sharesTheRest whether components and what cannot be copied are shared, instead of refused
     */
    GraphCopy(LuaGame host, LuaValue from, LuaValue to, boolean sharesTheRest) {
        this.host = host;
        this.sharesTheRest = sharesTheRest;
        copies = host.lua().newTable();
        queue = host.lua().newTable();
        Tables.set(copies, from, to);
    }

    /** Whether a value of this type is its own copy. */
    static boolean isImmutable(LuaType type) {
        return type != LuaType.TABLE && type != LuaType.USERDATA && type != LuaType.THREAD;
    }

    /** Throws {@link GameError}, in words that follow a field's name, for what cannot be copied. */
    LuaValue of(LuaValue value) {
        LuaValue copy = begin(value);
        while (filled < queued) {
            LuaValue next = Tables.get(queue, ++filled);
            if (next != null) {
                fill(next);
            }
        }
        return copy;
    }

    private LuaValue begin(LuaValue value) {
        LuaType type = Values.type(value);
        LuaValue known = isImmutable(type) ? value : Tables.get(copies, value);
        if (known != null) {
            return known;
        }
        LuaValue copy = type == LuaType.TABLE ? beginTable(value) : host.types.copyByValue(value);
        if (copy == null) {
            copy = refuse(value, "a " + Values.typeName(value));
        }
        Tables.set(copies, value, copy);
        return copy;
    }

    private LuaValue beginTable(LuaValue table) {
        LuaValue metatable = Tables.metatable(table);
        if (metatable != null) {
            for (String event : RESOURCE_EVENTS) {
                if (Tables.get(metatable, event) != null) {
                    return refuse(table, "a table with " + event);
                }
            }
            if (isClass(table, metatable) || (sharesTheRest && host.types.instance(table) != null)) {
                return table;
            }
        }
        Tables.set(queue, ++queued, table);
        return host.lua().newTable();
    }

    /**
     * A library's class is called to make objects, and keeps its subclasses or instances in a weak table. It is shared, since
     * the library tells an object's class by identity.
     */
    private static boolean isClass(LuaValue table, LuaValue metatable) {
        boolean[] holdsWeak = {false};
        if (Tables.get(metatable, "__call") != null) {
            Tables.forEach(table, (key, value) -> {
                LuaValue inner = Values.isTable(value) ? Tables.metatable(value) : null;
                holdsWeak[0] |= inner != null && Tables.get(inner, "__mode") != null;
            });
        }
        return holdsWeak[0];
    }

    private void fill(LuaValue original) {
        LuaValue copy = begin(original);
        Tables.forEach(original, (key, value) -> Tables.set(copy, begin(key), begin(value)));
        LuaValue metatable = Tables.metatable(original);
        if (metatable != null) {
            Tables.setMetatable(copy, sharesTheRest ? metatable : begin(metatable));
        }
    }

    private LuaValue refuse(LuaValue value, String what) {
        if (!sharesTheRest) {
            throw new GameError("holds " + what + ", which cannot be copied for each instance; make it in OnStart");
        }
        return value;
    }
}
