package dev.moonbrew.importers.map;

import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.importers.Conversion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Converts Tiled's objects, with what they inherit from templates, tiles and classes. */
final class TiledObjects {
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final Conversion conversion;
    private final String file;
    private final TiledGrid grid;
    private final TiledTiles tiles;
    private final TiledProperties properties;
    private final Map<String, Json> templates = new HashMap<>();
    private final Set<String> ids = new HashSet<>();

    TiledObjects(Conversion conversion, String file, TiledGrid grid, TiledTiles tiles, TiledProperties properties) {
        this.conversion = conversion;
        this.file = file;
        this.grid = grid;
        this.tiles = tiles;
        this.properties = properties;
    }

    /** In drawing order. {@code blocking} is what the layer asks of them all. */
    Json convert(Json layer, String blocking) {
        List<Json> objects = new ArrayList<>(Members.list(layer, "objects"));
        if (!Members.text(layer, "draworder", "topdown").equals("index"))
            objects.sort(Comparator.comparingDouble(object -> Members.number(object, "y", 0)));
        Json converted = Json.array();
        objects.forEach(object -> converted.add(object(object, blocking)));
        return converted;
    }

    private Json object(Json instance, String layerBlocking) {
        Json object = Json.object();
        instance.copyPlaceTo(object);
        Json inherited = Json.object();
        String templateFile = file;
        int renumber = 0;
        Json name = instance.get("template");
        if (name != null) {
            templateFile = conversion.resolve(file, name.asString(), name::errorHere);
            Json template = templates.computeIfAbsent(templateFile, path -> TiledXml.read(path, conversion.read(path)));
            if (!template.has("object") || template.require("object").has("template"))
                throw name.errorHere(templateFile + " is not a template, or leads to another one");
            conversion.omit(templateFile);
            inherited = template.require("object");
            if (inherited.has("gid") && !instance.has("gid")) {
                Json tileset = template.require("tileset");
                renumber = tiles.firstOf(templateFile, tileset) - Members.integer(tileset, "firstgid", 1);
            }
        }
        inherited.members().forEach(object::put);
        instance.members().forEach(object::put);
        int gid = object.has("gid") ? (int) (long) object.require("gid").asDouble(0, 0xFFFFFFFFL) : 0;
        int number = (gid & 0x0FFFFFFF) + renumber;
        TiledTiles.Tile tile = gid == 0 ? null : tiles.tile(number);
        if (gid != 0 && tile == null)
            conversion.warn(instance.errorHere("no tileset has the tile " + number + ", so it is not drawn"));
        if (object.has("text"))
            conversion.warn(instance.errorHere("text objects are not drawn; their words are in properties.text"));

        String className = TiledProperties.classOf(instance);
        if (className.isEmpty()) className = TiledProperties.classOf(inherited);
        if (className.isEmpty() && tile != null) className = tile.className();
        Json own = properties.defaults(className);
        if (tile != null) tile.properties().members().forEach(own::put);
        if (object.has("text")) own.put("text", Members.text(object.require("text"), "text", ""));
        properties.addOwn(properties.addOwn(own, inherited, templateFile), instance, file);

        String id = Integer.toString(Members.integer(instance, "id", 0));
        if (id.equals("0") || ids.contains(id)) id = "unnumbered " + ids.size();
        ids.add(id);
        Json out = Json.object()
                .put("id", id)
                .put("name", Members.text(object, "name", ""))
                .put("class", className)
                .put("properties", own);
        String blocking = Members.blocking(own, List.of(className, Members.text(object, "name", ""), layerBlocking));
        Members.blocks(out, blocking);
        if (!Members.flag(object, "visible", true)) out.put("hidden", true);
        if (object.has("opacity")) out.put("opacity", Members.number(object, "opacity", 1));
        double[] at = grid.position(Members.number(object, "x", 0), Members.number(object, "y", 0));
        double degrees = Members.number(object, "rotation", 0);
        out.put("rotation", degrees).put("shapes", Json.array());
        if (tile == null) placeShape(out, object, at, degrees, blocking);
        else placeTile(out.put("tile", number | TiledCells.flags(gid & 0xE0000000)), object, tile, at, blocking);
        return out;
    }

    /** A box's actor stands in its middle, and a polygon's at its own x and y. */
    private void placeShape(Json out, Json object, double[] at, double degrees, String blocking) {
        TiledShape shape = TiledShape.of(object);
        double[] points = ObjectShapes.placed(grid.project(shape.points()), degrees, at[0], at[1]);
        double width = Members.number(object, "width", 0);
        double height = Members.number(object, "height", 0);
        double[] middle = ObjectShapes.placed(grid.project(width / 2, height / 2), degrees, at[0], at[1]);
        out.put("x", middle[0]).put("y", middle[1]).put("size", Members.numbers(width, height));
        if (object.has("polygon") || object.has("polyline")) {
            Json corners = Json.array();
            for (int i = 0; i < points.length; i += 2)
                corners.add(Json.object().put("$point", Members.numbers(points[i], points[i + 1])));
            out.put("points", corners);
        }
        if (blocking.isEmpty()) return;
        for (double[] part : shape.parts(points))
            out.require("shapes").add(ObjectShapes.shape(part, blocking.equals("one_way")));
    }

    private void placeTile(Json out, Json object, TiledTiles.Tile tile, double[] at, String blocking) {
        double width = Members.number(object, "width", 0) == 0 ? tile.width() : Members.number(object, "width", 0);
        double height = Members.number(object, "height", 0) == 0 ? tile.height() : Members.number(object, "height", 0);
        int alignment = ALIGNMENTS.indexOf(Members.text(tile.tileset(), "objectalignment", ""));
        if (alignment < 0) alignment = ALIGNMENTS.indexOf(grid.isometric() ? "bottom" : "bottomleft");
        double degrees = out.require("rotation").asDouble();
        double[] middle = ObjectShapes.placed(
                new double[] {width * (1 - alignment % 3) / 2, height * (1 - alignment / 3) / 2},
                degrees,
                at[0],
                at[1]);
        out.put("x", middle[0]).put("y", middle[1]).put("size", Members.numbers(width, height));

        double[] scale = {width / tile.width(), height / tile.height()};
        if (Members.text(tile.tileset(), "fillmode", "").equals("preserve-aspect-fit"))
            Arrays.fill(scale, Math.min(scale[0], scale[1]));
        Json offset = tile.tileset().members().getOrDefault("tileoffset", Json.object());
        int flags = out.require("tile").asInt(0, Integer.MAX_VALUE);
        int swap = (flags & TileLayer.SWAP) != 0 ? 1 : 0;
        double[] shift = {Members.number(offset, "x", 0), Members.number(offset, "y", 0)};
        double[] half = {tile.width() / 2.0, tile.height() / 2.0};
        int[] sign = {(flags & TileLayer.MIRROR_X) != 0 ? -1 : 1, (flags & TileLayer.MIRROR_Y) != 0 ? -1 : 1};
        List<TiledTiles.Part> parts = tile.parts().isEmpty() && !blocking.isEmpty()
                ? List.of(new TiledTiles.Part(ObjectShapes.box(tile.width(), tile.height()), false))
                : tile.parts();
        for (TiledTiles.Part part : parts) {
            double[] points = new double[part.points().length];
            Arrays.setAll(
                    points,
                    i -> (part.points()[i ^ swap] - half[i % 2 ^ swap]) * scale[i % 2 ^ swap] * sign[i % 2]
                            + shift[i % 2] * scale[i % 2]);
            out.require("shapes")
                    .add(ObjectShapes.shape(
                            ObjectShapes.placed(points, degrees, middle[0], middle[1]),
                            part.oneWay() || blocking.equals("one_way")));
        }
    }
}
