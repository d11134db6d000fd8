package dev.moonbrew.host;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.InputChange;
import dev.moonbrew.engine.session.Setup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the timeline needs of a replay: how its last run starts, and the steps and edits that lead to its end. */
final class Recording {
    private static final Set<String> EDITS =
            Set.of("call", "set_property", "set_value", "add_component", "remove_component", "rename_component");

    private record Run(Json start, List<Json> requests) {
        Run copy() {
            return new Run(start, new ArrayList<>(requests));
        }
    }

    private Recording() {}

    static Json of(Replay replay) {
        Json start = Json.object()
                .put("seed", replay.header().require("seed"))
                .put("storage", Objects.requireNonNullElse(replay.header().get("saves"), Json.object()));
        Run run = new Run(start, new ArrayList<>());
        Map<Json, Run> checkpoints = new HashMap<>();
        int frame = 0;
        for (Replay.Exchange exchange : replay.exchanges()) {
            Json request = exchange.request();
            Json reply = exchange.response();
            Json name = request.get("cmd");
            String command = name != null && name.is(Json.Kind.STRING) ? name.asString() : "";
            boolean ok = Json.of(true).equals(reply.get("ok"));
            int reached = reply.has("frame") ? reply.require("frame").asInt(0, Integer.MAX_VALUE) : frame;
            if (command.equals("reset") && ok) run = new Run(restart(run.start, request), new ArrayList<>());
            else if (command.equals("checkpoint") && ok) checkpoints.put(reply.require("checkpoint"), run.copy());
            else if (command.equals("restore") && ok)
                run = checkpoints
                        .getOrDefault(request.require("checkpoint"), run)
                        .copy();
            else if (reached > frame) run.requests.add(step(request, reached - frame));
            else if (EDITS.contains(command) && (ok || reply.has("call"))) run.requests.add(request);
            frame = reached;
        }
        Json requests = Json.array();
        run.requests.forEach(requests::add);
        return Json.object().put("start", run.start).put("requests", requests);
    }

    private static Json restart(Json before, Json reset) {
        Json start = Json.object().put("seed", before.require("seed"));
        start.put("storage", reset.has("saves") ? Json.object() : before.require("storage"));
        start.members().putAll(reset.members());
        start.keys().remove("trace");
        Setup.read(start);
        return start;
    }

    /** For as many ticks as the request ran, which a condition or an error may have cut short. */
    private static Json step(Json request, int frames) {
        Json step = Json.object();
        step.members().putAll(request.members());
        step.keys().retainAll(InputChange.MEMBERS);
        return step.put("cmd", "step").put("frames", frames);
    }
}
