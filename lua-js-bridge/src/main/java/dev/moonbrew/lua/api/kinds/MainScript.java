package dev.moonbrew.lua.api.kinds;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.STRING;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a game's main script, and gives it a {@code require} that looks beside that script first. */
final class MainScript {
    private final LuaGame host;
    private final Game game;
    private final Lua lua;
    private final LuaValue loaded;
    private final LuaValue preload;
    private final @Nullable LuaValue standardRequire;
    private final Set<String> asked = new HashSet<>();

    MainScript(LuaGame host) {
        this.host = host;
        game = host.game();
        lua = host.lua();
        LuaValue packages = Objects.requireNonNull(Tables.get(lua.globals(), "package"));
        loaded = Objects.requireNonNull(Tables.get(packages, "loaded"));
        preload = Objects.requireNonNull(Tables.get(packages, "preload"));
        standardRequire = Tables.get(lua.globals(), "require");
        host.api()
                .globals()
                .function("require")
                .doc("Runs a/b.lua for \"a.b\", from the main script's folder, once.")
                .param("name", STRING)
                .returns(ANY, "Its first result; true if that is nil, or while it is still running.")
                .body(call -> call.result(require(call.string(1))));
    }

    /** The file that {@code require} would run for that name, or null. */
    private @Nullable String pathOf(String module) {
        String path = Paths.normalize(Paths.folder(game.settings.script) + module.replace('.', '/') + ".lua");
        return path == null ? null : game.lookup.exact(path);
    }

    void run() {
        String wanted = Paths.normalize(game.settings.script);
        String path = wanted == null ? null : game.lookup.exact(wanted);
        if (path == null) {
            throw new ProjectError(game.settings.script, "the main script is missing");
        }
        try {
            lua.call(compile(path));
        } catch (LuaError error) {
            host.report(path, error);
            String place = error.file() + ":" + error.line() + ": ";
            String message = error.getMessage();
            throw new ProjectError(
                    error.file().isEmpty() ? path : error.file(),
                    error.line(),
                    0,
                    message.startsWith(place) ? message.substring(place.length()) : message);
        }
    }

    private @Nullable LuaValue require(String module) {
        String path = Tables.get(preload, module) == null ? pathOf(module) : null;
        if (path == null) {
            return lua.call(standardRequire, Values.of(module));
        }

        if (game.settings.ownModulesFirst && asked.add(module) && Tables.get(host.standardLibrary, module) != null) {
            Tables.set(loaded, module, null);
        }
        if (Tables.get(loaded, module) == null) {
            LuaValue chunk = compile(path);
            Tables.set(loaded, module, Values.of(true));
            try {
                LuaValue result = lua.call(chunk, Values.of(module), Values.of(path));
                Tables.set(loaded, module, result == null ? Tables.get(loaded, module) : result);
            } catch (LuaError error) {
                Tables.set(loaded, module, null);
                throw error;
            }
        }
        return Tables.get(loaded, module);
    }

    private LuaValue compile(String path) {
        return lua.load(Objects.requireNonNull(game.files.bytes(path)), path);
    }
}
