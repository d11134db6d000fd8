package dev.moonbrew.web;

import dev.moonbrew.engine.protocol.Backend;
import dev.moonbrew.engine.protocol.ReloadRefused;
import dev.moonbrew.lua.api.LuaGame;
import java.util.List;

/** The Lua side of one run, as the protocol sees it. */
final class LuaScripts implements Backend.Scripts {
    private final LuaGame lua;

    LuaScripts(LuaGame lua) {
        this.lua = lua;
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
        throw new ReloadRefused(paths.get(0), ReloadRefused.VALIDATE, 0, paths.get(0) + " cannot be swapped in");
    }
}
