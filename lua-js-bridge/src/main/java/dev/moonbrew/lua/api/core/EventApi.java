package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.ComponentHandles;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.LuaJson;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** {@code Event}. */
public final class EventApi {
    /** A subscriber's Lua function. */
    public static final class FunctionHandler implements Events.Handler {
        public final LuaValue function;
        private final LuaGame host;

        public FunctionHandler(LuaGame host, LuaValue function) {
            this.host = host;
            this.function = function;
        }

        @Override
        public void handle(Component subscriber, Payload payload) {
            LuaValue value = payload instanceof ValuePayload own ? own.value : host.json.toLua(payload.toJson());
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

        /** Lua values have no hash. Subscriptions hash by their component. */
        @Override
        public int hashCode() {
            return 0;
        }
    }

    private static final class ValuePayload implements Payload {
        private final LuaJson json;
        private final @Nullable LuaValue value;

        ValuePayload(LuaJson json, @Nullable LuaValue value) {
            this.json = json;
            this.value = value;
        }

        @Override
        public Json toJson() {
            return json.bounded(value);
        }
    }

    private EventApi() {}

    public static void declare(LuaGame host) {
        Module event = host.api().module("Event", "Messages between components, and to and from the page.");
        event.function("Publish")
                .doc("Calls fn(component, payload) for each subscription now, oldest first.")
                .param("type", STRING)
                .optional("payload", ANY, "Passed on uncopied.")
                .body(call -> {
                    host.game().world.checkWritable();
                    host.game().events.publish(call.string(1), new ValuePayload(host.json, call.value(2)));
                });
        declareRequest(
                host,
                event.function("Subscribe").doc("Subscribes from late in this tick until the component goes."),
                true);
        declareRequest(host, event.function("Unsubscribe").doc("Ends a subscription, late in this tick."), false);
    }

    private static void declareRequest(LuaGame host, FunctionDeclaration function, boolean subscribe) {
        Events events = host.game().events;
        function.param("type", STRING)
                .param("component", ComponentHandles.COMPONENT)
                .param("fn", ANY.named("function"))
                .body(call -> {
                    host.game().world.checkWritable();
                    String type = call.string(1);
                    Component component = host.components.of(call.value(2));
                    if (type.isEmpty() || component == null || !Values.isFunction(call.value(3))) {
                        return;
                    }
                    FunctionHandler handler = new FunctionHandler(host, call.required(3));
                    if (subscribe) {
                        events.subscribe(type, component, handler);
                    } else {
                        events.unsubscribe(type, component, handler);
                    }
                });
    }
}
