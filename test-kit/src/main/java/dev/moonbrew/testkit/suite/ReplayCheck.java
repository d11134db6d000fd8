package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sends a replay's requests again and compares the replies. */
public final class ReplayCheck {
    private static final int BATCH = 50;

    private ReplayCheck() {}

    /** The options that start a game as the replay's began. */
    public static StartOptions options(Replay replay, StartOptions base) {
        return base.seed(replay.seed()).saves(replay.saves());
    }

    /** Returns the protocol's verdict. The game must be at frame 0, started with {@link #options}. */
    public static Json verify(Replay replay, GameDriver game, GameFolder folder) {
        Json verdict = compare(replay, game.withoutReplay());
        verdict.put(
                "project_changed",
                !Json.of(folder.digest()).equals(replay.header().get("project_digest")));
        return verdict;
    }

    private static Json compare(Replay replay, GameDriver game) {
        Json reply = game.send(Json.object().put("cmd", "observe"));
        Optional<Json> diverged = divergence(0, "initial", replay.initial(), reply);
        List<Replay.Exchange> all = replay.exchanges();
        for (int from = 0; from < all.size() && diverged.isEmpty(); from += BATCH) {
            List<Replay.Exchange> batch = all.subList(from, Math.min(all.size(), from + BATCH));
            List<Json> replies =
                    game.sendAll(batch.stream().map(Replay.Exchange::request).toList(), false);
            for (int i = 0; i < batch.size() && diverged.isEmpty(); i++) {
                reply = replies.get(i);
                Json command = batch.get(i).request().get("cmd");
                String name = command != null && command.is(Json.Kind.STRING) ? command.asString() : "";
                diverged = divergence(from + i + 1, name, batch.get(i).response(), reply);
            }
        }
        return diverged.orElse(Json.object()
                .put("ok", true)
                .put("protocol", Protocol.VERSION)
                .put("records", all.size())
                .put("frame", frameOf(reply)));
    }

    private static Optional<Json> divergence(int record, String command, Json expected, Json reply) {
        return Difference.between(Replay.comparable(expected), Replay.comparable(reply))
                .map(difference -> {
                    String error = "tick " + frameOf(reply) + ": record " + record + " (" + command + ") differs at "
                            + difference.path() + actorAt(difference.path(), expected) + ": expected "
                            + Difference.show(difference.expected()) + ", actual "
                            + Difference.show(difference.actual());
                    return Json.object()
                            .put("ok", false)
                            .put("code", "replay_diverged")
                            .put(
                                    "error",
                                    reply.has("error")
                                            ? error + "; "
                                                    + reply.require("error").asString()
                                            : error)
                            .put("record", record)
                            .put("command", command)
                            .put("frame", frameOf(reply))
                            .put("path", difference.path())
                            .put("expected", Objects.requireNonNullElse(difference.expected(), Json.NULL))
                            .put("actual", Objects.requireNonNullElse(difference.actual(), Json.NULL));
                });
    }

    /** Names the actor that a pointer leads into, since its index says little. */
    private static String actorAt(String path, Json expected) {
        Matcher index = Pattern.compile("^/(actors|entities)/(\\d+)/").matcher(path);
        if (!index.find()) return "";
        return " ("
                + expected.require(index.group(1))
                        .items()
                        .get(Integer.parseInt(index.group(2)))
                        .get("name") + ")";
    }

    private static Json frameOf(Json reply) {
        return Objects.requireNonNullElse(reply.get("frame"), Json.of(0));
    }
}
