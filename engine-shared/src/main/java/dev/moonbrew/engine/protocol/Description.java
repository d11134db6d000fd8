package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.input.Action;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;

/** The reply to {@code describe}. It needs no running game. */
final class Description {
    private static final int TICK_LIMIT_MILLIS = 5000;

    private Description() {}

    static Json addTo(Json reply, Session session) {
        Run run = session.run();
        Json actions = Json.array();
        Json types = Json.array();
        if (run != null) {
            for (Action action : Input.of(run.game).actions.all())
                actions.add(Json.object().put("name", action.name).put("type", action.type.label));
            for (ComponentType type : run.game.types.all())
                types.add(Json.object().put("type", type.name).put("properties", properties(type)));
        }
        String help = "Send one JSON object a line, with a cmd and an optional id. Each input member states all that is"
                + " held, and stays so until changed. Uids are decimal strings.";
        // The tick limit is the only budget; "0" says that there is none of the other kinds.
        Json limits = Json.object()
                .put("tick_limit_ms", TICK_LIMIT_MILLIS)
                .put("instruction_limit", "0")
                .put("lua_heap_limit_bytes", "0")
                .put("request_timeout_ms", 0)
                .put("max_request_bytes", Protocol.MAX_REQUEST_BYTES)
                .put("max_response_bytes", Protocol.MAX_RESPONSE_BYTES);
        return reply.put("commands", Arguments.array(Commands.names()))
                .put(
                        "command_schema",
                        Json.object()
                                .put("protocol", Protocol.VERSION)
                                .put("description", help)
                                .put("commands", Commands.schemas()))
                .put("simulation_hz", run == null ? new Settings().tickRate : run.game.settings.tickRate)
                .put("actions", actions)
                .put("component_types", types)
                .put("execution_limits", limits)
                .put("script_api", session.backend.scriptApi())
                .put("help", help);
    }

    private static Json properties(ComponentType type) {
        Json described = Observation.sorted(type.describeProperties());
        Json properties = Json.array();
        for (String name : described.keys())
            properties.add(Json.object().put("name", name).put("value_type", described.require(name)));
        return properties;
    }
}
