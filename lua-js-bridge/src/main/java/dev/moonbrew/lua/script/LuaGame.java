package dev.moonbrew.lua.script;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Hints;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaHalt;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;

/** A game joined to its Lua state. This is what the page starts and ticks, and what every binding file is given. */
public final class LuaGame {
    /** Real time that the scripts may take in one tick or request. */
    private static final double LIMIT_SECONDS = 5;

    public final Vectors vectors;
    public final ActorHandles actors;
    public final ComponentHandles components;
    public final LuaJson json;
    public final ScriptTypes types;

    /** The globals of a new state, whatever a game has since removed or overwritten. */
    public final LuaValue standardLibrary;

    /** Each runs after scripts have been swapped in. */
    public final List<Runnable> reloadListeners = new ArrayList<>();

    public final List<UnitFiles> unitFiles = new ArrayList<>();
    public final List<MessageWriter> messageWriters = new ArrayList<>();

    private final Api api;
    private final Game game;
    private final Lua lua;
    private final GameHost host;
    private LuaValue deltaTime;
    private double deltaTimeRate = 1;
    private boolean guarding;
    private boolean timedOut;

    /** Declares the API for a game that has not started. Call {@link #prepare} before making the game. */
    public LuaGame(Game game, boolean interpret, List<LuaFeature> features) {
        this.game = game;
        host = new GameHost(game);
        lua = new Lua(host, interpret);
        api = new Api(lua, game);
        game.limit.check = cause -> {
            if (guarding) {
                lua.haltIfOverdue(cause);
            }
        };
        standardLibrary = Tables.copy(lua.globals());
        lua.seedRandom(game.seed);
        deltaTime = Values.ofFloat(game.deltaTime());
        vectors = new Vectors(api);
        actors = new ActorHandles(api);
        components = new ComponentHandles(game, lua, api, actors);
        json = new LuaJson(lua, vectors, actors);
        types = new ScriptTypes(this);
        features.forEach(feature -> feature.declare(this));
        OwnNames.giveWay(this);
    }

    /** Readies the engine for running in a browser. */
    public static void prepare() {
        BrowserDecimals.install();
    }

    /**
     * Runs the scripts and wakes the first scene.
     *
     * @throws GameError when the game cannot begin
     */
    public void start() {
        guarded(() -> game.start(types));
        String failure = game.failure();
        if (failure != null) {
            throw new GameError(failure);
        }
    }

    /** The game's seconds in this tick, made once for all the callbacks that are given them. */
    public LuaValue deltaTime() {
        if (deltaTimeRate != game.pace.rate()) {
            deltaTimeRate = game.pace.rate();
            deltaTime = Values.ofFloat(game.scaledDeltaTime());
        }
        return deltaTime;
    }

    public Game game() {
        return game;
    }

    public Lua lua() {
        return lua;
    }

    public Api api() {
        return api;
    }

    /** Whether the game was stopped because its scripts ran past the time limit. */
    public boolean timedOut() {
        return timedOut;
    }

    /** Runs code that may call Lua under the time limit, which stops the game when passed. Calls may nest. */
    public void guarded(Runnable action) {
        if (guarding) {
            action.run();
            return;
        }
        guarding = true;
        lua.limitTime(LIMIT_SECONDS);
        try {
            action.run();
            lua.storeFiles();
        } catch (LuaHalt halt) {
            stop(halt.where());
        } finally {
            guarding = false;
            host.flush();
        }
    }

    /** Runs a callback of that owner, usually an actor's name. A Lua error is logged and ends only the callback, which then gives false. */
    public boolean callback(String owner, Runnable action) {
        try {
            guarded(action);
            return true;
        } catch (LuaError error) {
            report(owner, error);
            return false;
        }
    }

    /** Logs a script's error as {@code owner : message}. */
    public void report(String owner, LuaError error) {
        log(
                LogRecord.Level.ERROR,
                "lua",
                owner + " : " + error.getMessage() + Hints.forError(error.getMessage(), api),
                error);
    }

    /** Logs a refusal that came later than the call which caused it, at that call's {@link Lua#where}. */
    public void reportAt(String place, String owner, GameError refusal) {
        int colon = place.lastIndexOf(':');
        game.log.add(
                LogRecord.Level.ERROR,
                "lua",
                owner + " : " + place + ": " + refusal.getMessage(),
                place.substring(0, Math.max(0, colon)),
                colon < 0 ? 0 : Integer.parseInt(place.substring(colon + 1)),
                "");
    }

    public void log(LogRecord.Level level, String category, String message, LuaError cause) {
        game.log.add(level, category, message, cause.file(), cause.line(), cause.traceback());
    }

    private void stop(LuaError where) {
        if (host.exited()) {
            lua.storeFiles();
            game.quit();
        } else {
            timedOut = true;
            log(LogRecord.Level.ERROR, "lua", where.getMessage(), where);
            game.fail(where.getMessage());
        }
    }
}
