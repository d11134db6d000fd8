package dev.moonbrew.lua.script;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Runs the files under {@code component_types/}, each once. A type is bound right after its own file, so a stray file
 * cannot replace it, and a file that gives no type is an error only when something asks for that type.
 */
final class TypeFiles {
    private static final int MAX_BYTES = 8 << 20;
    private static final int MAX_NAME_BYTES = 128;

    /** Every engine of this family has these, so a file of that name was never meant to run. */
    private static final List<String> FIXED_BUILT_INS = List.of("Rigidbody", "ParticleSystem");

    /** Music and Save are left out: most engines of this family lack them, so their games may use those names. */
    private static final List<String> RESERVED = List.of(
            "Actor",
            "Application",
            "Audio",
            "Camera",
            "Debug",
            "Event",
            "Image",
            "Input",
            "Physics",
            "Scene",
            "Text",
            "Vector2",
            "_G",
            "coroutine",
            "debug",
            "io",
            "math",
            "os",
            "package",
            "string",
            "table",
            "utf8");

    private final LuaGame host;
    private final Game game;
    private final Set<String> ran = new HashSet<>();
    private final Map<String, ScriptType> byFile = new HashMap<>();

    TypeFiles(LuaGame host) {
        this.host = host;
        game = host.game();
    }

    void load() {
        Collection<String> files = bestFiles();
        for (String file : files) {
            select(file);
        }
        for (String file : files) {
            ScriptType type = byFile.get(file);
            if (type != null) {
                host.types.announce(type);
            }
        }
    }

    /** After the ranking of files has changed with the scene's folder. */
    void reselect() {
        Collection<String> files = bestFiles();
        for (Entity entity : game.world.entities()) {
            for (Component component : Components.of(entity)) {
                if (entity.kept()
                        && component.type instanceof ScriptType type
                        && !type.file.isEmpty()
                        && !files.contains(type.file)) {
                    throw new GameError("actor '" + entity.name + "' is kept by DontDestroy, but its " + type.name
                            + " would no longer come from " + type.file);
                }
            }
        }
        load();
    }

    private Collection<String> bestFiles() {
        Map<String, String> byStem = new LinkedHashMap<>();
        for (String file : game.lookup.ranked(FileKind.COMPONENT_TYPE)) {
            byStem.putIfAbsent(Paths.stem(file), file);
        }
        return byStem.values();
    }

    private void select(String file) {
        if (ran.add(file)) {
            run(file, Paths.stem(file));
        }
        ScriptType type = byFile.get(file);
        if (type != null && game.types.get(type.name) != type) {
            game.types.register(type);
            Tables.set(host.lua().globals(), type.name, type.table());
        }
    }

    private void run(String file, String stem) {
        try {
            byte[] source = Objects.requireNonNull(game.files.bytes(file));
            check(file, stem, source);
            host.lua().call(host.lua().load(source, file));
            String name = globalName(stem);
            LuaValue table = Tables.get(host.lua().globals(), name);
            if (table != null && Values.isTable(table)) {
                byFile.put(file, host.types.define(name, file, table));
            } else {
                game.types.noteFailure(stem, file + " must define a global table named " + stem);
            }
        } catch (LuaError error) {
            host.log(LogRecord.Level.WARNING, "lua", error.getMessage(), error);
            game.types.noteFailure(stem, error.getMessage());
        } catch (GameError refusal) {
            game.log.warn("component", refusal.getMessage());
            game.types.noteFailure(stem, refusal.getMessage());
        }
    }

    private static void check(String file, String stem, byte[] source) {
        if (FIXED_BUILT_INS.contains(stem)) {
            throw new ProjectError(file, "skipped, since " + stem + " is built in");
        }
        if (RESERVED.contains(stem)) {
            throw new ProjectError(file, "a component type cannot be named " + stem + ", which is part of the API");
        }
        if (Text.utf8Length(stem) > MAX_NAME_BYTES) {
            throw new ProjectError(file, "the name is over the limit of " + MAX_NAME_BYTES + " bytes");
        }
        if (source.length > MAX_BYTES) {
            throw new ProjectError(file, "the file is over the limit of 8 MiB of Lua");
        }
    }

    /** The stem, or else a global table that differs from it only in letter case and is no type yet. */
    private String globalName(String stem) {
        String[] found = {stem};
        if (Tables.get(host.lua().globals(), stem) == null || isApiModule(stem)) {
            found[0] = "";
            Tables.forEach(host.lua().globals(), (key, value) -> {
                String name = Values.toText(key);
                if (name.equalsIgnoreCase(stem)
                        && Values.isTable(value)
                        && !RESERVED.contains(name)
                        && !isApiModule(name)
                        && !(game.types.get(name) instanceof ScriptType)) {
                    found[0] = name;
                }
            });
        }
        return found[0];
    }

    private boolean isApiModule(String name) {
        for (var module : host.api().modules()) {
            if (module.name().equals(name)
                    && Values.same(module.table(), Tables.get(host.lua().globals(), name))) {
                return true;
            }
        }
        return false;
    }
}
