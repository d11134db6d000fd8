package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The grids of a game's sprite sheets. Anything missing or malformed means one cell. */
public final class SheetGrids {
    /** An entry of a later file wins. */
    public static final List<String> PATHS = List.of(".pocketengine/spritesheets.json", "spritesheets.json");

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
        PATHS.forEach(path -> found.putAll(read(path)));
        return found;
    }

    private Map<String, Grid> read(String listing) {
        Map<String, Grid> found = new HashMap<>();
        try {
            Json file = lookup.jsonIfPresent(listing);
            if (file != null) {
                Fields sheets = Fields.ofPocket2d(file, log, "render").needObject("spritesheets");
                for (String path : sheets.keys()) {
                    Grid grid = grid(sheets, path);
                    found.put(path, grid);
                    found.putIfAbsent(loose(path), grid);
                }
            }
        } catch (GameError malformed) {
            log.warnOnce("render", malformed.getMessage());
        }
        return found;
    }

    private Grid grid(Fields sheets, String path) {
        try {
            Fields entry = sheets.object(path);
            return new Grid(count(entry, "rows"), count(entry, "columns"));
        } catch (GameError malformed) {
            log.warnOnce("render", malformed.getMessage());
            return SINGLE;
        }
    }

    private static int count(Fields entry, String key) {
        return entry.integer(key, 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** The path as a disk that ignores letter case would match it. */
    private static String loose(String path) {
        return path.replace('\\', '/').toLowerCase(Locale.ROOT);
    }
}
