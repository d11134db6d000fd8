package dev.moonbrew.web;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.engine.replay.Playbacks;
import dev.moonbrew.engine.session.MissingStart;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.lua.vm.LuaError;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the loader and the command line ask of a game outside the protocol. Answers are JSON. */
final class Tools {
    private final GameFiles files;
    private final Session session;
    private final Reloads reloads;
    private final Protocol protocol;
    private final ProblemReporter problems;
    private final Playbacks playbacks;

    Tools(
            GameFiles files,
            Session session,
            Reloads reloads,
            Protocol protocol,
            ProblemReporter problems,
            Playbacks playbacks) {
        this.playbacks = playbacks;
        this.files = files;
        this.session = session;
        this.reloads = reloads;
        this.protocol = protocol;
        this.problems = problems;
    }

    /** The answers that a player's page needs, or null for any other name. An edition has the rest in its second file. */
    @Nullable
    String answer(String name, Json argument) {
        if (name.equals("refuse"))
            return protocol.refuse(
                    argument.require("line").asString(),
                    argument.require("error").asString());
        Run run = session.run();
        Json answer =
                switch (name) {
                    case "saves" -> run == null ? Json.object() : run.stored();
                    case "resolution" -> {
                        Settings settings = run == null ? new Settings() : run.game.settings;
                        yield Json.object().put("width", settings.width).put("height", settings.height);
                    }

                    case "missing_start" -> {
                        String lack = run == null ? null : MissingStart.of(run.game);
                        yield lack == null ? Json.NULL : Json.of(lack);
                    }
                    default -> null;
                };
        return answer == null ? null : answer.toString();
    }

    Json run(String name, Json argument) {
        return switch (name) {
            case "reload" -> reload(argument.asBoolean());
            case "history" -> Playbacks.history(session);
            case "open playback" -> playbacks.open(argument);
            case "play back" -> playbacks.play(argument);
            case "close playback" -> playbacks.close(argument);
            case "glance" -> protocol.glance(argument);
            case "syntax" -> syntax(argument.asString());
            default -> Json.object().put("error", "there is no tool '" + name + "'");
        };
    }

    /** The syntax error of a script, or null. Nothing of the script runs. */
    private Json syntax(String path) {
        try {
            new Edition().blank().lua().load(Objects.requireNonNull(files.bytes(path)), path);
            return Json.NULL;
        } catch (LuaError error) {
            return Json.object().put("line", error.line()).put("message", error.getMessage());
        }
    }

    private Json reload(boolean filesChanged) {
        if (filesChanged && reloads.pending()) problems.clear();
        Json result = reloads.applyChanges();
        if (result.require("outcome").asString().equals("failed")) problems.reloadFailed(result);
        return result;
    }
}
