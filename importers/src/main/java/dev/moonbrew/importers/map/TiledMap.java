package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts one Tiled map. */
final class TiledMap {
    private static final int BLOCK = 16;

    private interface CellVisitor {
        void visit(int column, int row, int value);
    }

    /** What a layer takes from the groups above it, and from itself. */
    private record Inherited(
            double x, double y, double[] colour, double parallaxX, double parallaxY, boolean hidden, String blocking) {}

    private final Conversion conversion;
    private final String file;
    private final Json map;
    private final MapDraft draft = new MapDraft();
    private final TiledGrid grid;
    private final TiledProperties properties;
    private final TiledTiles tiles;
    private final TiledObjects objects;
    /** The first column and row, and those after the last. */
    private final int[] bounds = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};

    private @Nullable Json spriteLayer;
    private long unpacked;

    private TiledMap(Conversion conversion, String file, Json map) {
        this.conversion = conversion;
        this.file = file;
        this.map = map;
        grid = new TiledGrid(map);
        properties = new TiledProperties(conversion, file);
        tiles = new TiledTiles(conversion, properties, draft);
        objects = new TiledObjects(conversion, file, grid, tiles, properties);
    }

    static MapDraft convert(Conversion conversion, String file, Json map) {
        return new TiledMap(conversion, file, map).convert();
    }

    private MapDraft convert() {
        for (Json tileset : Members.list(map, "tilesets")) tiles.add(file, tileset);
        if (Members.flag(map, "infinite", false)) measure(map);
        unpacked = 0;
        if (bounds[0] > bounds[2]) {
            int[] whole = {
                0,
                0,
                map.require("width").asInt(1, 1_000_000),
                map.require("height").asInt(1, 1_000_000)
            };
            System.arraycopy(whole, 0, bounds, 0, 4);
        }
        grid.frame(draft, bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]);
        draft.properties = properties.addOwn(properties.defaults(Members.text(map, "class", "")), map, file);
        if (!Members.text(map, "backgroundcolor", "").isEmpty())
            draft.addBackground(Members.colour(map.require("backgroundcolor")));
        addLayers(map, new Inherited(0, 0, new double[] {1, 1, 1, 1}, 1, 1, false, ""));
        draft.order(spriteLayer);
        return draft;
    }

    /** The editor draws the blocks of 16 x 16 cells that hold a tile. */
    private void measure(Json group) {
        for (Json layer : Members.list(group, "layers")) {
            measure(layer);
            eachCell(layer, Members.list(layer, "chunks"), (x, y, value) -> {
                bounds[0] = Math.min(bounds[0], x & -BLOCK);
                bounds[1] = Math.min(bounds[1], y & -BLOCK);
                bounds[2] = Math.max(bounds[2], (x & -BLOCK) + BLOCK);
                bounds[3] = Math.max(bounds[3], (y & -BLOCK) + BLOCK);
            });
        }
    }

    /** Visits the cells that are not empty. */
    private void eachCell(Json layer, List<Json> chunks, CellVisitor visitor) {
        for (Json chunk : chunks) {
            int left = Members.integer(chunk, "x", 0);
            int top = Members.integer(chunk, "y", 0);
            int width = chunk.require("width").asInt(1, MapDraft.MAX_SIDE);
            int count = width * chunk.require("height").asInt(1, MapDraft.MAX_SIDE);
            unpacked += count;
            if (unpacked > MapDraft.MAX_CELLS)
                throw chunk.errorHere("the layers together are past the limit of 16,777,216 cells");
            int[] values = TiledCells.read(layer, chunk.require("data"), count);
            for (int i = 0; i < count; i++) {
                if ((values[i] & 0x0FFFFFFF) != 0) visitor.visit(left + i % width, top + i / width, values[i]);
            }
        }
    }

    private void addLayers(Json group, Inherited above) {
        for (Json layer : Members.list(group, "layers")) {
            String className = Members.text(layer, "class", "");
            Json own = properties.addOwn(properties.defaults(className), layer, file);
            Inherited all = inherit(
                    layer,
                    above,
                    Members.blocking(own, List.of(Members.text(layer, "name", ""), className, above.blocking)));
            Json out = describe(layer, all);
            if (own.has("sorting_order")) out.put("sorting_order", Members.integer(own, "sorting_order", 0));
            if (own.has("filter")) out.put("filter", own.require("filter").asOneOf("nearest", "linear"));
            for (String key : List.of("repeat_x", "repeat_y")) {
                if (Members.flag(own, key, false)) out.put(key, true);
            }
            switch (layer.require("type").asString()) {
                case "group" -> addLayers(layer, all);
                case "tilelayer" -> addCells(layer, Members.blocks(out, all.blocking));
                case "imagelayer" -> addImage(layer, out);
                case "objectgroup" -> addObjects(layer, out, all.blocking);
                default -> conversion.warn(layer.errorHere("a layer of this type is not drawn"));
            }
        }
    }

    private static Inherited inherit(Json layer, Inherited above, String blocking) {
        // Tiled ignores a tint that has no #.
        int tint =
                Members.text(layer, "tintcolor", "").startsWith("#") ? Members.colour(layer.require("tintcolor")) : -1;
        double[] colour = new double[4];
        Arrays.setAll(colour, i -> above.colour[i] * (tint >> 8 * i & 255) / 255);
        colour[3] *= Math.max(0, Math.min(1, Members.number(layer, "opacity", 1)));
        return new Inherited(
                above.x + Members.number(layer, "offsetx", 0),
                above.y + Members.number(layer, "offsety", 0),
                colour,
                above.parallaxX * Members.number(layer, "parallaxx", 1),
                above.parallaxY * Members.number(layer, "parallaxy", 1),
                above.hidden || !Members.flag(layer, "visible", true),
                blocking);
    }

    private Json describe(Json layer, Inherited all) {
        int tint = 0;
        for (int i = 0; i < 3; i++) tint |= (int) Math.round(all.colour[i] * 255) << 8 * i;
        Json out = Json.object()
                .put("name", Members.text(layer, "name", ""))
                .put("x", all.x)
                .put("y", all.y)
                .put("tint", tint)
                .put("opacity", all.colour[3])
                .put("hidden", all.hidden);
        if (all.parallaxX != 1 || all.parallaxY != 1) {
            out.put("parallax", Members.numbers(all.parallaxX, all.parallaxY))
                    .put(
                            "parallax_origin",
                            Members.numbers(
                                    Members.number(map, "parallaxoriginx", 0) - all.x,
                                    Members.number(map, "parallaxoriginy", 0) - all.y));
        }
        String mode = Members.text(layer, "mode", "normal");
        if ((mode.equals("add") || mode.equals("multiply")) && !layer.has("layers")) out.put("blend", mode);
        else if (!mode.equals("normal"))
            conversion.warn(layer.errorHere("the blend mode '" + mode + "' is drawn as normal here"));
        return out;
    }

    private void addCells(Json layer, Json out) {
        int[] cells = draft.newCells(draft.columns, draft.rows, layer);
        boolean chunked = layer.has("chunks") || Members.flag(map, "infinite", false);
        int[] strays = {0};
        eachCell(layer, chunked ? Members.list(layer, "chunks") : List.of(layer), (column, row, value) -> {
            int x = column - bounds[0];
            int y = row - bounds[1];
            if (x < 0 || y < 0 || x >= draft.columns || y >= draft.rows) return;
            if (tiles.has(value & 0x0FFFFFFF))
                cells[y * draft.columns + x] = value & 0x0FFFFFFF | TiledCells.flags(value);
            else strays[0]++;
        });
        if (strays[0] > 0)
            conversion.warn(layer.errorHere(strays[0] + " tiles of the layer '" + Members.text(layer, "name", "")
                    + "' are in no tileset, and are not drawn"));
        out.put("width", draft.columns)
                .put("height", draft.rows)
                .put("grid", grid.from(bounds[0], bounds[1], 0, 0))
                .put("draw_order", grid.drawOrder())
                .put("hexagonal", grid.orientation.equals("hexagonal"));
        draft.layers.add(new MapDraft.Layer(out, cells));
    }

    private void addImage(Json layer, Json out) {
        MapImages.Picture picture = MapImages.ofTiled(conversion, file, layer);
        if (picture == null) return;
        int set = draft.newTileset();
        // Before 0.15 its place was in x and y.
        draft.add(out.put("tileset", set)
                .put(
                        "pieces",
                        Members.numbers(
                                draft.addTile(set, picture.path()),
                                Members.number(layer, "x", 0),
                                Members.number(layer, "y", 0),
                                picture.width(),
                                picture.height(),
                                1))
                .put(
                        "repeat",
                        Members.numbers(
                                Members.flag(layer, "repeatx", false) ? picture.width() : 0,
                                Members.flag(layer, "repeaty", false) ? picture.height() : 0)));
    }

    private void addObjects(Json layer, Json out, String blocking) {
        Json converted = objects.convert(layer, blocking);
        draft.add(out.put("objects", converted));
        if (converted.items().stream()
                .anyMatch(object -> !object.has("blocks")
                        && !Members.text(object, "class", "").isEmpty())) spriteLayer = out;
    }
}
