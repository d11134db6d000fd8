package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts one Tiled map. */
final class TiledMap {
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

    private void measure(Json group) {
        for (Json layer : Members.list(group, "layers")) {
            measure(layer);
            for (Json chunk : Members.list(layer, "chunks")) {
                int[] box = boxOf(chunk);
                for (int i = 0; i < 4; i++)
                    bounds[i] = i < 2 ? Math.min(bounds[i], box[i]) : Math.max(bounds[i], box[i]);
            }
        }
    }

    private static int[] boxOf(Json chunk) {
        int x = Members.integer(chunk, "x", 0);
        int y = Members.integer(chunk, "y", 0);
        return new int[] {
            x,
            y,
            x + chunk.require("width").asInt(1, MapDraft.MAX_SIDE),
            y + chunk.require("height").asInt(1, MapDraft.MAX_SIDE)
        };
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
        int tint = Members.text(layer, "tintcolor", "").isEmpty() ? -1 : Members.colour(layer.require("tintcolor"));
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
        if (mode.equals("add") && !layer.has("layers")) out.put("additive", true);
        else if (!mode.equals("normal"))
            conversion.warn(layer.errorHere("the blend mode '" + mode + "' is drawn as normal here"));
        return out;
    }

    private void addCells(Json layer, Json out) {
        int[] cells = draft.newCells(draft.columns, draft.rows, layer);
        boolean chunked = layer.has("chunks") || Members.flag(map, "infinite", false);
        long unpacked = 0;
        for (Json chunk : chunked ? Members.list(layer, "chunks") : List.of(layer)) {
            int[] box = boxOf(chunk);
            int width = box[2] - box[0];
            unpacked += (long) width * (box[3] - box[1]);
            if (unpacked > MapDraft.MAX_CELLS)
                throw chunk.errorHere("this layer is past the limit of 16,777,216 cells");
            int[] values = TiledCells.read(layer, chunk.require("data"), width * (box[3] - box[1]));
            int checked = 0;
            for (int i = 0; i < values.length; i++) {
                int number = values[i] & 0x0FFFFFFF;
                int x = box[0] + i % width - bounds[0];
                int y = box[1] + i / width - bounds[1];
                if (number == 0 || x < 0 || y < 0 || x >= draft.columns || y >= draft.rows) continue;
                if (number == checked || tiles.has(number)) {
                    checked = number;
                    cells[y * draft.columns + x] = number | TiledCells.flags(values[i]);
                } else
                    conversion.warn(layer.errorHere("the layer '" + Members.text(layer, "name", "")
                            + "' has tiles that are in no tileset, and they are not drawn"));
            }
        }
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
