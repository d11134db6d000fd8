package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.TileSheet;
import dev.moonbrew.engine.draw.LayerStyle;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The checked content of a version 1 {@code .tilemap.json} file, which never changes. */
final class TilemapFile {
    static final String SOLID = "solid";

    private static final String GROUND = "ground";
    static final int MAX_SIDE = 4096;
    private static final int MAX_CELLS = 4_194_304;
    private static final int MAX_LAYERS = 8;
    private static final int MAX_NAME = 32;

    record Layer(String name, int sortingOrder, int[] cells, LayerStyle style) {}

    final int width;
    final int height;
    final double cellSize;
    final TileSheet atlas;
    final Autotiles autotiles;

    /** Ground, solid, then the others in file order. */
    final List<Layer> layers = new ArrayList<>();

    /** Throws at the first fault of the file. */
    TilemapFile(Game game, Json json) {
        Fields file = Fields.ofPocket2d(json, game.log, "config")
                .only("version", "width", "height", "cell_size", "atlas", "layers", "autotile", "$schema");
        file.needInteger("version", 1, 1);
        width = file.needInteger("width", 1, MAX_SIDE);
        height = file.needInteger("height", 1, MAX_SIDE);
        file.check(width * height <= MAX_CELLS, "height", "takes the map past the limit of 4,194,304 cells");
        cellSize = Floats.round(file.need("cell_size", value -> value.asDouble(0.001, 1e6)));
        Fields sheet = file.needObject("atlas").only("image", "columns", "rows", "tile_width_px", "tile_height_px");
        atlas = TileSheet.read(Assets.of(game), sheet, sheet);
        autotiles = new Autotiles(file.has("autotile") ? file.object("autotile") : null, tileCount(), width, height);
        Fields entries = file.needObject("layers");
        Set<String> names = new LinkedHashSet<>(List.of(GROUND, SOLID));
        names.addAll(entries.keys());
        for (String name : names) {
            layers.add(layer(entries, name, game.settings.linearFilter));
        }
    }

    int tileCount() {
        return atlas.columns() * atlas.rows();
    }

    private Layer layer(Fields entries, String name, boolean usuallyLinear) {
        entries.require(name);
        entries.check(layers.size() < MAX_LAYERS, name, "is past the limit of 6 layers beside ground and solid");
        entries.check(isLayerName(name), name, "must be named with 1 to 32 of a-z, 0-9 and '_'");
        Fields entry = entries.object(name)
                .only("sorting_order", "cells", "parallax", "repeat_x", "repeat_y", "blend", "filter");
        int[] cells = entry.need("cells", list -> list.asInts(0, tileCount()));
        if (cells.length != width * height) {
            throw entry.error("cells", "has " + cells.length + " cells, but width x height is " + width * height);
        }
        for (int i = 0; autotiles.framesOnLoad && i < cells.length; i++) {
            Autotiles.Terrain terrain = cells[i] == 0 ? null : autotiles.of(cells[i]);
            if (terrain != null) {
                cells[i] = autotiles.pick(terrain, (x, y) -> cells[y * width + x], i % width, i / width);
            }
        }
        return new Layer(
                name,
                entry.needInteger("sorting_order", Integer.MIN_VALUE, Integer.MAX_VALUE),
                cells,
                entries.need(name, layer -> LayerStyle.read(layer, usuallyLinear)));
    }

    private static boolean isLayerName(String name) {
        for (char c : name.toCharArray()) {
            if (!(c >= 'a' && c <= 'z') && !(c >= '0' && c <= '9') && c != '_') {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= MAX_NAME;
    }
}
