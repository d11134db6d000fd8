package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.ErrorPolicy;
import dev.moonbrew.engine.kinds.Kind;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.KindScripts;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.HookPath;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kinds written in Lua: finds and calls their callbacks, and declares the globals of a game with a main script. */
public final class LuaKinds implements KindScripts {
    private final MainScript main;

    final LuaGame host;
    final Kinds kinds;
    final UserClass<KindEntity> entity;

    private final Game game;
    private final ErrorPolicy errors;
    private final Lua lua;
    private final LuaValue globals;
    private final LuaValue engine;
    private final Key kindsKey = new Key("kinds");
    private final Key gameKey = new Key("game");
    private final Key tickKey = new Key("tick");
    private final Key updateKey = new Key("update");
    private final Key[] hooks = {new Key("init"), updateKey, new Key("on_touch"), new Key("on_despawn")};
    private final Key[] gameHooks = {hooks[0], hooks[1], new Key("draw")};

    /** How many callbacks have ended in an error. */
    private int failures;

    /** The pace that {@code engine.dt} was last set for. */
    private double shownRate = 1;

    /** The prepared forms of a kind's name. */
    private static final class Names {
        final Key key;
        final HookPath update;

        Names(Key key, HookPath update) {
            this.key = key;
            this.update = update;
        }
    }

    public static void declare(LuaGame host) {
        if (!host.game().settings.script.isEmpty()) {
            new LuaKinds(host).declareModules();
        }
    }

    private LuaKinds(LuaGame host) {
        this.host = host;
        game = host.game();
        lua = host.lua();
        globals = lua.globals();
        kinds = Kinds.of(game);
        errors = kinds.errors;
        main = new MainScript(host);
        entity = host.api().userClass("Entity", "Anything in the scene. An entity is always the same value.");
        engine = declareEngine(host.api().module("engine", "Facts about the run."));
        if (game.settings.splitMixRandom) {
            lua.useSplitMixSeeding();
            lua.seedRandom(game.seed);
        }
        host.api().module("game", "Put the callbacks init, update and draw here.");
        host.api().module("kinds", "Put a table for each kind here, with init, update, on_touch and on_despawn.");
    }

    private void declareModules() {
        kinds.setScripts(this);
        declareChecks(host.api().globals());
        EntityApi.declare(this);
        BodyApi.declare(this);
        KindSceneApi.declare(this);
        KindCameraApi.declare(this);
        KindInputApi.declare(this);
        KindSaveApi.declare(this);
        HudApi.declare(this);
        MapApi.declare(this);
    }

    @Override
    public void runMain() {
        main.run();
    }

    @Override
    public void beginTick(int tick) {
        tickKey.set(engine, Values.ofInteger(tick));
        if (shownRate != game.pace.rate()) {
            shownRate = game.pace.rate();
            Tables.set(engine, "dt", host.deltaTime());
        }
    }

    @Override
    public boolean defines(Kind kind) {
        return tableOf(kind) != null;
    }

    @Override
    public boolean handles(Kind kind, Hook hook) {
        return callback(kind, hook) != null;
    }

    @Override
    public void call(Hook hook, KindEntity kindEntity, @Nullable KindEntity other) {
        LuaValue function = callback(kindEntity.kind, hook);
        if (function != null) {
            int before = failures;
            run(kindEntity.entity.name, function, value(kindEntity), value(other));
            if (hook == Hook.INIT && failures != before) {
                host.game().noteUnfinished("kinds." + kindEntity.kind.name + ".init");
            }
        }
    }

    @Override
    public void update(KindEntity kindEntity) {
        errors.enter();
        try {
            lua.callHook(updateOf(kindEntity.kind), valueOf(kindEntity));
        } catch (LuaError error) {
            failed(kindEntity.entity.name, error);
        } finally {
            errors.leave();
        }
    }

    @Override
    public Mirror newMirror() {
        return new KindMirror(this);
    }

    @Override
    public void call(GameHook hook) {
        LuaValue table = gameKey.get(globals);
        LuaValue function = table != null && Values.isTable(table) ? gameHooks[hook.ordinal()].find(table) : null;
        if (function == null) {
            return;
        }
        if (hook != GameHook.DRAW) {
            int before = failures;
            run("game", function, null, null);
            if (hook == GameHook.INIT && failures != before) {
                host.game().noteUnfinished("game.init");
            }
            return;
        }
        lua.swapRandom();
        try {
            host.guarded(() -> run("game", function, null, null));
        } finally {
            lua.swapRandom();
        }
    }

    @Override
    public Object newState() {
        return new LuaRef(lua.newTable());
    }

    @Override
    public void stateChanged(KindEntity kindEntity) {
        if (kindEntity.handle instanceof LuaRef known) entity.hold(known.value, stateOf(kindEntity));
    }

    static @Nullable LuaValue stateOf(KindEntity kindEntity) {
        return kindEntity.state() instanceof LuaRef state ? state.value : null;
    }

    @Override
    public Json describe(Object state) {
        return TraceValues.toJson(((LuaRef) state).value);
    }

    /** The entity's one Lua value; nil for null. */
    public @Nullable LuaValue value(@Nullable KindEntity kindEntity) {
        return kindEntity == null ? null : valueOf(kindEntity);
    }

    private LuaValue valueOf(KindEntity kindEntity) {
        if (kindEntity.handle instanceof LuaRef known) {
            return known.value;
        }
        LuaValue made = entity.wrap(kindEntity);
        kindEntity.handle = new LuaRef(made);
        stateChanged(kindEntity);
        return made;
    }

    LuaValue list(List<KindEntity> kindEntities) {
        LuaValue table = lua.newTable();
        for (int i = 0; i < kindEntities.size(); i++) {
            Tables.set(table, i + 1, value(kindEntities.get(i)));
        }
        return table;
    }

    LuaValue strings(List<String> texts) {
        LuaValue table = lua.newTable();
        texts.forEach(text -> Tables.append(table, Values.of(text)));
        return table;
    }

    LuaValue numbers(double... numbers) {
        LuaValue table = lua.newTable();
        for (double number : numbers) {
            Tables.append(table, Values.ofFloat(number));
        }
        return table;
    }

    HookPath updateOf(Kind kind) {
        return namesOf(kind).update;
    }

    private Names namesOf(Kind kind) {
        if (kind.key == null) {
            Key key = new Key(kind.name);
            kind.key = new Names(key, lua.newHookPath(kindsKey, key, updateKey));
        }
        return (Names) kind.key;
    }

    private @Nullable LuaValue tableOf(Kind kind) {
        LuaValue all = kindsKey.get(globals);
        LuaValue table = all != null && Values.isTable(all) ? namesOf(kind).key.find(all) : null;
        return Values.isTable(table) ? table : null;
    }

    private @Nullable LuaValue callback(Kind kind, Hook hook) {
        LuaValue table = tableOf(kind);
        return table == null ? null : hooks[hook.ordinal()].find(table);
    }

    private @Nullable LuaValue run(
            String owner, LuaValue function, @Nullable LuaValue first, @Nullable LuaValue second) {
        errors.enter();
        try {
            return first == null
                    ? lua.call(function)
                    : second == null ? lua.call(function, first) : lua.call(function, first, second);
        } catch (LuaError error) {
            failed(owner, error);
            return null;
        } finally {
            errors.leave();
        }
    }

    void failed(String owner, LuaError error) {
        failures++;
        errors.failed(owner, error, () -> host.report(owner, error));
    }

    private LuaValue declareEngine(Module module) {
        Settings settings = game.settings;
        module.field("tick", INTEGER, "0 in game.init, then 1 in the first tick.", Values.ofInteger(0));
        module.field("dt", NUMBER, "The game's seconds in this tick.", host.deltaTime());
        module.field("width", INTEGER, "Of the screen, in pixels.", Values.ofInteger(settings.width));
        module.field("height", INTEGER, "Of the screen, in pixels.", Values.ofInteger(settings.height));
        module.field("headless", BOOLEAN, "Whether a tool is running the game.", Values.of(game.platform.headless()));
        module.field("name", STRING, "The name that saves are kept under.", Values.of(settings.saveNamespace));
        module.field("title", STRING, "The game's title.", Values.of(settings.title));
        module.field("api", INTEGER, "The level of this API that the game asked for.", Values.ofInteger(settings.api));
        return module.table();
    }

    private void declareChecks(Module module) {
        module.function("trace")
                .doc("Adds an event to the trace, where scenarios can count it.")
                .param("name", STRING)
                .optional("fields", TABLE, "Named values, copied now.")
                .writes()
                .body(call -> {
                    LuaValue fields = call.has(2) ? call.value(2) : null;
                    if (fields != null && TraceValues.isList(fields)) {
                        throw new GameError("a trace event's fields must have names, as in {hp = 3}");
                    }
                    if (kinds.trace.wants(call.string(1))) {
                        kinds.trace.event(call.string(1), fields == null ? Json.object() : TraceValues.toJson(fields));
                    }
                });
        module.function("invariant")
                .doc("Registers a check. It runs after every tick if the manifest or the scenario lists it.")
                .param("name", STRING)
                .param("check", FUNCTION, "Returns a true value while all is well.")
                .body(call -> {
                    String name = call.string(1);
                    LuaValue check = call.required(2);
                    kinds.trace.invariants.register(
                            name, () -> Values.truthy(run(name, check, null, null)) || game.failure() != null);
                });
        List.of("world", "volume", "mesh").forEach(this::declareUnsupported);
    }

    /** Makes a global, or the keys that an existing one lacks, say that they are not built. */
    private void declareUnsupported(String global) {
        LuaValue metatable = lua.newTable();
        Tables.set(
                metatable,
                "__index",
                host.api()
                        .hiddenFunction("__index")
                        .param("self", ANY)
                        .param("key", ANY)
                        .body(call -> {
                            throw new GameError(
                                    global + "." + Values.toText(call.value(2)) + " is not supported by Moonbrew");
                        }));
        LuaValue table = Tables.get(globals, global);
        table = table == null ? lua.newTable() : table;
        Tables.setMetatable(table, metatable);
        Tables.set(globals, global, table);
    }
}
