package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.draw.LayerStyle;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;

/** One layer of a version 2 map, as its file has it. It may hold cells, loose pictures, shapes and objects. */
final class MapLayer {
    /** Numbers for each loose picture: its tile with flags, x, y, width, height and opacity. */
    static final int PIECE = 6;

    final Json source;
    final String name;
    final Tileset tileset;
    /** In pixels from the map's top left. All that the layer holds is measured from here. */
    final double x;

    final double y;
    final Lattice grid;
    final int columns;
    final int rows;
    final int[] cells;
    final double[] pieces;
    final int sortingOrder;
    final int blocking;
    final String drawOrder;
    final boolean hexagonal;
    final LayerStyle style;

    MapLayer(Json layer, LayeredMap map, boolean usuallyLinear) {
        source = layer;
        name = MapValues.text(layer, "name", "");
        tileset =
                map.tilesets.get(layer.has("tileset") ? layer.require("tileset").asInt(0, map.tilesets.size() - 1) : 0);
        x = MapValues.number(layer, "x", 0) - map.origin[0];
        y = MapValues.number(layer, "y", 0) - map.origin[1];
        grid = layer.has("grid") ? new Lattice(layer.require("grid")) : map.grid;
        Json list = layer.get("cells");
        columns = list == null
                ? 0
                : layer.has("width") ? layer.require("width").asInt(1, TilemapFile.MAX_SIDE) : map.columns;
        rows = list == null
                ? 0
                : layer.has("height") ? layer.require("height").asInt(1, TilemapFile.MAX_SIDE) : map.rows;
        cells = list == null ? new int[0] : list.asInts(0, 2 * TileLayer.TURN - 1);
        if (list != null && (cells.length != columns * rows || Math.max(columns, rows) > TilemapFile.MAX_SIDE)) {
            throw list.error("has " + cells.length + " cells, but the layer is " + columns + " x " + rows
                    + "; a side may have 4096");
        }
        Json loose = layer.get("pieces");
        pieces = loose == null
                ? new double[0]
                : MapValues.numbers(loose, loose.items().size() / PIECE * PIECE);
        sortingOrder = (int) MapValues.number(layer, "sorting_order", 0);
        blocking = MapValues.blocking(layer);
        drawOrder = MapValues.text(layer, "draw_order", "right-down");
        hexagonal = MapValues.flag(layer, "hexagonal");
        style = LayerStyle.read(layer, usuallyLinear);
    }
}
