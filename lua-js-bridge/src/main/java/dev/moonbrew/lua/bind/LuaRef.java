package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.LuaValue;

/** Holds a Lua value in a field of type Object, where TeaVM would otherwise wrap it at great cost. */
public final class LuaRef {
    public final LuaValue value;

    public LuaRef(LuaValue value) {
        this.value = value;
    }
}
