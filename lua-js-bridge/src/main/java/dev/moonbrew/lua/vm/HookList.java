package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Calls of hooks, each with its argument. A walk stops at an empty place, and after a call that entered any binding but a {@link Direct} one. */
public interface HookList extends JSObject {
    /** New places are empty. */
    void resize(int size);

    /** A null path empties the place. */
    void put(int index, @Nullable HookPath path, @Nullable LuaValue argument);

    /** Where the last walk stopped or failed. */
    @JSProperty
    int getAt();

    /** For {@link Lua#callHooks} alone to call. */
    int call(int from, int to);
}
