package dev.moonbrew.lua.script;

import dev.moonbrew.engine.component.Message;
import dev.moonbrew.lua.vm.LuaValue;
import org.jspecify.annotations.Nullable;

/** Makes the Lua argument of a feature's own kind of message. */
public interface MessageWriter {
    /** Null for a message of any other kind. */
    @Nullable
    LuaValue argumentOf(Message message);
}
