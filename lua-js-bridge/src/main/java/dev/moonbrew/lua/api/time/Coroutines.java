package dev.moonbrew.lua.api.time;

import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lua's {@code coroutine} library, as it was before any script could change it. */
final class Coroutines {
    private final Lua lua;
    private final LuaValue library;
    private final @Nullable LuaValue error;

    Coroutines(Lua lua) {
        this.lua = lua;
        library = Tables.copy(Objects.requireNonNull(Tables.get(lua.globals(), "coroutine")));
        error = Tables.get(lua.globals(), "error");
    }

    LuaValue create(LuaValue function) {
        return Objects.requireNonNull(lua.call(Tables.get(library, "create"), function));
    }

    /** Raises what the coroutine raises, once its to-be-closed variables are closed. */
    void resume(LuaValue coroutine, LuaValue argument) {
        @Nullable LuaValue[] results = lua.callAll(Tables.get(library, "resume"), new LuaValue[] {coroutine, argument});
        if (Values.truthy(results[0])) return;
        @Nullable LuaValue[] closed = lua.callAll(Tables.get(library, "close"), new LuaValue[] {coroutine});
        lua.call(error, (Values.truthy(closed[0]) ? results : closed)[1], Values.ofInteger(0));
    }

    boolean suspended(LuaValue coroutine) {
        return Values.toText(lua.call(Tables.get(library, "status"), coroutine)).equals("suspended");
    }

    @Nullable
    LuaValue running() {
        return lua.call(Tables.get(library, "running"));
    }
}
