package dev.moonbrew.web;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.engine.protocol.Reloads;
import dev.moonbrew.engine.protocol.Run;
import dev.moonbrew.engine.protocol.Session;

/** What the loader, the inspector and the command line ask of a game outside the protocol. Answers are JSON. */
final class Tools {
    private final Session session;
    private final Reloads reloads;
    private final Protocol protocol;
    private final Problems problems;

    Tools(Session session, Reloads reloads, Protocol protocol, Problems problems) {
        this.session = session;
        this.reloads = reloads;
        this.protocol = protocol;
        this.problems = problems;
    }

    String run(String name, Json argument) {
        if (name.equals("refuse"))
            return protocol.refuse(
                    argument.require("line").asString(),
                    argument.require("error").asString());
        Run run = session.run();
        Json answer =
                switch (name) {
                    case "reload" -> reload();
                    case "history" -> session.history();
                    case "glance" -> protocol.glance(argument);
                    case "saves" -> run == null ? Json.object() : run.stored();
                    case "resolution" -> {
                        Settings settings = run == null ? new Settings() : run.game.settings;
                        yield Json.object().put("width", settings.width).put("height", settings.height);
                    }
                    default -> Json.object().put("error", "there is no tool '" + name + "'");
                };
        return answer.toString();
    }

    private Json reload() {
        problems.forget();
        Json result = reloads.applyChanges();
        if (result.require("outcome").asString().equals("failed")) problems.reloadFailed(result);
        return result;
    }
}
