package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.GameError;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.input.InputRecord;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game from its start, with the input held in it and the way back to its present state. */
public final class Run {
    public final Game game;
    public final InputRecord input = new InputRecord();

    final Backend.Scripts scripts;
    final Journal journal = new Journal();
    final Diagnostics diagnostics = new Diagnostics();

    /** Starts this very run again. */
    final Setup setup;

    /** The trace lines that no reply has carried yet. */
    final List<String> trace = new ArrayList<>();

    @Nullable
    EventTap tap;

    /** Reads the settings; {@link #start} does the rest. */
    Run(GameFiles files, Setup asked, Storage storage, Backend backend, Consumer<LogRecord> listener) {
        Log log = new Log().listen(diagnostics::hear).listen(listener);
        long seed = asked.seed != null ? asked.seed : KindHooks.defaultSeed(files);
        game = new Game(files, seed, backend.platform(storage), log);
        if (asked.scene != null) game.settings.initialScene = asked.scene;
        KindHooks.prepare(game, asked, trace::add);
        setup = asked.fixed(seed, stored());
        tap = asked.tap;
        game.events.observe((frame, type, payload) -> {
            if (tap != null) tap.hear(frame, type, payload);
        });
        scripts = backend.attach(game);
    }

    void start() {
        scripts.start();
    }

    /** Runs one tick on the input as it stands. A game that quits in it is shut down. */
    void tick() {
        scripts.limited(() -> {
            game.tick(input);
            if (!game.running()) game.shutDown();
        });
        input.clearMomentary();
    }

    /** Runs work that may enter scripts, such as building a frame, under the tick limit. */
    public void limited(Runnable work) {
        scripts.limited(work);
    }

    /** This game's entries in its storage. */
    public Json stored() {
        Json stored = Json.object();
        try {
            for (String key : game.storage.keys()) {
                String text =
                        key.startsWith("moonbrew/" + game.settings.saveNamespace + "/") ? game.storage.read(key) : null;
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
        if (failure != null)
            throw new RequestError(scripts.overLimit() ? "lua_instruction_limit" : RequestError.NO_CODE, failure);
    }

    /** Throws unless the game can go on. */
    void checkRunning() {
        checkFailure();
        if (!game.running())
            throw new RequestError(RequestError.NO_CODE, "the game has quit; send reset to start it again");
    }
}
