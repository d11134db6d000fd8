package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.lua.bind.FunctionDeclaration;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.script.ComponentHandles;
import dev.moonbrew.lua.script.FunctionHandler;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.LuaPayload;
import dev.moonbrew.lua.vm.Values;

/** {@code Event}. */
public final class EventApi {

    private EventApi() {}

    public static void declare(LuaGame host) {
        Module event = host.api().module("Event", "Messages between components, and to and from the page.");
        event.function("Publish")
                .doc("Calls fn(component, payload) for each subscription now, oldest first.")
                .param("type", STRING)
                .optional("payload", ANY, "Passed on uncopied.")
                .writes()
                .body(call -> host.game().events.publish(call.string(1), new LuaPayload(host.json, call.value(2))));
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
                .writes()
                .body(call -> {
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
