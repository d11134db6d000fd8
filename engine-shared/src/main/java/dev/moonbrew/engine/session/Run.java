package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.SettingsReader;
import dev.moonbrew.engine.input.Actions;
import dev.moonbrew.engine.input.Input;
import dev.moonbrew.engine.input.InputFeed;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.save.StartingSaves;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game from its start, with the input held in it and the way back to its present state. */
public final class Run {
    public final Game game;
    public final InputRecord input = new InputRecord();

    public final Backend.Scripts scripts;
    public final Journal journal;
    public final Diagnostics diagnostics = new Diagnostics();
    private final Actions actions;

    /** Starts this very run again. */
    public final Setup setup;

    /** The trace lines that no reply has carried yet. */
    public final List<String> trace = new ArrayList<>();

    @Nullable
    public EventTap tap;

    /** Runs after each tick that a request asked for. */
    public Runnable afterTick = () -> {};

    /** Reads the settings; {@link #start} does the rest. */
    Run(GameFiles files, Setup asked, Platform platform, Backend backend, Consumer<LogRecord> listener) {
        Log log = new Log().listen(diagnostics::hear).listen(listener);
        Long chosen = asked.seed != null ? asked.seed : SettingsReader.defaultSeed(files);
        long seed = chosen != null ? chosen : asked.fallbackSeed;
        game = backend.games().newGame(files, seed, platform, log);
        InputFeed.of(game).record = input;
        actions = Input.of(game).actions;
        journal = new Journal(actions);
        if (asked.scene != null) game.settings.initialScene = asked.scene;
        if (asked.invariants != null) game.settings.invariants = asked.invariants;
        if (asked.trace || !game.settings.invariants.isEmpty()) Trace.of(game).setSink(asked.trace ? trace::add : null);
        if (asked.saves != null) asked.saves.members().forEach((name, data) -> StartingSaves.put(game, name, data));
        setup = asked.fixed(seed, stored());
        tap = asked.tap;
        game.events.observe(new Events.Observer() {
            @Override
            public void observe(int frame, String type, Payload payload) {
                if (tap != null) tap.hear(frame, type, payload);
            }

            @Override
            public boolean wants(String type) {
                return tap != null && tap.wants(type);
            }
        });
        scripts = backend.attach(game);
    }

    void start() {
        scripts.start();
    }

    public Actions actions() {
        return actions;
    }

    public boolean hasKinds() {
        return !game.settings.script.isEmpty();
    }

    /** Runs one tick on the input as it stands. A game that quits in it is shut down. */
    public void tick() {
        scripts.limited(() -> {
            game.tick();
            if (!game.running()) game.shutDown();
        });
        input.clearMomentary();
    }

    /** Runs and notes one tick on recorded input, whatever the devices hold. */
    public void tickOn(InputRecord recorded) {
        journal.tick(recorded);
        InputFeed.of(game).record = recorded;
        try {
            tick();
        } finally {
            InputFeed.of(game).record = input;
        }
        recorded.clearMomentary();
        noteErrors();
    }

    /** A step stops at the tick of an error, so the ticks after it need a request of their own. */
    void noteErrors() {
        boolean refused = Scenes.of(game).takeRefusal() != null;
        if (diagnostics.takeLuaError() != null || refused) journal.close();
    }

    /** Runs work that may enter scripts, such as building a frame, under the tick limit. */
    public void limited(Runnable work) {
        scripts.limited(work);
    }

    /** This game's entries in its storage. */
    public Json stored() {
        return storedIn(game.storage);
    }

    /** This game's entries in any storage. */
    public Json storedIn(Storage storage) {
        Json stored = Json.object();
        try {
            for (String key : storage.keys()) {
                String text =
                        key.startsWith("moonbrew/" + game.settings.saveNamespace + "/") ? storage.read(key) : null;
                if (text != null) stored.put(key, text);
            }
        } catch (GameError expected) {
            // The game hears of a failing storage when it asks for a save.
        }
        return stored;
    }

    /** Throws if the game has stopped on a fault. */
    public void checkFailure() {
        String failure = game.failure();
        if (failure == null) return;
        RequestError error =
                new RequestError(scripts.overLimit() ? "lua_instruction_limit" : RequestError.NO_CODE, failure);
        LogRecord cause = game.log.lastError();
        throw cause != null && cause.message.startsWith(failure) ? error.at(cause) : error;
    }

    /** Throws unless the game can go on. */
    public void checkRunning() {
        checkFailure();
        if (!game.running())
            throw new RequestError(RequestError.NO_CODE, "the game has quit; send reset to start it again");
    }
}
