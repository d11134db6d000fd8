package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;

/**
 * Raw access to Lua tables: no metamethod runs and nothing raises. The first argument must be a table. For a string key
 * on a hot path, use a {@link Key}.
 */
public final class Tables {
    /** Receives one entry of a table. */
    @FunctionalInterface
    public interface Visitor {
        void visit(LuaValue key, LuaValue value);
    }

    private Tables() {}

    public static @Nullable LuaValue get(LuaValue table, @Nullable LuaValue key) {
        return Lua.runtime().get(table, key);
    }

    public static @Nullable LuaValue get(LuaValue table, String key) {
        return get(table, Values.of(key));
    }

    /** The item at an index from 1. */
    public static @Nullable LuaValue get(LuaValue table, int index) {
        return Lua.runtime().getAt(table, index);
    }

    /** Sets an entry, or removes it for a null value. The key must not be NaN. */
    public static void set(LuaValue table, LuaValue key, @Nullable LuaValue value) {
        Lua.runtime().set(table, key, value);
    }

    public static void set(LuaValue table, String key, @Nullable LuaValue value) {
        set(table, Values.of(key), value);
    }

    public static void set(LuaValue table, int index, @Nullable LuaValue value) {
        Lua.runtime().setAt(table, index, value);
    }

    public static void append(LuaValue table, @Nullable LuaValue value) {
        set(table, length(table) + 1, value);
    }

    /** {@code rawlen}. */
    public static int length(LuaValue table) {
        return Lua.runtime().length(table);
    }

    /** Removes the sequence's items past {@code length}. */
    public static void truncate(LuaValue table, int length) {
        Lua.runtime().truncate(table, length);
    }

    public static @Nullable LuaValue metatable(LuaValue table) {
        return Lua.runtime().metatable(table);
    }

    public static void setMetatable(LuaValue table, @Nullable LuaValue metatable) {
        Lua.runtime().setMetatable(table, metatable);
    }

    /** A number that only tables with the same keys share, or 0 if the table has any key but a field's name. */
    public static int layout(LuaValue table) {
        return Lua.runtime().layout(table);
    }

    /** Whether two tables have one {@link #layout}, other than 0, and the same values. */
    public static boolean sameFields(LuaValue a, LuaValue b) {
        return Lua.runtime().sameFields(a, b);
    }

    /** A shallow copy with the same order and metatable: the quickest way to make many tables alike. */
    public static LuaValue copy(LuaValue table) {
        return Lua.runtime().copy(table);
    }

    /** Visits the entries that the table has now, in the order of {@code pairs}. The visitor may change the table. */
    public static void forEach(LuaValue table, Visitor visitor) {
        LuaValue entries = Lua.runtime().entries(table);
        for (int i = 1; ; i += 2) {
            LuaValue key = get(entries, i);
            LuaValue value = get(entries, i + 1);
            if (key == null || value == null) {
                return;
            }
            visitor.visit(key, value);
        }
    }
}
