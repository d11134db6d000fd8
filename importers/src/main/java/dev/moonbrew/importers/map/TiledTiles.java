package dev.moonbrew.importers.map;

import dev.moonbrew.engine.asset.ImageHeader;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The tilesets of one Tiled map and of its templates, as one tileset of the draft in which a tile's number is its gid. */
final class TiledTiles {
    /** A convex shape in a tile's own pixels. */
    record Part(double[] points, boolean oneWay) {}

    /** What an object takes from its tile. */
    record Tile(
            Json tileset,
            int width,
            int height,
            String className,
            Json properties,
            String blocking,
            List<Part> parts) {}

    private record Run(Json tileset, int count, int width, int height) {}

    private final Conversion conversion;
    private final TiledProperties properties;
    private final MapDraft draft;
    private final int set;
    private final TreeMap<Integer, Run> runs = new TreeMap<>();
    private final Map<Integer, Tile> described = new HashMap<>();
    private final Map<String, Integer> firstByPath = new HashMap<>();
    private int next = 1;

    TiledTiles(Conversion conversion, TiledProperties properties, MapDraft draft) {
        this.conversion = conversion;
        this.properties = properties;
        this.draft = draft;
        set = draft.newTileset();
    }

    /** A tileset of the map itself. */
    void add(String from, Json entry) {
        load(from, entry, entry.require("firstgid").asInt(1, TileLayer.TILE));
    }

    /** The first number of a template's tileset, which the map may lack. */
    int firstOf(String from, Json entry) {
        Json source = entry.require("source");
        Integer known = firstByPath.get(conversion.resolve(from, source.asString(), source::errorHere));
        return known != null ? known : load(from, entry, next);
    }

    boolean has(int number) {
        Map.Entry<Integer, Run> run = runs.floorEntry(number);
        return run != null && number < run.getKey() + run.getValue().count;
    }

    @Nullable
    Tile tile(int number) {
        if (!has(number)) return null;
        Run run = Objects.requireNonNull(runs.floorEntry(number)).getValue();
        return described.getOrDefault(
                number, new Tile(run.tileset, run.width, run.height, "", Json.object(), "", List.of()));
    }

    private int load(String from, Json entry, int first) {
        String file = from;
        Json tileset = entry;
        Json source = entry.get("source");
        if (source != null) {
            file = conversion.resolve(from, source.asString(), source::errorHere);
            tileset = TiledXml.read(file, conversion.read(file));
            if (tileset.has("source")
                    || !Members.text(tileset, "type", "tileset").equals("tileset"))
                throw source.errorHere(file + " is not a tileset, or leads to another one");
            conversion.omit(file);
            firstByPath.put(file, first);
        }
        MapImages.Picture picture = MapImages.ofTiled(conversion, file, tileset);
        if (picture != null) {
            int width = tileset.require("tilewidth").asInt(1, ImageHeader.MAX_SIDE);
            int height = tileset.require("tileheight").asInt(1, ImageHeader.MAX_SIDE);
            int margin = Math.max(0, Members.integer(tileset, "margin", 0));
            int spacing = Math.max(0, Members.integer(tileset, "spacing", 0));
            int columns = Math.max(0, (picture.width() - margin + spacing) / (width + spacing));
            int count = columns * Math.max(0, (picture.height() - margin + spacing) / (height + spacing));
            if (count > 0)
                addRun(tileset, first, count, picture, margin, margin, width, height)
                        .put("columns", columns)
                        .put("spacing", spacing);
        }
        for (Json tile : tilesOf(tileset)) {
            int number = first + tile.require("id").asInt(0, TileLayer.TILE);
            MapImages.Picture own = MapImages.ofTiled(conversion, file, tile);
            if (own != null) {
                addRun(
                        tileset,
                        number,
                        1,
                        own,
                        Members.integer(tile, "x", 0),
                        Members.integer(tile, "y", 0),
                        Members.integer(tile, "width", own.width()),
                        Members.integer(tile, "height", own.height()));
            }
            describe(tile, number, first, file);
        }
        return first;
    }

    /** Before 1.2, JSON keys the tiles by id and keeps their properties apart. */
    private static List<Json> tilesOf(Json tileset) {
        Json tiles = tileset.members().getOrDefault("tiles", Json.object());
        if (tiles.is(Json.Kind.ARRAY)) return tiles.items();
        Map<String, Json> byId = new LinkedHashMap<>(tiles.members());
        tileset.members()
                .getOrDefault("tileproperties", Json.object())
                .members()
                .forEach((id, own) ->
                        byId.computeIfAbsent(id, key -> Json.object()).put("properties", own));
        byId.forEach(
                (id, tile) -> tile.put("id", id.matches("\\d{1,8}") ? Json.of(Integer.parseInt(id)) : Json.of(id)));
        return List.copyOf(byId.values());
    }

    private Json addRun(
            Json tileset, int first, int count, MapImages.Picture picture, int x, int y, int width, int height) {
        if (first + count > TileLayer.TILE) throw tileset.errorHere("tiles may have numbers up to 16,777,215");
        if (x < 0 || y < 0 || width < 1 || height < 1 || x + width > picture.width() || y + height > picture.height())
            throw tileset.errorHere("a tile lies outside its image " + picture.path());
        runs.put(first, new Run(tileset, count, width, height));
        next = Math.max(next, first + count);
        Json sheet = Json.object()
                .put("image", picture.path())
                .put("first", first)
                .put("count", count)
                .put("rectangle", Members.numbers(x, y, width, height));
        Json offset = tileset.get("tileoffset");
        if (offset != null)
            sheet.put("offset", Members.numbers(Members.number(offset, "x", 0), Members.number(offset, "y", 0)));
        if (Members.text(tileset, "tilerendersize", "").equals("grid")) sheet.put("fills_cell", true);
        if (Members.text(tileset, "fillmode", "").equals("preserve-aspect-fit")) sheet.put("keeps_aspect", true);
        draft.tilesets.get(set).require("sheets").add(sheet);
        return sheet;
    }

    private void describe(Json tile, int number, int first, String file) {
        described.remove(number);
        Tile bare = tile(number);
        if (bare == null) return;
        String className = TiledProperties.classOf(tile);
        Json own = properties.addOwn(properties.defaults(className), tile, file);
        String blocking = Members.blocking(own, List.of(className));
        List<Part> parts = new ArrayList<>();
        Json group = Members.optional(tile, "objectgroup");
        for (Json object : group == null ? List.<Json>of() : Members.list(group, "objects"))
            addParts(object, bare, file, parts);
        described.put(number, new Tile(bare.tileset, bare.width, bare.height, className, own, blocking, parts));
        Json data = Json.object();
        Members.blocks(data, blocking);
        if (!own.keys().isEmpty() || !className.isEmpty()) {
            Json shown = Members.copy(own);
            if (!className.isEmpty()) shown.members().putIfAbsent("class", Json.of(className));
            data.put("properties", shown);
        }
        Json shapes = Json.array();
        parts.forEach(part -> shapes.add(ObjectShapes.shape(part.points, part.oneWay)));
        if (!parts.isEmpty()) data.put("shapes", shapes);
        Json frames = Json.array();
        for (Json frame : Members.list(tile, "animation")) {
            frames.add(Json.of(first + frame.require("tileid").asInt(0, TileLayer.TILE - first)))
                    .add(Json.of(frame.require("duration").asInt(0, TileLayer.TILE)));
        }
        if (!frames.items().isEmpty()) data.put("frames", frames);
        if (!data.keys().isEmpty()) data.members().forEach(draft.tile(set, number)::put);
    }

    private void addParts(Json object, Tile tile, String file, List<Part> parts) {
        String className = TiledProperties.classOf(object);
        Json own = properties.addOwn(properties.defaults(className), object, file);
        boolean oneWay = Members.blocking(own, List.of(className, Members.text(object, "name", "")))
                .equals("one_way");
        TiledShape shape = TiledShape.of(object);
        double[] points = shape.points();
        double[] at = {Members.number(object, "x", 0), Members.number(object, "y", 0)};
        Json grid = tile.tileset.get("grid");
        if (grid != null && Members.text(grid, "orientation", "").equals("isometric")) {
            double width = grid.require("width").asPositive();
            double height = grid.require("height").asPositive();
            points = TiledShape.projected(points, width, height);
            at = ObjectShapes.placed(TiledShape.projected(at, width, height), 0, width / 2, tile.height - height);
        }
        for (double[] part :
                shape.parts(ObjectShapes.placed(points, Members.number(object, "rotation", 0), at[0], at[1])))
            parts.add(new Part(part, oneWay));
    }
}
