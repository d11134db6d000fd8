package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The grids of a game's sprite sheets. Anything missing or malformed means one cell. */
final class SheetGrids {
    private static final String PATH = ".pocketengine/spritesheets.json";
    private static final Grid SINGLE = new Grid(1, 1);

    private final FileLookup lookup;
    private final Log log;
    private Map<String, Grid> grids;

    private record Grid(int rows, int columns) {}

    SheetGrids(FileLookup lookup, Log log) {
        this.lookup = lookup;
        this.log = log;
        grids = read();
    }

    void apply(ImageAsset image) {
        Grid grid = grids.getOrDefault(image.path(), grids.getOrDefault(loose(image.path()), SINGLE));
        image.setSheet(grid.rows, grid.columns);
    }

    /** Returns whether any grid changed. */
    boolean reload() {
        Map<String, Grid> before = grids;
        grids = read();
        return !grids.equals(before);
    }

    private Map<String, Grid> read() {
        Map<String, Grid> found = new HashMap<>();
        try {
            Json file = lookup.jsonIfPresent(PATH);
            if (file != null) {
                file.require("spritesheets").members().forEach((path, entry) -> {
                    Grid grid = grid(entry);
                    found.put(path, grid);
                    found.putIfAbsent(loose(path), grid);
                });
            }
        } catch (GameError malformed) {
            log.warnOnce("render", malformed.getMessage());
        }
        return found;
    }

    private Grid grid(Json entry) {
        try {
            return new Grid(count(entry, "rows"), count(entry, "columns"));
        } catch (GameError malformed) {
            log.warnOnce("render", malformed.getMessage());
            return SINGLE;
        }
    }

    private static int count(Json entry, String key) {
        return entry.has(key) ? entry.require(key).asInt(Integer.MIN_VALUE, Integer.MAX_VALUE) : 1;
    }

    /** The path as a disk that ignores letter case would match it. */
    private static String loose(String path) {
        return path.replace('\\', '/').toLowerCase(Locale.ROOT);
    }
}
