package dev.moonbrew.engine.replay;

import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.protocol.Protocol;
import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.session.Reloads;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.session.Session;
import dev.moonbrew.engine.session.Setup;
import dev.moonbrew.engine.state.LookWriter;
import dev.moonbrew.engine.state.Mismatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays requests on a second, unseen copy of a game, and looks at all of its state after each tick. Replays are both
 * recorded and checked here, so the game that someone plays pays only for its {@link Journal}, and is never disturbed.
 */
public final class Playback {
    /** Stands in a record for a tick that was not looked at. */
    private static final Json SKIPPED = Json.of(0);

    /** With {@link #thinning}, looks come half as often each time that this many more values have been read. */
    private static final double WORK = 5e6;

    private static final int MAX_HALVINGS = 10;

    /** Whether a long or crowded play is looked at less and less often, so that a player need not wait for it. */
    public boolean thinning;

    private final Session session;
    private final Protocol protocol;
    private final LookWriter writer;

    private @Nullable GameState state;
    private Json looks = Json.array();
    private @Nullable Json expected;
    private @Nullable Json mismatch;
    private double work;
    private int unseen;

    /**
     * @param detail the bytes a tick that a long record may spend on naming what differs
     * @param headless false for a play that began in a page, which scripts can tell from a tool's
     */
    public Playback(GameFiles files, Backend backend, long seed, Json saves, int detail, boolean headless) {
        writer = new LookWriter(detail);
        session = new Session(files, backend, null, record -> {});
        session.onRun = this::watch;
        session.surround = platform -> new WatchedPlatform(platform, headless, this::note);
        protocol = new Protocol(session, new Reloads(session));
        protocol.limitsRequests = headless;
        Setup setup = new Setup();
        setup.seed = seed;
        setup.storage = saves;
        session.start(setup);
    }

    /** A digest of a game as it stands, but for its events and its picture. No script runs. */
    public static String digestOf(Run run) {
        GameState now = new GameState(run);
        now.look(false);
        return now.tree.digest();
    }

    /** {@link #digestOf} the copy, or "" if it did not start. */
    public String digest() {
        Run run = session.run();
        return run == null ? "" : digestOf(run);
    }

    /** Returns the reply, with the looks as its {@code state}. */
    public Json record(Json request) {
        expected = null;
        return play(request).put("state", looks);
    }

    /** Returns the reply, with a {@code mismatch} if a look differed from those recorded. */
    public Json check(Json request, Json recorded) {
        expected = recorded;
        Json reply = play(request);
        return mismatch == null ? reply : reply.put("mismatch", mismatch);
    }

    private Json play(Json request) {
        looks = Json.array();
        Json undrawn = Json.object();
        undrawn.members().putAll(request.members());
        undrawn.keys().removeAll(List.of("image", "id"));
        String[] reply = {""};
        protocol.handle(undrawn.toString(), answer -> reply[0] = answer);
        if (looks.items().isEmpty() && session.run() != null) look(true);
        Json parsed = JsonReader.readStrict("", reply[0]);
        parsed.keys().removeAll(List.of("diagnostics", "diagnostics_dropped"));
        return parsed;
    }

    private void watch(Run run) {
        GameState watched = new GameState(run);
        state = watched;
        run.game.events.observe(watched);
        run.afterTick = () -> look(!thinning || ++unseen >= 1 << Math.min(MAX_HALVINGS, (int) (work / WORK)));
    }

    private void note(String what, Json value) {
        if (state != null) state.event(what).set(value);
    }

    /** A value that is left out for being the usual one is still shown. */
    private static Json spelt(Json value, Run run, String path) {
        return value.is(Json.Kind.NULL) ? GameState.usualAt(run, path) : value;
    }

    private void look(boolean due) {
        GameState watched = state;
        Run run = session.run();
        if (watched == null || run == null) return;
        Json recorded = expected;
        int index = looks.items().size();
        if (recorded != null) {
            looks.add(SKIPPED);
            if (mismatch != null || index >= recorded.items().size()) return;
            if (!recorded.items().get(index).is(Json.Kind.ARRAY)) return;
            watched.look(true);
            Mismatch found = Mismatch.find(watched.tree, recorded.items().get(index));
            if (found == null) return;
            mismatch = Json.object()
                    .put("frame", run.game.frame())
                    .put("path", found.path())
                    .put("expected", spelt(found.expected(), run, found.path()))
                    .put("actual", spelt(found.actual(), run, found.path()));
        } else if (due) {
            unseen = 0;
            watched.look(true);
            work += watched.tree.size();
            looks.add(writer.write(watched.tree));
        } else {
            looks.add(SKIPPED);
        }
    }
}
