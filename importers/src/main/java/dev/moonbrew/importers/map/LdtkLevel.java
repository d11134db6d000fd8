package dev.moonbrew.importers.map;

import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts one level of an LDtk project. */
final class LdtkLevel {
    /** Tiles stacked higher than this are drawn one by one. */
    private static final int MAX_PLANES = 4;

    private final Conversion conversion;
    private final LdtkDefinitions definitions;
    private final Json level;
    private final MapDraft draft = new MapDraft();
    private final Map<Integer, Integer> tilesets = new HashMap<>();
    private final Map<String, Integer> entityTiles = new HashMap<>();
    private @Nullable Json spriteLayer;

    LdtkLevel(Conversion conversion, LdtkDefinitions definitions, Json level) {
        this.conversion = conversion;
        this.definitions = definitions;
        this.level = level;
    }

    MapDraft convert() {
        List<Json> layers = new ArrayList<>(Members.list(level, "layerInstances"));
        Collections.reverse(layers);
        draft.width = level.require("pxWid").asInt(1, 100_000_000);
        draft.height = level.require("pxHei").asInt(1, 100_000_000);
        int cell = layers.stream()
                .min(Comparator.comparing(
                        layer -> !Members.text(layer, "__type", "").equals("IntGrid")))
                .map(LdtkLevel::cellOf)
                .orElse(16);
        draft.grid = MapDraft.squares(cell);
        draft.columns = (int) Math.ceil(draft.width / cell);
        draft.rows = (int) Math.ceil(draft.height / cell);
        draft.properties = LdtkDefinitions.fields(level, cell);
        draft.addBackground(Members.colour(level.require("__bgColor")));
        addBackgroundPicture();
        boolean hasArt = layers.stream().anyMatch(layer -> !tilesOf(layer).isEmpty());
        for (Json layer : layers) {
            Json definition = definitions.get("layers", Members.integer(layer, "layerDefUid", -1));
            String type = layer.require("__type").asString();
            if (type.equals("IntGrid")) addValues(layer, definition, hasArt);
            if (type.equals("Entities")) addEntities(layer, definition);
            else addTiles(layer, definition, type.equals("IntGrid"));
        }
        draft.order(spriteLayer);
        return draft;
    }

    private static int cellOf(Json layer) {
        return layer.require("__gridSize").asInt(1, 65_536);
    }

    private static List<Json> tilesOf(Json layer) {
        return Members.list(layer, Members.text(layer, "__type", "").equals("Tiles") ? "gridTiles" : "autoLayerTiles");
    }

    private static String blockingOf(Json layer) {
        return Members.blocking(
                Json.object(), List.of(layer.require("__identifier").asString()));
    }

    private void addBackgroundPicture() {
        Json name = Members.optional(level, "bgRelPath");
        Json position = Members.optional(level, "__bgPos");
        if (name == null || position == null) return;
        MapImages.Picture picture = MapImages.named(conversion, conversion.path(), name);
        LoosePictures pictures =
                new LoosePictures(draft, picture, new double[] {0, 0, draft.width, draft.height}, name);
        double[] source = {0, 0, picture.width(), picture.height()};
        if (Members.text(level, "bgPos", "").equals("Repeat")) {
            double left = Math.floor(Members.number(level, "bgPivotX", 0) * (draft.width - source[2])) % source[2]
                    - source[2];
            double top = Math.floor(Members.number(level, "bgPivotY", 0) * (draft.height - source[3])) % source[3]
                    - source[3];
            for (double y = top; y < draft.height; y += source[3]) {
                for (double x = left; x < draft.width; x += source[2])
                    pictures.add(source, new double[] {x, y, source[2], source[3]}, 0, 1);
            }
        } else {
            Arrays.setAll(source, i -> Members.item(position.require("cropRect"), i));
            double[] target = new double[4];
            Arrays.setAll(
                    target,
                    i -> i < 2
                            ? Members.item(position.require("topLeftPx"), i)
                            : source[i] * Members.item(position.require("scale"), i - 2));
            pictures.add(source, target, 0, 1);
        }
        pictures.finish(Json.object());
    }

    /** How the layer lies and looks. */
    private Json describe(Json layer, Json definition) {
        double x = Members.number(layer, "__pxTotalOffsetX", 0);
        double y = Members.number(layer, "__pxTotalOffsetY", 0);
        Json out = Json.object()
                .put("name", layer.require("__identifier").asString())
                .put("x", x)
                .put("y", y)
                .put("opacity", Members.number(layer, "__opacity", 1))
                .put("hidden", !Members.flag(layer, "visible", true));
        double factorX = Members.number(definition, "parallaxFactorX", 0);
        double factorY = Members.number(definition, "parallaxFactorY", 0);
        if (factorX == 0 && factorY == 0) return out;
        double centred = Members.flag(definition, "parallaxScaling", true) ? 0 : 0.5;
        return out.put("parallax", Members.numbers(1 - factorX, 1 - factorY))
                .put("parallax_origin", Members.numbers(draft.width * centred - x, draft.height * centred - y));
    }

    private int[] addCells(Json layer, Json out, int tileset) {
        int columns = layer.require("__cWid").asInt(0, Integer.MAX_VALUE);
        int rows = layer.require("__cHei").asInt(0, Integer.MAX_VALUE);
        int[] cells = draft.newCells(columns, rows, layer);
        draft.layers.add(new MapDraft.Layer(
                out.put("width", columns)
                        .put("height", rows)
                        .put("tileset", tileset)
                        .put("grid", MapDraft.squares(cellOf(layer))),
                cells));
        return cells;
    }

    /** A cell's tile is its value. The values' colours stand in for art in a level that has none. */
    private void addValues(Json layer, Json definition, boolean hasArt) {
        int set = draft.newTileset();
        Json out = Members.blocks(describe(layer, definition), blockingOf(layer));
        int[] cells = addCells(layer, hasArt ? out.put("hidden", true) : out, set);
        if (layer.has("intGridCsv")) {
            int[] values = layer.require("intGridCsv").asInts(0, TileLayer.TILE - 1);
            if (values.length != cells.length)
                throw layer.require("intGridCsv")
                        .error("has " + values.length + " cells, but the layer has " + cells.length);
            System.arraycopy(values, 0, cells, 0, cells.length);
        } else {
            for (Json entry : Members.list(layer, "intGrid"))
                cells[entry.require("coordId").asInt(0, cells.length - 1)] =
                        entry.require("v").asInt(-1, 65_535) + 1;
        }
        int most = Math.max(1, Arrays.stream(cells).max().orElse(0));
        List<Json> values = Members.list(definition, "intGridValues");
        for (int i = 0; i < values.size(); i++) {
            Json value = values.get(i);
            int number = value.has("value") ? value.require("value").asInt(0, TileLayer.TILE) : i + 1;
            most = Math.max(most, number);
            String name = Members.text(value, "identifier", "");
            List<String> marks = new ArrayList<>(List.of(name));
            for (Json group : Members.list(definition, "intGridValuesGroups")) {
                if (Members.integer(group, "uid", -1) == Members.integer(value, "groupUid", 0))
                    marks.add(Members.text(group, "identifier", ""));
            }
            Members.blocks(draft.tile(set, number), Members.blocking(Json.object(), marks))
                    .put("tint", Members.colour(value.require("color")) & 0xFFFFFF)
                    .put("properties", Json.object().put("identifier", name));
        }
        // Each value is the one white texel, which a spacing of minus its side repeats.
        draft.tilesets
                .get(set)
                .require("sheets")
                .add(Json.object()
                        .put("first", 1)
                        .put("count", most)
                        .put("spacing", -1)
                        .put("fills_cell", true));
    }

    /** Tiles that fill their cells go into planes of cells, one for each height of a stack. Others are drawn loose. */
    private void addTiles(Json layer, Json definition, boolean overValues) {
        int uid = Members.integer(layer, "__tilesetDefUid", -1);
        List<Json> tiles = tilesOf(layer);
        if (tiles.isEmpty() && overValues) return;
        MapImages.Picture picture = tiles.isEmpty() ? null : definitions.picture(uid);
        if (picture == null) {
            if (!tiles.isEmpty())
                conversion.warn(layer.errorHere("the tileset of '" + Members.text(layer, "__identifier", "")
                        + "' has no image in the game, so it is not drawn"));
            addCells(layer, describe(layer, definition), draft.newTileset());
            return;
        }
        Json tileset = definitions.get("tilesets", uid);
        int set = tilesets.computeIfAbsent(uid, key -> definitions.addTo(draft, key, picture));
        int side = Members.integer(tileset, "tileGridSize", 1);
        int cell = cellOf(layer);
        double scale = Members.flag(definition, "parallaxScaling", true)
                ? Math.max(0.01, 1 - Members.number(definition, "parallaxFactorX", 0))
                : 1;
        int columns = Members.integer(layer, "__cWid", 0);
        int rows = Members.integer(layer, "__cHei", 0);
        int step = side + Math.max(0, Members.integer(tileset, "spacing", 0));
        int padding = Members.integer(tileset, "padding", 0);
        boolean plain = side == cell && scale == 1;
        Map<Integer, List<Integer>> stacks = new HashMap<>();
        for (Json tile : tiles) {
            int x = (int) Members.item(tile.require("px"), 0);
            int y = (int) Members.item(tile.require("px"), 1);
            int sourceX = (int) Members.item(tile.require("src"), 0);
            int sourceY = (int) Members.item(tile.require("src"), 1);
            boolean known =
                    sourceX >= padding && sourceY >= padding && sourceX < picture.width() && sourceY < picture.height();
            plain &= known
                    && x % cell == 0
                    && y % cell == 0
                    && Members.number(tile, "a", 1) == 1
                    && (sourceX - padding) % step == 0
                    && (sourceY - padding) % step == 0
                    && sourceX + side <= picture.width()
                    && sourceY + side <= picture.height()
                    && (x + cell <= draft.width || x >= draft.width)
                    && (y + cell <= draft.height || y >= draft.height);
            if (!known || x < 0 || y < 0 || x / cell >= columns || y / cell >= rows) continue;
            int number = 1
                    + (sourceY - padding) / step * LdtkDefinitions.count(picture.width(), tileset)
                    + (sourceX - padding) / step;
            stacks.computeIfAbsent(y / cell * columns + x / cell, key -> new ArrayList<>())
                    .add(number | flagsOf(tile));
        }
        int planes = stacks.values().stream().mapToInt(List::size).max().orElse(1);
        plain &= planes <= MAX_PLANES;
        for (int plane = 0; plane < Math.min(planes, MAX_PLANES); plane++) {
            Json out = Members.blocks(describe(layer, definition), overValues ? "" : blockingOf(layer));
            int[] cells = addCells(layer, plain ? out : out.put("hidden", true), set);
            for (Map.Entry<Integer, List<Integer>> stack : stacks.entrySet()) {
                if (plane < stack.getValue().size())
                    cells[stack.getKey()] = stack.getValue().get(plane);
            }
        }
        if (!plain) addLoose(layer, definition, picture, side, scale);
    }

    private static int flagsOf(Json tile) {
        return (Members.integer(tile, "f", 0) & 3) * TileLayer.MIRROR_X;
    }

    private void addLoose(Json layer, Json definition, MapImages.Picture picture, int side, double scale) {
        LoosePictures pictures = new LoosePictures(
                draft, picture, new double[] {0, 0, draft.width * scale, draft.height * scale}, layer);
        // With tiles of another size than the cells, the editor mirrors about the cell, and pivots rules' tiles by a
        // whole one.
        int spare = cellOf(layer) - side;
        int pivoted = spare == 0 || Members.text(layer, "__type", "").equals("Tiles") ? spare : cellOf(layer);
        for (Json tile : tilesOf(layer)) {
            double x = Members.item(tile.require("px"), 0)
                    + Members.number(definition, "tilePivotX", 0) * pivoted
                    + ((flagsOf(tile) & TileLayer.MIRROR_X) != 0 ? spare : 0);
            double y = Members.item(tile.require("px"), 1)
                    + Members.number(definition, "tilePivotY", 0) * pivoted
                    + ((flagsOf(tile) & TileLayer.MIRROR_Y) != 0 ? spare : 0);
            pictures.add(
                    new double[] {Members.item(tile.require("src"), 0), Members.item(tile.require("src"), 1), side, side
                    },
                    new double[] {x * scale, y * scale, side * scale, side * scale},
                    flagsOf(tile),
                    Members.number(tile, "a", 1));
        }
        pictures.finish(describe(layer, definition));
    }

    private void addEntities(Json layer, Json layerDefinition) {
        int set = draft.newTileset();
        Json objects = Json.array();
        for (Json entity : Members.list(layer, "entityInstances")) {
            Json definition = definitions.get("entities", Members.integer(entity, "defUid", -1));
            String name = entity.require("__identifier").asString();
            double[] size = {
                Members.number(entity, "width", Members.number(definition, "width", 0)),
                Members.number(entity, "height", Members.number(definition, "height", 0))
            };
            double[] pivot = {Members.item(entity.require("__pivot"), 0), Members.item(entity.require("__pivot"), 1)};
            double left = Members.item(entity.require("px"), 0) - pivot[0] * size[0];
            double top = Members.item(entity.require("px"), 1) - pivot[1] * size[1];
            Json fields = LdtkDefinitions.fields(entity, cellOf(layer));
            String unnumbered = Members.text(level, "identifier", "") + " " + draft.layers.size() + " "
                    + objects.items().size();
            Json out = Json.object()
                    .put("id", Members.text(entity, "iid", unnumbered))
                    .put("name", name)
                    .put("class", name)
                    .put("x", left + size[0] / 2)
                    .put("y", top + size[1] / 2)
                    .put("size", Members.numbers(size))
                    .put("properties", fields);
            List<String> marks = new ArrayList<>(List.of(name, blockingOf(layer)));
            Members.list(entity, "__tags").forEach(tag -> marks.add(tag.asString()));
            String blocking = Members.blocking(fields, marks);
            if (!blocking.isEmpty()) {
                Json shape = ObjectShapes.shape(
                        ObjectShapes.placed(ObjectShapes.box(size[0], size[1]), 0, left, top),
                        blocking.equals("one_way"));
                out.put("blocks", blocking).put("shapes", Json.array().add(shape));
            }
            Json tile = Members.optional(entity, "__tile");
            if (tile != null) addPicture(out, set, tile, definition, size, pivot);
            objects.add(out);
        }
        Json out = describe(layer, layerDefinition).put("tileset", set).put("objects", objects);
        draft.add(out);
        if (spriteLayer == null || !objects.items().isEmpty()) spriteLayer = out;
    }

    private void addPicture(Json out, int set, Json tile, Json definition, double[] size, double[] pivot) {
        MapImages.Picture picture = definitions.picture(Members.integer(tile, "tilesetUid", -1));
        if (picture == null) return;
        double[] source = new double[4];
        Arrays.setAll(
                source,
                i -> tile.has("srcRect")
                        ? Members.item(tile.require("srcRect"), i)
                        : Members.number(tile, "xywh".substring(i, i + 1), 0));
        if (Math.min(source[0], source[1]) < 0
                || Math.min(source[2], source[3]) < 1
                || source[0] + source[2] > picture.width()
                || source[1] + source[3] > picture.height()) {
            conversion.warn(tile.errorHere("this tile lies outside " + picture.path() + ", and is not drawn"));
            return;
        }
        String mode = Members.text(definition, "tileRenderMode", "FitInside");
        double[] scale = {size[0] / source[2], size[1] / source[3]};
        if ((mode.equals("Repeat") || mode.equals("NineSlice")) && (scale[0] != 1 || scale[1] != 1))
            conversion.warn(tile.errorHere("the tile of " + Members.text(out, "name", "")
                    + " is stretched here, since the mode " + mode + " is not drawn"));
        if (mode.equals("FitInside")) Arrays.fill(scale, Math.min(scale[0], scale[1]));
        if (mode.equals("Cover")) Arrays.fill(scale, Math.max(scale[0], scale[1]));
        if (mode.startsWith("FullSize") || mode.equals("Crop")) Arrays.fill(scale, 1);
        double[] box = new double[4];
        for (int axis = 0; axis < 2; axis++) {
            if (!mode.equals("FullSizeUncropped") && source[axis + 2] * scale[axis] > size[axis]) {
                double kept = Math.max(1, Math.rint(size[axis] / scale[axis]));
                source[axis] += Math.floor((source[axis + 2] - kept) * pivot[axis]);
                source[axis + 2] = kept;
            }
            box[axis + 2] = source[axis + 2] * scale[axis];
            box[axis] = (size[axis] - box[axis + 2]) * pivot[axis] - size[axis] / 2;
        }
        int number = entityTiles.computeIfAbsent(
                set + picture.path() + Arrays.toString(source), key -> draft.addTile(set, picture.path(), source));
        out.put("tile", number)
                .put("picture", Members.numbers(box))
                .put("opacity", Members.number(definition, "tileOpacity", 1));
    }
}
