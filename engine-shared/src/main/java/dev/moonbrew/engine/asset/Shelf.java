package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Problems;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The assets of one type in a game's {@link Assets}. Each is read on first use, so a broken one that nothing uses stops nothing. */
public final class Shelf<T> {
    /** Where the files of a type are, and how one is read. */
    public interface Source<T> {
        /** Null for a name that no file has. */
        @Nullable
        String pathOf(String name);

        /** Says that no file has the name. */
        String missing(String name);

        /** Adds the file's faults, and gives as much as could be read. */
        @Nullable
        T read(String name, String path, Problems problems);
    }

    private final Game game;
    private final String category;
    private final Source<T> source;
    private final Map<String, T> byPath = new LinkedHashMap<>();
    private final Map<String, T> byName = new HashMap<>();

    private final Map<String, T> supplied = new HashMap<>();

    /** The names that {@link #optional} has found no file for. */
    private final Set<String> absent = new HashSet<>();

    private String sceneFolder = "";

    /** {@code category} is that of its warnings. */
    Shelf(Game game, String category, Source<T> source) {
        this.game = game;
        this.category = category;
        this.source = source;
    }

    public boolean has(String name) {
        return source.pathOf(name) != null;
    }

    public String missing(String name) {
        return source.missing(name);
    }

    /** Throws for a name that no file has, and with all its faults for a file that has any. */
    public T require(String name) {
        T asset = known(name);
        if (asset == null) {
            Problems problems = new Problems(game.log);
            asset = find(name, problems);
            problems.finish();
        }
        if (asset == null) {
            throw new GameError(missing(name));
        }
        return asset;
    }

    /** As {@link #require}, but null, with a warning, for a name that no file has. */
    public @Nullable T optional(String name) {
        T asset = known(name);
        if (asset != null || absent.contains(name)) {
            return asset;
        }
        if (has(name)) {
            return require(name);
        }
        absent.add(name);
        game.log.warnOnce(category, missing(name));
        return null;
    }

    /** Null for a name that no file has. A file with faults adds them, gives as much as could be read, and is not kept. */
    public @Nullable T find(String name, Problems all) {
        T asset = known(name);
        String path = asset == null ? source.pathOf(name) : null;
        if (path == null) {
            return asset;
        }
        asset = read(name, path, all);
        if (asset != null && byPath.containsKey(path)) {
            byName.put(name, asset);
        }
        return asset;
    }

    /** The asset of that name if it has been read, and otherwise null. */
    public @Nullable T loaded(String name) {
        String path = source.pathOf(name);
        return byPath.get(path == null ? name : path);
    }

    /** All that have been read, in that order. */
    public Collection<T> loaded() {
        return byPath.values();
    }

    /** Gives a name that no file has an asset of the engine's own, until the next {@link #clear}. */
    public void supply(String name, T asset) {
        if (!has(name)) {
            byPath.put(name, asset);
            supplied.put(name, asset);
            byName.put(name, asset);
        }
    }

    /** By the exact path of a file that exists. */
    @Nullable
    T read(String name, String path, Problems all) {
        T asset = byPath.get(path);
        if (asset == null) {
            Problems own = new Problems(game.log);
            asset = source.read(name, path, own);
            if (asset != null && own.errors().isEmpty()) {
                byPath.put(path, asset);
            }
            own.errors().forEach(all::add);
        }
        return asset;
    }

    /** Looks each name up afresh from now on, and returns how many that were absent now have a file. */
    int forgetNames() {
        int missed = absent.size();
        absent.removeIf(this::has);
        byName.clear();
        byName.putAll(supplied);
        return missed - absent.size();
    }

    void clear() {
        supplied.clear();
        byPath.clear();
        byName.clear();
        absent.clear();
    }

    private @Nullable T known(String name) {
        // What a name means depends on the folder of the scene.
        if (!sceneFolder.equals(game.lookup.sceneFolder())) {
            sceneFolder = game.lookup.sceneFolder();
            forgetNames();
        }
        return byName.get(name);
    }
}
