package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Rows of values for {@code for key, a, b in ...}. Compiled code walks them inline, allocating nothing, and a key is asked
 * for only by a loop that uses it. Changes show in walks that are under way.
 */
public interface Rows extends JSObject {
    /** Neither method may run Lua or throw. */
    interface Source extends JSObject {
        LuaValue key(int row);

        /** Sets a row's values again, once the rows are stale. */
        void refresh(int row);
    }

    /** Rows that are all nil. */
    static Rows create(int width, int count, Source source) {
        return Lua.runtime().newRows(width, count, source);
    }

    /** Counts from 0, and one past the last adds a row for later walks. Walks leave out a row whose first value is nil. */
    void set(int row, int column, @Nullable LuaValue value);

    /** Copies a run of rows, with the keys that have been made for them. */
    void copyTo(Rows other, int from, int to, int count);

    /** From now on, each row is refreshed just before a walk takes it. */
    void markStale();

    /** A function that gives the next row at each call. */
    LuaValue iterator();
}
