package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.TileSheet;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The checked content of a {@code .tilemap.json} file, which never changes. */
public final class TilemapFile {
    static final String SOLID = "solid";

    private static final String GROUND = "ground";
    private static final int MAX_SIDE = 4096;
    private static final int MAX_CELLS = 4_194_304;
    private static final int MAX_LAYERS = 8;
    private static final int MAX_NAME = 32;

    record Layer(String name, int sortingOrder, int[] cells) {}

    final int width;
    final int height;
    final double cellSize;
    final TileSheet atlas;
    final Autotiles autotiles;

    /** Ground, solid, then the others in file order. */
    final List<Layer> layers = new ArrayList<>();

    /** Throws at the first fault of the file at that path. */
    public TilemapFile(Game game, String path) {
        Json file = game.lookup
                .json(path)
                .allowOnly("version", "width", "height", "cell_size", "atlas", "layers", "autotile", "$schema");
        file.require("version").asInt(1, 1);
        width = file.require("width").asInt(1, MAX_SIDE);
        height = file.require("height").asInt(1, MAX_SIDE);
        if (width * height > MAX_CELLS) {
            throw file.require("height").error("takes the map past the limit of 4,194,304 cells");
        }
        cellSize = Floats.round(file.require("cell_size").asDouble(0.001, 1e6));
        Json sheet = file.require("atlas").allowOnly("image", "columns", "rows", "tile_width_px", "tile_height_px");
        atlas = TileSheet.read(Assets.of(game), sheet, sheet);
        autotiles = new Autotiles(file.get("autotile"), tileCount(), width, height);
        Json entries = file.require("layers");
        Set<String> names = new LinkedHashSet<>(List.of(GROUND, SOLID));
        names.addAll(entries.keys());
        for (String name : names) {
            layers.add(layer(name, entries.require(name)));
        }
    }

    int tileCount() {
        return atlas.columns() * atlas.rows();
    }

    private Layer layer(String name, Json entry) {
        if (layers.size() == MAX_LAYERS) {
            throw entry.error("is past the limit of 6 layers beside ground and solid");
        }
        if (!isLayerName(name)) {
            throw entry.error("must be named with 1 to 32 of a-z, 0-9 and '_'");
        }
        Json list = entry.allowOnly("sorting_order", "cells").require("cells");
        int[] cells = list.asInts(0, tileCount());
        if (cells.length != width * height) {
            throw list.error("has " + cells.length + " cells, but width x height is " + width * height);
        }
        for (int i = 0; autotiles.framesOnLoad && i < cells.length; i++) {
            Autotiles.Terrain terrain = cells[i] == 0 ? null : autotiles.of(cells[i]);
            if (terrain != null) {
                cells[i] = autotiles.pick(terrain, (x, y) -> cells[y * width + x], i % width, i / width);
            }
        }
        return new Layer(name, entry.require("sorting_order").asInt(Integer.MIN_VALUE, Integer.MAX_VALUE), cells);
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
