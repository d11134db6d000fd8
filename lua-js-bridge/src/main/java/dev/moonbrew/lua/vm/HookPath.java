package dev.moonbrew.lua.vm;

import org.teavm.jso.JSObject;

/** Names a callback as {@code group[owner][hook]}, and remembers where it was found. See {@link Lua#newHookPath}. */
public interface HookPath extends JSObject {}
