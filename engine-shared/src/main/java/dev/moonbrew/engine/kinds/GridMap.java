package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.boxes.Solids;
import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The current map, with its edits. Cells count from (0, 0) at the top left, and rows go down the screen. */
public final class GridMap {
    /** In place of a layer's index. */
    public static final int ALL_LAYERS = -1;

    /** How a cell stops a slide, besides not at all. */
    public static final int FROM_ABOVE = 1;

    static final int FROM_ALL_SIDES = 2;

    public final String name;
    public final VmapFile file;

    /** For each layer, as {@link VmapFile.Layer#cells}. */
    final byte[][] cells;

    /** The world's y for one unit down the screen. */
    final int down;

    final MapMeshes meshes;
    private final Trace trace;
    private final int[] blockingOfTerrain;

    GridMap(String name, VmapFile file, Kinds kinds) {
        this.name = name;
        this.file = file;
        trace = kinds.trace;
        down = kinds.game.settings.yUp ? -1 : 1;
        cells = new byte[file.layers.size()][];
        for (int layer = 0; layer < cells.length; layer++) {
            cells[layer] = file.layers.get(layer).cells.clone();
        }
        blockingOfTerrain = new int[file.terrains.size() + 1];
        for (int i = 0; i < file.terrains.size(); i++) {
            List<String> tags = file.terrains.get(i).tags();
            blockingOfTerrain[i + 1] =
                    tags.contains(Solids.ONE_WAY) ? FROM_ABOVE : tags.contains(Solids.SOLID) ? FROM_ALL_SIDES : 0;
        }
        meshes = new MapMeshes(this, kinds.library);
    }

    /** Bottom first. */
    public List<String> layerNames() {
        List<String> names = new ArrayList<>();
        file.layers.forEach(layer -> names.add(layer.name));
        return names;
    }

    public int layer(String layerName) {
        return indexOf("layer", layerName, layerNames());
    }

    /** The column under a world x, which may be off the map. */
    public int column(double x) {
        return cellAt(Floats.round(x) - file.origin[0]);
    }

    public int row(double y) {
        return cellAt((Floats.round(y) - file.origin[1]) * down);
    }

    /** The world x at a column, where 0.5 is the middle of the first. */
    public float xAt(double column) {
        return Floats.round(file.origin[0] + Floats.round(column * file.tile));
    }

    public float yAt(double row) {
        return Floats.round(file.origin[1] + down * Floats.round(row * file.tile));
    }

    public boolean inside(int x, int y) {
        return x >= 0 && y >= 0 && x < file.columns && y < file.rows;
    }

    /** Null for an empty cell, and off the map. */
    public VmapFile.@Nullable Terrain get(int x, int y, int layer) {
        int cell = inside(x, y) ? cells[layer][y * file.columns + x] : 0;
        return cell == 0 ? null : file.terrains.get(cell - 1);
    }

    /** A terrain of "" empties the cell. */
    public void set(int x, int y, String terrain, int layer) {
        if (!inside(x, y)) {
            throw new GameError(
                    "cell (" + x + ", " + y + ") is outside the map, which is " + file.columns + "x" + file.rows);
        }
        List<String> names = new ArrayList<>();
        file.terrains.forEach(each -> names.add(each.name()));
        int cell = terrain.isEmpty() ? 0 : indexOf("terrain", terrain, names) + 1;
        if (cells[layer][y * file.columns + x] != cell) {
            cells[layer][y * file.columns + x] = (byte) cell;
            meshes.changed(layer, x, y);
            Json place = Json.object()
                    .put("layer", file.layers.get(layer).name)
                    .put("x", x)
                    .put("y", y);
            trace.event("map_set", place.put("terrain", terrain));
        }
    }

    public boolean has(int x, int y, String tag, int layer) {
        for (int each = 0; each < cells.length; each++) {
            VmapFile.Terrain terrain = layer == ALL_LAYERS || layer == each ? get(x, y, each) : null;
            if (terrain != null && terrain.tags().contains(tag)) {
                return true;
            }
        }
        return false;
    }

    /** Sorted, without repeats. */
    public List<String> tags(int x, int y, int layer) {
        TreeSet<String> tags = new TreeSet<>();
        for (int each = 0; each < cells.length; each++) {
            VmapFile.Terrain terrain = layer == ALL_LAYERS || layer == each ? get(x, y, each) : null;
            if (terrain != null) {
                tags.addAll(terrain.tags());
            }
        }
        return new ArrayList<>(tags);
    }

    /** The most that any layer of a cell on the map blocks. */
    public int blocking(int x, int y) {
        int most = 0;
        for (byte[] layer : cells) {
            most = Math.max(most, blockingOfTerrain[layer[y * file.columns + x]]);
        }
        return most;
    }

    /** Neighbours get exactly the same edge. A cell has no end along z. */
    public void cellBox(int x, int y, float[] out) {
        out[0] = xAt(x);
        out[1] = yAt(down > 0 ? y : y + 1);
        out[2] = Float.NEGATIVE_INFINITY;
        out[3] = xAt(x + 1);
        out[4] = yAt(down > 0 ? y + 1 : y);
        out[5] = Float.POSITIVE_INFINITY;
    }

    private int cellAt(double offset) {
        double cell = Math.floor(Floats.round(Floats.round(offset) / file.tile));
        return Colors.truncate(Math.max(-1e9, Math.min(1e9, cell)));
    }

    private static int indexOf(String noun, String wanted, List<String> names) {
        int index = names.indexOf(wanted);
        if (index < 0) {
            throw new GameError("the map has no " + noun + " '" + wanted + "'" + Suggestions.didYouMean(wanted, names));
        }
        return index;
    }
}
