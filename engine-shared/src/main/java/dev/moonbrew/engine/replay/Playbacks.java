package dev.moonbrew.engine.replay;

import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The {@link Playback}s of one game, for the loader and the test kit. Requests, replies and looks cross as text, because
 * JavaScript would turn a Lua float such as 2.0 into an integer.
 */
public final class Playbacks {
    private final GameFiles files;
    private final Backend backend;
    private final Map<Integer, Playback> open = new HashMap<>();
    private int opened;

    /** The backend must show and sound nothing. */
    public Playbacks(GameFiles files, Backend backend) {
        this.files = files;
        this.backend = backend;
    }

    /** Takes {@code seed} in decimal, {@code saves}, {@code detail}, {@code headless} and {@code thinning}, and returns an id. */
    public Json open(Json options) {
        Playback playback = new Playback(
                files,
                backend,
                JsonReader.readStrict("", options.require("seed").asString()).asUnsigned(),
                options.require("saves"),
                options.require("detail").asInt(0, 1 << 20),
                Arguments.flag(options, "headless", true));
        playback.thinning = Arguments.flag(options, "thinning", false);
        open.put(++opened, playback);
        return Json.of(opened);
    }

    /** Plays the {@code requests} in playback {@code id}. With their {@code states}, it checks, and stops at a mismatch. */
    public Json play(Json batch) {
        Playback playback = Objects.requireNonNull(open.get(idOf(batch.require("id"))));
        List<Json> requests = batch.require("requests").items();
        Json states = batch.get("states");
        Json replies = Json.array();
        for (int i = 0; i < requests.size(); i++) {
            Json request = parse(requests.get(i));
            Json reply = states == null
                    ? playback.record(request)
                    : playback.check(request, parse(states.items().get(i)));
            replies.add(Json.of(reply.toString()));
            if (reply.has("mismatch")) break;
        }
        return replies;
    }

    /** Returns the {@link Playback#digest} that it ended on. */
    public Json close(Json id) {
        return Json.of(Objects.requireNonNull(open.remove(idOf(id))).digest());
    }

    /** The session's {@link Session#history}, with the {@code digest} that a playback of it must end on. */
    public static Json history(Session session) {
        Run run = session.run();
        return run == null ? session.history() : session.history().put("digest", Playback.digestOf(run));
    }

    private static int idOf(Json id) {
        return id.asInt(1, Integer.MAX_VALUE);
    }

    private static Json parse(Json text) {
        return JsonReader.readStrict("", text.asString());
    }
}
