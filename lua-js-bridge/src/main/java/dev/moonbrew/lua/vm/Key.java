package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A string key prepared for quick use on many tables, in any state. Make it once and keep it. */
public final class Key {
    private final JSObject name;

    public Key(String text) {
        name = Lua.runtime().name(text);
    }

    JSObject name() {
        return name;
    }

    /** {@code rawget}. */
    public @Nullable LuaValue get(LuaValue table) {
        return Lua.runtime().getNamed(table, name);
    }

    /** Looks in the table, then along its table-valued {@code __index} chain. A function there ends the search. */
    public @Nullable LuaValue find(LuaValue table) {
        return Lua.runtime().findNamed(table, name);
    }

    /** {@code rawset}. */
    public void set(LuaValue table, @Nullable LuaValue value) {
        Lua.runtime().setNamed(table, name, value);
    }
}
