package dev.moonbrew.lua.script;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** A subscriber's Lua function. */
public final class FunctionHandler implements Events.Handler {
    public final LuaValue function;
    private final LuaGame host;

    public FunctionHandler(LuaGame host, LuaValue function) {
        this.host = host;
        this.function = function;
    }

    @Override
    public void handle(Component subscriber, Payload payload) {
        LuaValue value = payload instanceof LuaPayload own ? own.value : host.json.toLua(payload.toJson());
        try {
            host.lua().call(function, host.components.handle(subscriber), value);
        } catch (LuaError error) {
            host.report(subscriber.entity.name, error);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionHandler that && Values.same(function, that.function);
    }

    @Override
    public int hashCode() {
        return Values.identityHash(function);
    }
}
