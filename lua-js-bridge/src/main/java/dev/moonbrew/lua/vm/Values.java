package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;

/** Makes and reads Lua values. Nothing here runs Lua code or raises. */
public final class Values {
    private Values() {}

    public static LuaValue of(boolean value) {
        return Lua.runtime().ofBoolean(value);
    }

    /** A string holding the text's UTF-8 bytes. */
    public static LuaValue of(String text) {
        return Lua.runtime().ofText(text);
    }

    public static LuaValue ofBytes(byte[] bytes) {
        return Lua.runtime().ofBytes(bytes);
    }

    public static LuaValue ofInteger(int value) {
        return Lua.runtime().ofInt(value);
    }

    public static LuaValue ofInteger(long value) {
        return Lua.runtime().ofHalves((int) (value >> 32), (int) value);
    }

    public static LuaValue ofFloat(double value) {
        return Lua.runtime().ofFloat(value);
    }

    public static LuaType type(@Nullable LuaValue value) {
        return LuaType.ofCode(Lua.runtime().typeCode(value));
    }

    /** The name for an error message: that of {@code type}, or a userdata's class. */
    public static String typeName(@Nullable LuaValue value) {
        return Lua.runtime().typeName(value);
    }

    public static boolean isTable(@Nullable LuaValue value) {
        return type(value) == LuaType.TABLE;
    }

    public static boolean isFunction(@Nullable LuaValue value) {
        return type(value) == LuaType.FUNCTION;
    }

    /** Whether it can serve as a name or other text: a string, a number, or userdata that stands for a name. */
    public static boolean isText(@Nullable LuaValue value) {
        return Lua.runtime().isText(value);
    }

    /** False for nil and false alone. */
    public static boolean truthy(@Nullable LuaValue value) {
        return Lua.runtime().truthy(value);
    }

    /** {@code rawequal}. */
    public static boolean same(@Nullable LuaValue a, @Nullable LuaValue b) {
        return Lua.runtime().same(a, b);
    }

    /** For a function, table or userdata. It differs from run to run, so no order may depend on it. */
    public static int identityHash(LuaValue object) {
        return Lua.runtime().identityHash(object);
    }

    /** A number's value; NaN for anything else. */
    public static double toDouble(@Nullable LuaValue number) {
        return Lua.runtime().toDouble(number);
    }

    /** An integer's 64 bits. A float is truncated toward zero and clamped; anything else gives 0. */
    public static long toLong(@Nullable LuaValue number) {
        Runtime runtime = Lua.runtime();
        return ((long) runtime.half(number, true) << 32) | (runtime.half(number, false) & 0xFFFF_FFFFL);
    }

    /** A string decoded as UTF-8, a number, boolean or nil as {@code tostring} writes it, or else the type's name. */
    public static String toText(@Nullable LuaValue value) {
        return Lua.runtime().toText(value);
    }

    public static byte[] toBytes(@Nullable LuaValue string) {
        return Lua.runtime().toBytes(string);
    }

    public static boolean isUtf8(@Nullable LuaValue string) {
        return Lua.runtime().isUtf8(string);
    }

    /** The Java object inside a userdata; null for any other value. */
    public static @Nullable Object hostOf(@Nullable LuaValue value) {
        return Lua.runtime().hostOf(value);
    }

    /** The name of a function's upvalue, from 1; null past the last. */
    public static @Nullable String upvalueName(LuaValue function, int index) {
        LuaValue name = Lua.runtime().upvalue(function, index, true);
        return name == null ? null : toText(name);
    }

    public static @Nullable LuaValue upvalue(LuaValue function, int index) {
        return Lua.runtime().upvalue(function, index, false);
    }

    /** Assigns an upvalue, for every function that shares it. */
    public static void setUpvalue(LuaValue function, int index, @Nullable LuaValue value) {
        Lua.runtime().setUpvalue(function, index, value);
    }
}
