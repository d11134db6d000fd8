package dev.moonbrew.lua.script;

import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.vm.LuaValue;
import org.jspecify.annotations.Nullable;

/** A script's own value in an event. */
public final class LuaPayload implements Payload {
    private final LuaJson json;
    final @Nullable LuaValue value;

    public LuaPayload(LuaJson json, @Nullable LuaValue value) {
        this.json = json;
        this.value = value;
    }

    @Override
    public Json toJson() {
        return json.bounded(value);
    }

    @Override
    public Json whole() {
        return json.whole(value);
    }

    @Override
    public boolean scripted() {
        return true;
    }
}
