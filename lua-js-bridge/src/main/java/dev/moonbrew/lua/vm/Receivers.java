package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * A list of tables in the runtime, each with a flag field. A walk skips those whose own flag is false, and stops at an
 * empty place or a flag that is nil. See {@link Lua#newReceivers}.
 */
public interface Receivers extends JSObject {
    /** New places are empty. */
    void resize(int size);

    void put(int index, @Nullable LuaValue table);

    /** Where the last walk stopped or failed. */
    @JSProperty
    int getAt();

    /** For {@link Lua#send} alone to call. */
    int send(int from, int to, @Nullable LuaValue argument);

    /** Writes tables into {@code out} after its first {@code count} items, and returns the new count. */
    int gather(int from, LuaValue out, int count);
}
