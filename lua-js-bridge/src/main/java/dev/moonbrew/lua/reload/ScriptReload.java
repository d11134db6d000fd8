package dev.moonbrew.lua.reload;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.session.ReloadRefused;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.script.ScriptType;
import dev.moonbrew.lua.script.UnitFiles;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Swaps changed Lua files into a running game: component types, systems, the main script and required modules. */
public final class ScriptReload {
    private final LuaGame host;

    /** Each script as the game last ran it. */
    private final Map<String, byte[]> sources = new HashMap<>();

    private @Nullable Sandbox sandbox;

    public ScriptReload(LuaGame host) {
        this.host = host;
        GameFiles files = host.game().files;
        for (String path : files.under("")) {
            byte[] bytes = files.bytes(path);
            if (bytes != null && path.toLowerCase(Locale.ROOT).endsWith(".lua")) sources.put(path, bytes);
        }
    }

    /**
     * Swaps in all of the files or none, and returns how many component instances follow them.
     *
     * @throws ReloadRefused with nothing changed
     */
    public int reload(List<String> paths) {
        if (sandbox == null) sandbox = new Sandbox(host);
        // A file that does not parse comes first, since a restart would not help.
        for (String path : paths) checkSyntax(path);
        List<Runnable> commits = new ArrayList<>();
        int instances = 0;
        for (String path : paths) {
            ScriptType type = typeOf(path);
            if (type == null) {
                commits.add(prepareScript(sandbox, path));
            } else {
                TypeReload swap = new TypeReload(host, sandbox, type, sources.get(path), bytes(path));
                instances += swap.instanceCount();
                commits.add(swap::commit);
            }
        }
        host.guarded(() -> commits.forEach(Runnable::run));
        for (String path : paths) sources.put(path, bytes(path));
        host.reloadListeners.forEach(Runnable::run);
        return instances;
    }

    private void checkSyntax(String path) {
        try {
            host.lua().load(bytes(path), path);
        } catch (LuaError error) {
            throw new ReloadRefused(path, ReloadRefused.LOAD, error.line(), error.getMessage());
        }
    }

    private @Nullable ScriptType typeOf(String path) {
        for (ComponentType type : host.game().types.all()) {
            if (type instanceof ScriptType script && script.file.equals(path)) return script;
        }
        return null;
    }

    /** The main script, a module, a unit of systems, or a file under {@code component_types} that defines helpers and no type. */
    private Runnable prepareScript(Sandbox box, String path) {
        byte[] old = sources.get(path);
        if (old == null) throw new ReloadRefused(path, ReloadRefused.VALIDATE, 0, path + " is new");
        LuaValue loaded = Objects.requireNonNull(Tables.get(Sandbox.standard(host, "package"), "loaded"));
        String module = moduleName(loaded, path);
        UnitFiles keeper = keeperOf(path);
        if (module == null
                && keeper == null
                && !path.equals(host.game().settings.script)
                && !path.startsWith(FileKind.COMPONENT_TYPE.root)) {
            throw new ReloadRefused(
                    path,
                    ReloadRefused.VALIDATE,
                    0,
                    path + " is not the main script, a type, a system or a loaded module");
        }
        LuaValue after = box.run(path, bytes(path), "");
        LuaValue before;
        try {
            before = box.run(path, old, "");
        } catch (ReloadRefused e) {
            throw new ReloadRefused(
                    path,
                    ReloadRefused.VALIDATE,
                    0,
                    "the version of " + path + " that is running cannot be compared: " + e.getMessage());
        }
        if (path.startsWith(FileKind.COMPONENT_TYPE.root)
                && Tables.get(Sandbox.env(after), Paths.stem(path)) != null
                && Tables.get(Sandbox.env(before), Paths.stem(path)) == null) {
            throw new ReloadRefused(path, ReloadRefused.VALIDATE, 0, path + " defines a new type");
        }
        if (keeper != null) {
            try {
                keeper.prepareReplacement(path, Tables.get(after, "result"));
            } catch (GameError refusal) {
                throw new ReloadRefused(path, ReloadRefused.VALIDATE, 0, path + ": " + refusal.getMessage());
            }
            return () -> keeper.prepareReplacement(path, box.commit(path, before, after, keeper.resultOf(path), true))
                    .run();
        }
        return () -> {
            LuaValue result = box.commit(path, before, after, module == null ? null : Tables.get(loaded, module), true);
            if (module != null && result != null) Tables.set(loaded, module, result);
        };
    }

    private @Nullable UnitFiles keeperOf(String path) {
        for (UnitFiles keeper : host.unitFiles) {
            if (keeper.resultOf(path) != null) return keeper;
        }
        return null;
    }

    /** The name under which a file was required, or null. Of names that fit, the longest is the most exact. */
    private static @Nullable String moduleName(LuaValue loaded, String path) {
        String[] best = {""};
        Tables.forEach(loaded, (key, value) -> {
            String name = Values.toText(key);
            String stem = "/" + name.replace('.', '/');
            boolean fits = ("/" + path).endsWith(stem + ".lua") || ("/" + path).endsWith(stem + "/init.lua");
            if (fits && name.length() > best[0].length()) best[0] = name;
        });
        return best[0].isEmpty() ? null : best[0];
    }

    private byte[] bytes(String path) {
        return Objects.requireNonNull(host.game().files.bytes(path));
    }
}
