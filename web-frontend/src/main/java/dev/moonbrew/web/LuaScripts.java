package dev.moonbrew.web;

import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.state.ScriptSlots;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.lua.reload.ScriptReload;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.LuaSlots;
import dev.moonbrew.lua.script.ScriptState;
import java.util.List;
import java.util.function.BiConsumer;

/** The Lua side of one run, as the protocol sees it. */
final class LuaScripts implements Backend.Scripts {
    private final LuaGame lua;
    private final ScriptReload reload;

    LuaScripts(LuaGame lua) {
        this.lua = lua;
        reload = new ScriptReload(lua);
    }

    @Override
    public void start() {
        lua.start();
    }

    @Override
    public void limited(Runnable work) {
        lua.guarded(work);
    }

    @Override
    public boolean overLimit() {
        return lua.timedOut();
    }

    @Override
    public int reload(List<String> paths) {
        return reload.reload(paths);
    }

    @Override
    public BiConsumer<StateNode, Object> stateWriter() {
        return new ScriptState(lua);
    }

    @Override
    public ScriptSlots slots() {
        return new LuaSlots(lua);
    }
}
