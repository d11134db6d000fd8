package dev.moonbrew.importers.map;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.importers.Conversion;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A version 2 {@code .tilemap.json} file being put together. Coordinates are the editor's own pixels. */
final class MapDraft {
    static final int MAX_SIDE = 4096;
    /** In all layers together. */
    static final int MAX_CELLS = 16_777_216;

    private static final int[] NO_CELLS = {};

    /** Cells are kept apart from the rest, since a map has millions. */
    record Layer(Json json, int[] cells) {}

    final List<Json> tilesets = new ArrayList<>();
    final List<Layer> layers = new ArrayList<>();
    Json grid = squares(16);
    Json properties = Json.object();
    int columns = 1;
    int rows = 1;
    /** The box that the editor draws. */
    double left;

    double top;
    double width;
    double height;

    private long cellCount;

    static Json squares(double side) {
        return Json.object().put("cell", Members.numbers(side, side));
    }

    /** Adds an empty tileset, and returns its index. */
    int newTileset() {
        tilesets.add(Json.object().put("sheets", Json.array()).put("tiles", Json.object()));
        return tilesets.size() - 1;
    }

    /** Adds a sheet of one tile to a tileset that has only such, and returns its number. No image means plain white. */
    int addTile(int tileset, @Nullable String image, double... rectangle) {
        Json sheets = tilesets.get(tileset).require("sheets");
        int number = sheets.items().size() + 1;
        Json sheet = Json.object().put("first", number).put("count", 1);
        if (image != null) sheet.put("image", image);
        sheets.add(rectangle.length == 0 ? sheet : sheet.put("rectangle", Members.numbers(rectangle)));
        return number;
    }

    /** The data of a tile, made on first use. */
    Json tile(int tileset, int number) {
        return tilesets.get(tileset)
                .require("tiles")
                .members()
                .computeIfAbsent(Integer.toString(number), key -> Json.object());
    }

    /** Room for a layer's cells. Throws at {@code place}, before taking any memory, past the limits. */
    int[] newCells(long across, long down, Json place) {
        if (across > MAX_SIDE || down > MAX_SIDE || across < 1 || down < 1)
            throw place.errorHere(
                    "this layer is " + across + " x " + down + " cells, and a side may have 1 to " + MAX_SIDE);
        count(across * down, place);
        return new int[(int) (across * down)];
    }

    void add(Json layer) {
        layers.add(new Layer(layer, NO_CELLS));
    }

    /** Fills the box with 0xAARRGGBB, as the next layer. */
    void addBackground(int colour) {
        int set = newTileset();
        tile(set, addTile(set, null)).put("tint", colour & 0xFFFFFF);
        add(Json.object()
                .put("tileset", set)
                .put("pieces", Members.numbers(1, left, top, width, height, (colour >>> 24) / 255.0)));
    }

    /** Numbers the layers so that one of them, or else the top of them all, is where sprites are by default. */
    void order(@Nullable Json atZero) {
        int zero = layers.size();
        for (int i = 0; i < layers.size(); i++) zero = layers.get(i).json == atZero ? i : zero;
        for (int i = 0; i < layers.size(); i++)
            layers.get(i).json.members().putIfAbsent("sorting_order", Json.of(i - zero));
    }

    /** A map, how far it is moved, what sets its objects' ids apart, and what is added to its sorting orders. */
    record Placed(MapDraft map, double x, double y, String scope, int raise) {}

    /** One map of them all, with the cells of the first. */
    static MapDraft world(List<Placed> maps, Json place) {
        if (maps.isEmpty()) throw place.errorHere("this world has no maps");
        MapDraft world = new MapDraft();
        world.grid = maps.get(0).map.grid;
        world.left =
                maps.stream().mapToDouble(each -> each.x + each.map.left).min().orElse(0);
        world.top =
                maps.stream().mapToDouble(each -> each.y + each.map.top).min().orElse(0);
        for (Placed placed : maps) {
            MapDraft map = placed.map;
            world.count(map.cellCount, place);
            double x = placed.x + map.left - world.left;
            double y = placed.y + map.top - world.top;
            world.columns = Math.max(
                    world.columns, (int) Math.ceil((x + map.width) / Members.item(world.grid.require("cell"), 0)));
            world.rows = Math.max(
                    world.rows, (int) Math.ceil((y + map.height) / Members.item(world.grid.require("cell"), 1)));
            int[] tilesets = new int[map.tilesets.size()];
            for (int i = 0; i < tilesets.length; i++) {
                if (!world.tilesets.contains(map.tilesets.get(i))) world.tilesets.add(map.tilesets.get(i));
                tilesets[i] = world.tilesets.indexOf(map.tilesets.get(i));
            }
            for (Layer layer : map.layers) {
                Json json = Members.copy(layer.json);
                Json grid = json.has("grid") ? json.require("grid") : map.grid;
                Json first = json.has("first_cell") ? json.require("first_cell") : Members.numbers(0, 0);
                json.put("grid", grid)
                        .put("scope", placed.scope)
                        .put("tileset", tilesets[Members.integer(json, "tileset", 0)])
                        .put("x", Members.number(json, "x", 0) + placed.x)
                        .put("y", Members.number(json, "y", 0) + placed.y)
                        .put("sorting_order", Members.integer(json, "sorting_order", 0) + placed.raise)
                        .put(
                                "first_cell",
                                Members.numbers(
                                        Members.item(first, 0) + Math.rint(x / Members.item(grid.require("cell"), 0)),
                                        Members.item(first, 1) + Math.rint(y / Members.item(grid.require("cell"), 1))));
                world.layers.add(new Layer(json, layer.cells));
            }
        }
        return world;
    }

    /** Gives it to players as the map that a game names by the converted file's path and this ending. */
    void write(Conversion conversion, String ending) {
        Json sets = Json.array();
        tilesets.forEach(sets::add);
        StringBuilder text = new StringBuilder();
        open(
                        text,
                        Json.object()
                                .put("version", 2)
                                .put("width", columns)
                                .put("height", rows)
                                .put("origin", Members.numbers(left, top))
                                .put("grid", grid)
                                .put("properties", properties)
                                .put("tilesets", sets))
                .append(",\"layers\":[");
        String comma = "";
        for (Layer layer : layers) {
            open(text.append(comma), layer.json);
            for (int i = 0; i < layer.cells.length; i++)
                text.append(i == 0 ? ",\"cells\":[" : ",").append(layer.cells[i]);
            text.append(layer.cells.length == 0 ? "}" : "]}");
            comma = ",";
        }
        byte[] bytes = text.append("]}").toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > JsonReader.MAX_BYTES)
            throw new ProjectError(conversion.path(), "the converted map is past the limit of 64 MiB");
        conversion.put(conversion.path() + ending + MapScenes.SUFFIX, bytes);
    }

    private void count(long cells, Json place) {
        cellCount += cells;
        if (cellCount > MAX_CELLS) throw place.errorHere("the layers together are past the limit of 16,777,216 cells");
    }

    private static StringBuilder open(StringBuilder text, Json object) {
        String whole = object.toString();
        return text.append(whole, 0, whole.length() - 1);
    }
}
