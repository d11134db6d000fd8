package dev.moonbrew.lua.api.systems;

import static dev.moonbrew.lua.bind.Type.STRICT_STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.systems.SystemSpec;
import dev.moonbrew.engine.systems.Systems;
import dev.moonbrew.engine.systems.UnitRules;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.glm.GlmApi;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.LuaJson;
import dev.moonbrew.lua.script.UnitFiles;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code Systems}, and the units in {@code systems/*.lua}. */
public final class SystemsApi implements UnitFiles {

    private final LuaGame host;
    private final Game game;
    private final LuaValue db;

    /** By file, the array that it returned. */
    private final Map<String, LuaRef> declared = new HashMap<>();

    public static void declare(LuaGame host) {
        host.unitFiles.add(new SystemsApi(host, DatabaseApi.declare(host, new GlmApi(host))));
    }

    private SystemsApi(LuaGame host, LuaValue db) {
        this.host = host;
        game = host.game();
        this.db = db;
        Module module = host.api()
                .module("Systems", "Changes the systems. Each call is checked at once and acts from the next tick.");
        module.function("Add")
                .doc("Adds a unit.")
                .param("unit", STRICT_STRING)
                .param("systems", TABLE, "As a file in systems/ returns it.")
                .writes()
                .body(call -> Systems.of(game).add(Map.of(call.string(1), read(call.string(1), call.value(2)))));
        module.function("Remove")
                .doc("Removes a unit that no other system runs after.")
                .param("unit", STRICT_STRING)
                .writes()
                .body(call -> Systems.of(game).remove(call.string(1)));
        module.function("SetParams")
                .doc("Replaces the table that a system is given.")
                .param("system", STRICT_STRING)
                .param("params", TABLE)
                .writes()
                .body(call -> Systems.of(game).setParams(call.string(1), new LuaRef(call.required(2))));
        host.types.afterLoad(() -> UnitRules.load(game, this::loadFile));
    }

    @Override
    public @Nullable LuaValue resultOf(String file) {
        LuaRef array = declared.get(file);
        return array == null ? null : array.value;
    }

    @Override
    public Runnable prepareReplacement(String file, @Nullable LuaValue array) {
        return Systems.of(game).prepareReplacement(Paths.stem(file), read(Paths.stem(file), array));
    }

    private List<SystemSpec> loadFile(String file) {
        byte[] source = Objects.requireNonNull(game.files.bytes(file));
        try {
            LuaValue array = host.lua().call(host.lua().load(source, file));
            List<SystemSpec> systems = read(Paths.stem(file), array);
            if (array != null) {
                declared.put(file, new LuaRef(array));
            }
            return systems;
        } catch (LuaError error) {
            String place = file + ":" + error.line() + ": ";
            String message = error.getMessage();
            throw message.startsWith(place)
                    ? new ProjectError(file, error.line(), 0, message.substring(place.length()))
                    : new ProjectError(file, message);
        }
    }

    private List<SystemSpec> read(String unit, @Nullable LuaValue array) {
        if (array == null || !Values.isTable(array) || LuaJson.sequenceLength(array) < 0) {
            throw new GameError("unit '" + unit
                    + "' must be an array of systems, as in { { name = \"move\", run = function(db, dt) end } }");
        }
        List<SystemSpec> systems = new ArrayList<>();
        for (int i = 1; i <= Tables.length(array); i++) {
            LuaValue system = Tables.get(array, i);
            if (system == null
                    || !Values.isTable(system)
                    || Values.type(Tables.get(system, "name")) != LuaType.STRING) {
                throw new GameError("item " + i + " of unit '" + unit + "' must be a table with a name");
            }
            systems.add(readSystem(Values.toText(Tables.get(system, "name")), system));
        }
        return systems;
    }

    private SystemSpec readSystem(String name, LuaValue system) {
        String title = "system '" + name + "'";
        Tables.forEach(system, (key, value) -> UnitRules.warnIfUnknown(game.log, name, Values.toText(key)));
        LuaValue run = Tables.get(system, "run");
        LuaValue params = Tables.get(system, "params");
        if (run == null || !Values.isFunction(run)) {
            throw new GameError(title + " needs a function as its run");
        }
        if (params != null && !Values.isTable(params)) {
            throw new GameError("the params of " + title + " must be a table");
        }
        UnitRules.checkCaptures(name, capturedData(run), Values.truthy(Tables.get(system, "allow_closure")));
        return new SystemSpec(
                name,
                predecessors(title, Tables.get(system, "after")),
                new LuaRef(params != null ? params : host.lua().newTable()),
                Values.truthy(Tables.get(system, "while_paused")),
                given ->
                        host.callback(title, () -> host.lua().call(run, db, host.deltaTime(), ((LuaRef) given).value)));
    }

    private static List<String> predecessors(String title, @Nullable LuaValue after) {
        List<String> names = new ArrayList<>();
        boolean fits = after == null || (Values.isTable(after) && LuaJson.sequenceLength(after) >= 0);
        for (int i = 1; fits && after != null && i <= Tables.length(after); i++) {
            fits = Values.type(Tables.get(after, i)) == LuaType.STRING;
            names.add(Values.toText(Tables.get(after, i)));
        }
        if (!fits) {
            throw new GameError("the after of " + title + " must be a list of names");
        }
        return names;
    }

    /** The names of the upvalues that are neither functions nor the globals. */
    private static List<String> capturedData(LuaValue run) {
        List<String> names = new ArrayList<>();
        for (int i = 1; Values.upvalueName(run, i) != null; i++) {
            String variable = Values.upvalueName(run, i);
            if (!"_ENV".equals(variable) && !Values.isFunction(Values.upvalue(run, i))) {
                names.add(variable);
            }
        }
        return names;
    }
}
