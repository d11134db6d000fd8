package dev.moonbrew.engine.session;

import dev.moonbrew.engine.MemoryStorage;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A game across its restarts. The protocol and a page's frame loop both drive it. */
public final class Session {
    /** Stands in every reply. */
    public static final int PROTOCOL_VERSION = 2;

    /** Steps are cut to this, so that whoever plays a history can pause often. */
    private static final int HISTORY_STEP = 60;

    /** Meets each run before its scripts start. */
    public Consumer<Run> onRun = run -> {};

    /** Gives each run that {@link #replaceRun} begins its surroundings, from the backend's. */
    public UnaryOperator<Platform> surround = platform -> platform;

    public final GameFiles files;
    public final Backend backend;

    public final Consumer<LogRecord> listener;
    public final @Nullable Storage lasting;
    public final List<Events.Observer> observers = new ArrayList<>();
    private Storage storage;
    private @Nullable Long seed;
    private @Nullable Run run;
    private @Nullable RequestError startError;

    /** @param lasting where saves outlive the page, or null to keep them in memory */
    public Session(GameFiles files, Backend backend, @Nullable Storage lasting, Consumer<LogRecord> listener) {
        this.files = files;
        this.backend = backend;
        this.lasting = lasting;
        this.listener = listener;
        storage = lasting == null ? new MemoryStorage() : lasting;
    }

    /** Hears the events of this run and all later ones. Call it before the first start. */
    public void observe(Events.Observer observer) {
        observers.add(observer);
    }

    /** Ends any run and begins one. Returns the error reply if that fails, and otherwise null. */
    public @Nullable Json start(Setup setup) {
        close();
        startError = replaceRun(setup);
        return startError == null ? null : startError.reply.put("frame", 0).put("requires_reset", true);
    }

    /** Begins a run, which takes over only if it starts. Returns why it did not, or null. */
    public @Nullable RequestError replaceRun(Setup setup) {
        if (setup.seed == null) setup.seed = seed;
        if (setup.storage != null || setup.saves != null) {
            // Saves that a test supplies, or that a checkpoint rewinds, never replace a player's.
            storage = new MemoryStorage();
            if (setup.storage != null)
                setup.storage.members().forEach((key, text) -> storage.write(key, text.asString()));
        } else if (lasting != null) {
            storage = lasting;
        }
        backend.starting();
        try {
            takeOver(begin(setup, surround.apply(backend.platform(storage)), listener, next -> {
                seed = next.game.seed;
                for (Events.Observer observer : observers) next.game.events.observe(observer);
                onRun.accept(next);
            }));
            return null;
        } catch (RequestError e) {
            return e;
        }
    }

    /**
     * Starts a run beside the current one, which goes on until {@link #takeOver}.
     *
     * @param meet is given the run before its scripts start
     * @throws RequestError if it does not start
     */
    public Run begin(Setup setup, Platform platform, Consumer<LogRecord> hearer, Consumer<Run> meet) {
        Run next;
        try {
            next = new Run(files, setup, platform, backend, hearer);
        } catch (GameError e) {
            throw startError(RequestError.NO_CODE, e, null);
        }
        meet.accept(next);
        try {
            next.start();
        } catch (GameError e) {
            throw startError(
                    next.scripts.overLimit() ? "lua_instruction_limit" : RequestError.NO_CODE,
                    e,
                    next.game.log.lastError());
        }
        return next;
    }

    /** Makes that run the current one. */
    public void takeOver(Run next) {
        close();
        run = next;
        backend.started(next.game);
    }

    private static RequestError startError(String code, GameError cause, @Nullable LogRecord lastLogged) {
        RequestError error = new RequestError(code, cause.getMessage());
        if (lastLogged != null && lastLogged.message.startsWith(cause.getMessage())) error.at(lastLogged);
        if (cause instanceof ProjectError at)
            error.reply.put("file", at.file).put("line", at.line).put("column", at.column);
        return error;
    }

    /** The current run; null after a failed start. */
    public @Nullable Run run() {
        return run;
    }

    public Run requireRun() {
        if (run != null) return run;
        throw startError != null
                ? startError
                : new RequestError(RequestError.NO_CODE, "the game has ended; send reset to start it again");
    }

    /** Runs a tick on what the input devices have put in the run's record, and notes it in the journal. */
    public void play() {
        Run current = run;
        if (current == null || !current.game.running()) return;
        current.journal.played(current.input);
        current.tick();
        current.noteErrors();
    }

    /** The seed, the saves and the request lines that repeat this run, or its start if the journal is {@code full}; or else an {@code error}. */
    public Json history() {
        Run current = run;
        String gap = current == null ? "the game is not running" : current.journal.gap();
        if (current == null || gap != null) return Json.object().put("error", String.valueOf(gap));
        Json requests = Json.array();
        Setup setup = current.setup;
        Json saves = setup.storage == null ? Json.object() : setup.storage;
        List<Json> all = current.journal.snapshot(HISTORY_STEP);
        if (setup.scene != null || setup.invariants != null) {
            Json reset = Json.object().put("cmd", "reset").put("storage", saves);
            if (setup.scene != null) reset.put("scene", setup.scene);
            if (setup.invariants != null) reset.put("invariants", Arguments.array(setup.invariants));
            all.add(0, reset);
        }
        for (Json request : all) {
            if (!request.has("select")) request.put("select", Json.object().put("limit", 0));
            requests.add(Json.of(request.toString()));
        }
        return Json.object()
                .put("seed", Arguments.unsignedText(current.game.seed))
                .put("saves", saves)
                .put("headless", current.game.platform.headless())
                .put("full", current.journal.full())
                .put("requests", requests);
    }

    /** Ends the run as a player's leaving would, with each component's {@code OnDestroy}. */
    public void shutDown() {
        Run current = run;
        if (current != null && current.game.running()) current.scripts.limited(current.game::shutDown);
    }

    private void close() {

        run = null;
        startError = null;
    }
}
