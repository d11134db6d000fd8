package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Records or checks requests on an unseen copy of a running game, which starts afresh from a seed and saves and is
 * looked at after every tick. The game itself is not touched.
 */
public final class ReplayPlayer implements AutoCloseable {
    /** The bytes a tick that a long replay may spend on naming what differs. */
    public static final int DETAIL = 200;

    public static final int BATCH = 50;

    private final GameDriver game;
    private final Json id;

    public ReplayPlayer(GameDriver game, long seed, Map<String, String> saves, int detail) {
        this(game, seed, saves, detail, true);
    }

    private ReplayPlayer(GameDriver game, long seed, Map<String, String> saves, int detail, boolean headless) {
        this.game = game;
        Json options = Json.object()
                .put("seed", Long.toUnsignedString(seed))
                .put("saves", JsonValues.of(saves))
                .put("headless", headless)
                .put("detail", detail);
        id = game.tool("open playback", options);
    }

    /** A copy that starts as the replay's game did. */
    public ReplayPlayer(GameDriver game, Replay replay, int detail) {
        this(
                game,
                replay.seed(),
                replay.saves(),
                detail,
                !Json.of(false).equals(replay.header().get("headless")));
    }

    /** The replay of a game's requests as this engine plays them, in the present format. Its header is kept. */
    public static Replay recordAgain(GameDriver game, Replay old, String projectDigest, int detail) {
        try (ReplayPlayer player = new ReplayPlayer(game, old, detail)) {
            Replay replay = player.begin(old, projectDigest);
            List<Json> requests =
                    old.exchanges().stream().map(Replay.Exchange::request).toList();
            for (int from = 0; from < requests.size(); from += BATCH) {
                List<Json> batch = requests.subList(from, Math.min(requests.size(), from + BATCH));
                List<Json> replies = player.play(Json.object().put("requests", texts(batch)));
                for (int i = 0; i < batch.size(); i++)
                    replay.exchanges().add(new Replay.Exchange(batch.get(i), replies.get(i)));
            }
            return replay;
        }
    }

    /** A replay with the header of another and the first observation. Call it before any request. */
    public Replay begin(Replay like, String projectDigest) {
        Json header = Json.object();
        header.members().putAll(like.header().members());
        header.keys().remove("astray");
        header.put("pocket_replay", Replay.VERSION)
                .put("engine", Packed.version())
                .put("project_digest", projectDigest)
                .put("target", game.options().target());
        return new Replay(header, record(Json.object().put("cmd", "observe")), new ArrayList<>());
    }

    /** The reply, with its {@code state}. */
    public Json record(Json request) {
        return play(Json.object().put("requests", texts(List.of(request)))).get(0);
    }

    /** The replies, up to the first that has a {@code mismatch} with the recorded state. */
    public List<Json> check(List<Replay.Exchange> recorded) {
        return play(Json.object()
                .put(
                        "requests",
                        texts(recorded.stream().map(Replay.Exchange::request).toList()))
                .put(
                        "states",
                        texts(recorded.stream()
                                .map(one -> one.response().require("state"))
                                .toList())));
    }

    @Override
    public void close() {
        if (!game.closed()) game.tool("close playback", id);
    }

    private List<Json> play(Json batch) {
        return game.tool("play back", batch.put("id", id)).items().stream()
                .map(reply -> JsonReader.readStrict("", reply.asString()))
                .toList();
    }

    private static Json texts(List<Json> values) {
        return JsonValues.of(values.stream().map(Json::toString).toList());
    }
}
