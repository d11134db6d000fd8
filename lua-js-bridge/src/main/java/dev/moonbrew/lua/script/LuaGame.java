package dev.moonbrew.lua.script;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.lua.api.asset.AssetApi;
import dev.moonbrew.lua.api.audio.AudioApi;
import dev.moonbrew.lua.api.core.ActorApi;
import dev.moonbrew.lua.api.core.ApplicationApi;
import dev.moonbrew.lua.api.core.ComponentApi;
import dev.moonbrew.lua.api.core.EventApi;
import dev.moonbrew.lua.api.core.JsonApi;
import dev.moonbrew.lua.api.core.TransformApi;
import dev.moonbrew.lua.api.draw.CameraApi;
import dev.moonbrew.lua.api.draw.ImageApi;
import dev.moonbrew.lua.api.draw.TextApi;
import dev.moonbrew.lua.api.glm.GlmApi;
import dev.moonbrew.lua.api.input.InputApi;
import dev.moonbrew.lua.api.kinds.LuaKinds;
import dev.moonbrew.lua.api.looper.LooperApi;
import dev.moonbrew.lua.api.particle.ParticleApi;
import dev.moonbrew.lua.api.physics.PhysicsApi;
import dev.moonbrew.lua.api.physics.RigidbodyApi;
import dev.moonbrew.lua.api.save.SaveApi;
import dev.moonbrew.lua.api.scene.SceneApi;
import dev.moonbrew.lua.api.systems.DatabaseApi;
import dev.moonbrew.lua.api.systems.SystemsApi;
import dev.moonbrew.lua.api.tilemap.TilemapApi;
import dev.moonbrew.lua.api.time.TaskApi;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.Hints;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaHalt;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import org.jspecify.annotations.Nullable;

/** A game joined to its Lua state. This is what the page starts and ticks, and what every binding file is given. */
public final class LuaGame {
    /** Real time that the scripts may take in one tick or request. */
    private static final double LIMIT_SECONDS = 5;

    public final Vectors vectors;
    public final ActorHandles actors;
    public final ComponentHandles components;
    public final LuaJson json;
    public final ScriptTypes types;
    public final SystemsApi systems;

    /** Null unless the manifest names a main script. */
    public final @Nullable LuaKinds kinds;

    /** The tick's length, made once for all the callbacks that are given it. */
    public final LuaValue deltaTime;

    /** The globals of a new state, whatever a game has since removed or overwritten. */
    public final LuaValue standardLibrary;

    private final Game game;
    private final Lua lua;
    private final GameHost host;
    private boolean guarding;
    private boolean timedOut;

    private LuaGame(Game game, boolean interpret) {
        this.game = game;
        host = new GameHost(game);
        lua = new Lua(host, interpret);
        standardLibrary = Tables.copy(lua.globals());
        lua.seedRandom(game.seed);
        deltaTime = Values.ofFloat(game.deltaTime());
        vectors = new Vectors(lua.api());
        actors = new ActorHandles(lua.api());
        components = new ComponentHandles(game, lua, actors);
        json = new LuaJson(lua, vectors, actors);
        types = new ScriptTypes(this);
        declareBindings();
        systems = new SystemsApi(this, DatabaseApi.declare(this, new GlmApi(this)));
        kinds = game.settings.script.isEmpty() ? null : new LuaKinds(this);
    }

    private void declareBindings() {
        ActorApi.declare(this);
        ComponentApi.declare(this);
        TransformApi.declare(this);
        RigidbodyApi.declare(this);
        PhysicsApi.declare(this);
        ParticleApi.declare(this);
        TilemapApi.declare(this);
        ApplicationApi.declare(this);
        SceneApi.declare(this);
        InputApi.declare(this);
        EventApi.declare(this);
        JsonApi.declare(this);
        SaveApi.declare(this);
        ImageApi.declare(this);
        TextApi.declare(this);
        CameraApi.declare(this);
        AudioApi.declare(this);
        AssetApi.declare(this);
        LooperApi.declare(this);
        TaskApi.declare(this);
    }

    /**
     * Reads the settings and declares the API, but runs no script.
     *
     * @throws GameError for a bad settings file
     */
    public static LuaGame create(GameFiles files, long seed, Platform platform, Log log, boolean interpret) {
        BrowserDecimals.install();
        return new LuaGame(GameFactory.withAllFeatures().newGame(files, seed, platform, log), interpret);
    }

    /** Declares the API for a game that has not started. Call {@link #prepare} before making the game. */
    public static LuaGame join(Game game, boolean interpret) {
        return new LuaGame(game, interpret);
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

    public Game game() {
        return game;
    }

    public Lua lua() {
        return lua;
    }

    public Api api() {
        return lua.api();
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
        } catch (LuaHalt halt) {
            stop(halt.where());
        } finally {
            guarding = false;
            host.flush();
        }
    }

    /** Runs a callback of that owner, usually an actor's name. A Lua error is logged and ends only the callback. */
    public void callback(String owner, Runnable action) {
        try {
            guarded(action);
        } catch (LuaError error) {
            report(owner, error);
        }
    }

    /** Logs a script's error as {@code owner : message}. */
    public void report(String owner, LuaError error) {
        log(
                LogRecord.Level.ERROR,
                "lua",
                owner + " : " + error.getMessage() + Hints.forError(error.getMessage(), lua.api()),
                error);
    }

    public void log(LogRecord.Level level, String category, String message, LuaError cause) {
        game.log.add(level, category, message, cause.file(), cause.line(), cause.traceback());
    }

    private void stop(LuaError where) {
        if (host.exited()) {
            game.quit();
        } else {
            timedOut = true;
            log(LogRecord.Level.ERROR, "lua", where.getMessage(), where);
            game.fail(where.getMessage());
        }
    }
}
