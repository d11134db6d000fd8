package dev.moonbrew.lua.script;

/** The bindings of one service or feature. */
public interface LuaFeature {
    /** Declares them in a state whose game has not started. */
    void declare(LuaGame host);
}
