package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.ReplayPlayer;
import dev.moonbrew.testkit.StartOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sends a replay's requests again, and compares the replies and, from version 2 on, the state after each tick. */
public final class ReplayCheck {
    /** How far a number may be from that in a replay of version 1, whose engine left the last bits to the browser. */
    private static final double FIRST_TOLERANCE = 1e-6;

    private ReplayCheck() {}

    /** The options that start a game as the replay's began. */
    public static StartOptions options(Replay replay, StartOptions base) {
        return base.seed(replay.seed()).saves(replay.saves());
    }

    /**
     * Returns the protocol's verdict. The game must be at frame 0, started with {@link #options}. It is left at the end
     * of the replay, or where that first differs.
     */
    public static Json verify(Replay replay, GameDriver game, GameFolder folder) {
        game.withoutReplay();
        Json verdict = compare(replay, game);
        if (replay.version() > 1) {
            follow(replay, game, verdict);
        } else if (!Jsons.ok(verdict)) {
            // Requests go in batches, so the game has run on.
            game.takeLog();
            game.send(Jsons.brief("reset")
                    .put("seed", Jsons.unsigned(replay.seed()))
                    .put("storage", Objects.requireNonNullElse(replay.header().get("saves"), Json.object())));
            follow(replay, game, verdict);
        }
        Json digest = replay.header().get("project_digest");
        if (digest != null)
            verdict.put("project_changed", !Json.of(folder.digest()).equals(digest));
        if (replay.header().has("astray")) {
            verdict.put(
                    "warning",
                    "when this was recorded, playing its input again did not end as the play had; "
                            + "did files change, or does the game change state in game.draw?");
        }
        return verdict;
    }

    /** From version 2 on, this plays on a copy, so the game may be in any state. */
    static Json compare(Replay replay, GameDriver game) {
        if (replay.version() == 1) {
            return compare(
                    replay,
                    batch -> game.sendAll(
                            batch.stream().map(Replay.Exchange::request).toList(), false));
        }
        try (ReplayPlayer copy = new ReplayPlayer(game, replay, 0)) {
            return compare(replay, copy::check);
        }
    }

    private static Json compare(Replay replay, Function<List<Replay.Exchange>, List<Json>> player) {
        List<Replay.Exchange> all = new ArrayList<>(replay.exchanges());
        all.add(0, new Replay.Exchange(Json.object().put("cmd", "observe"), replay.initial()));
        Json reply = Json.object();
        for (int record = 0; record < all.size(); ) {
            int end = record == 0 ? 1 : Math.min(all.size(), record + ReplayPlayer.BATCH);
            for (Json next : player.apply(all.subList(record, end))) {
                reply = next;
                Optional<Json> diverged = divergence(replay.version(), record, all.get(record), reply);
                if (diverged.isPresent()) return diverged.get();
                record++;
            }
        }
        return Json.object()
                .put("ok", true)
                .put("protocol", Protocol.VERSION)
                .put("records", replay.exchanges().size())
                .put("frame", frameOf(reply));
    }

    /** Brings the game itself to the verdict's tick, for its log and its picture. */
    private static void follow(Replay replay, GameDriver game, Json verdict) {
        int records = Jsons.integer(verdict, Jsons.ok(verdict) ? "records" : "record");
        List<Json> requests = new ArrayList<>();
        int frame = 0;
        for (Replay.Exchange exchange : replay.exchanges().subList(0, records)) {
            Json request = Jsons.copy(exchange.request());
            request.keys().remove("image");
            if (!Jsons.ok(verdict) && requests.size() == records - 1) {
                int left = Jsons.integer(verdict, "frame") - frame;
                for (String length : List.of("frames", "max_frames")) {
                    if (request.has(length) && left > 0) request.put(length, left);
                }
            }
            requests.add(request);
            frame = frameOf(exchange.response()).asInt(0, Integer.MAX_VALUE);
        }
        for (int from = 0; from < records; from += ReplayPlayer.BATCH)
            game.sendAll(requests.subList(from, Math.min(records, from + ReplayPlayer.BATCH)), false);
    }

    private static Optional<Json> divergence(int version, int record, Replay.Exchange recorded, Json reply) {
        Json command = recorded.request().get("cmd");
        String name =
                record == 0 ? "initial" : command != null && command.is(Json.Kind.STRING) ? command.asString() : "";
        Json mismatch = reply.get("mismatch");
        Json expected = Replay.comparable(recorded.response());
        expected.keys().remove("state");
        Optional<Difference> found;
        if (mismatch != null) {
            found = Optional.of(new Difference(
                    Jsons.text(mismatch, "path"), present(mismatch, "expected"), present(mismatch, "actual")));
        } else if (version == 1) {
            found = Difference.within(FIRST_TOLERANCE, expected, Replay.comparable(reply));
        } else {
            // The state holds all that a script can add, so a further member is one that a later engine shows.
            found = Difference.lacking(expected, reply);
        }
        Json frame = frameOf(mismatch != null ? mismatch : reply);
        return found.map(difference -> {
            String place = difference.path().isEmpty()
                    ? "in a value that the file had no room to keep, so here are the digests"
                    : "at " + difference.path() + (mismatch == null ? actorAt(difference.path(), expected) : "");
            String error = "tick " + frame + ": record " + record + " (" + name + ") differs " + place + ": expected "
                    + Difference.show(difference.expected()) + ", actual " + Difference.show(difference.actual());
            if (reply.has("error")) error += "; " + Jsons.text(reply, "error");
            else if (version == 1) error += "; " + Migration.ADVICE;
            return Json.object()
                    .put("ok", false)
                    .put("code", "replay_diverged")
                    .put("error", error)
                    .put("record", record)
                    .put("command", name)
                    .put("frame", frame)
                    .put("path", difference.path())
                    .put("expected", Objects.requireNonNullElse(difference.expected(), Json.NULL))
                    .put("actual", Objects.requireNonNullElse(difference.actual(), Json.NULL));
        });
    }

    private static @Nullable Json present(Json mismatch, String member) {
        return mismatch.require(member).is(Json.Kind.NULL) ? null : mismatch.require(member);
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
