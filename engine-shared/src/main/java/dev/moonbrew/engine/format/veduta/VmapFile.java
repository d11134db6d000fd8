package dev.moonbrew.engine.format.veduta;

import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A {@code .vmap}, as it was read. A running game edits a copy of its cells. */
public final class VmapFile {
    public final int columns;
    public final int rows;
    public final float tile;

    /** The top-left corner. */
    public final float[] origin;

    public final List<Terrain> terrains = new ArrayList<>();
    public final List<Layer> layers = new ArrayList<>();
    public final List<Marker> objects = new ArrayList<>();

    /** Exactly one of texture and material is not "". */
    public record Terrain(String name, List<String> tags, String texture, String material) {}

    /** A layer, bottom first. */
    public static final class Layer {
        public final String name;
        public final float z;
        public final int order;

        /** Row-major: 0 for empty, else one more than the terrain's index. */
        public final int[] cells;

        Layer(String name, float z, int order, int[] cells) {
            this.name = name;
            this.z = z;
            this.order = order;
            this.cells = cells;
        }
    }

    /** A named rectangle of cells, with data for scripts. It is never drawn. */
    public record Marker(String name, int x, int y, int width, int height, List<String> tags, Json props) {}

    public VmapFile(Fields fields) {
        fields.require("size", "terrains", "layers");
        int[] size = fields.get("size", new int[2], value -> ValueReaders.integers(value, 2, 1, 1024));
        columns = size[0];
        rows = size[1];
        tile = Floats.round(fields.positive("tile", 1, Float.MAX_VALUE));
        origin = fields.vector("origin", 0, 0, 0);
        String keys = readTerrains(fields);
        Set<String> names = new HashSet<>();
        for (Fields layer : fields.objects("layers", 1, 16)) {
            layers.add(new Layer(
                    uniqueName(layer, names),
                    Floats.round(layer.number("z", 0.1 * layers.size())),
                    layer.integer("layer", 0, -1000, 1000),
                    readCells(layer, keys)));
        }
        names.clear();
        for (Fields object : fields.objects("objects", 0, 4096)) {
            objects.add(readMarker(object, uniqueName(object, names)));
        }
    }

    /** Returns the terrains' keys, each at the index that cells hold. */
    private String readTerrains(Fields fields) {
        StringBuilder keys = new StringBuilder(" ");
        Set<String> names = new HashSet<>();
        for (Fields terrain : fields.objects("terrains", 1, 92)) {
            String key = terrain.require("key").get("key", "", Json::asString);
            char c = key.length() == 1 ? key.charAt(0) : ' ';
            if (terrain.has("key")
                    && terrain.check(
                            c > ' ' && c <= '~' && c != '"' && c != '\\',
                            "key",
                            "must be one printable ASCII character other than a space, '\"' or '\\'")) {
                terrain.check(keys.indexOf(key) < 0, "key", "is already the key of a terrain");
            }
            keys.append(c);
            terrain.check(
                    terrain.has("texture") != terrain.has("material"),
                    "material",
                    "needs either \"texture\" or \"material\"");
            terrains.add(new Terrain(
                    uniqueName(terrain, names),
                    terrain.names("tags"),
                    terrain.name("texture"),
                    terrain.name("material")));
        }
        return keys.toString();
    }

    private int[] readCells(Fields layer, String keys) {
        int[] cells = new int[columns * rows];
        layer.require("rows");
        List<String> lines = rows == 0 ? List.of() : layer.list("rows", rows, rows, line -> checkedLine(line, keys));
        for (int y = 0; y < Math.min(rows, lines.size()); y++) {
            for (int x = 0; x < columns; x++) {
                cells[y * columns + x] = keys.indexOf(lines.get(y).charAt(x));
            }
        }
        return cells;
    }

    private String checkedLine(Json line, String keys) {
        String text = line.asString();
        if (text.length() != columns) {
            throw line.error("must have " + columns + " characters, not " + text.length());
        }
        for (int x = 0; x < columns; x++) {
            if (keys.indexOf(text.charAt(x)) < 0) {
                throw line.error("has '" + text.charAt(x) + "' in column " + x + ", which is the key of no terrain");
            }
        }
        return text;
    }

    private Marker readMarker(Fields object, String name) {
        int[] at = object.require("at").get("at", new int[2], value -> ValueReaders.integers(value, 2, 0, 1023));
        int[] size = object.get("size", new int[] {1, 1}, value -> ValueReaders.integers(value, 2, 1, 1024));
        object.check(
                rows == 0 || (at[0] + size[0] <= columns && at[1] + size[1] <= rows),
                "at",
                "must lie wholly on the map");
        Json props = Json.object();
        Fields given = object.object("props");
        for (String key : given.keys()) {
            Json value = given.get(key, Json.NULL, any -> any);
            given.check(
                    !key.isEmpty() && !key.contains(" ") && !key.contains("."),
                    key,
                    "must have no space or '.' in its key");
            given.check(
                    value.isNumber() || value.is(Json.Kind.STRING) || value.is(Json.Kind.BOOLEAN),
                    key,
                    "must be a string, a number or a boolean");
            boolean whole = value.is(Json.Kind.FLOAT)
                    && value.asDouble() == Math.rint(value.asDouble())
                    && Math.abs(value.asDouble()) < 0x1p53;
            props.put(key, whole ? Json.of(value.asLong()) : value);
        }
        return new Marker(name, at[0], at[1], size[0], size[1], object.names("tags"), props);
    }

    private static String uniqueName(Fields fields, Set<String> taken) {
        String name = fields.requiredName("name");
        fields.check(name.isEmpty() || taken.add(name), "name", "'" + name + "' is already in use");
        return name;
    }
}
