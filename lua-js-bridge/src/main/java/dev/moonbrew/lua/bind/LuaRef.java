package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.LuaValue;

/** Holds a Lua value in a field of type Object, where TeaVM would otherwise wrap it at great cost. */
public final class LuaRef {
    public final LuaValue value;

    public LuaRef(LuaValue value) {
        this.value = value;
    }

    /**
     * For a field that each entity has, and that only {@link #unpack} reads. The JavaScript build makes both give back
     * what they are given, which spares an object.
     */
    public static Object pack(LuaValue value) {
        return new LuaRef(value);
    }

    public static LuaValue unpack(Object packed) {
        return ((LuaRef) packed).value;
    }
}
