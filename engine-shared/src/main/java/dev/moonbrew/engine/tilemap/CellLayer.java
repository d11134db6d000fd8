package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.draw.TileLayer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The cells of one layer of a Tilemap, and the writes that wait for the commit. */
final class CellLayer {
    /** Makes a write take effect. The column and row count within the layer. */
    interface Writer {
        void write(int column, int row, int tile);
    }

    final String name;
    /** Row-major, with the flags of {@link TileLayer}. */
    final int[] cells;

    final int width;
    final Map<Integer, Integer> pending = new LinkedHashMap<>();
    /** The committed writes, by index. */
    final Map<Integer, Integer> written = new TreeMap<>();
    /** The map's cell that is the layer's first. A world has a layer of each name for each of its levels. */
    int left;

    int top;
    /** Null in a version 1 map. */
    @Nullable
    Tileset tileset;

    private final Writer writer;

    CellLayer(String name, int[] cells, int width, Writer writer) {
        this.name = name;
        this.cells = cells;
        this.width = width;
        this.writer = writer;
    }

    boolean holds(int x, int y) {
        return x >= left && y >= top && x < left + width && y < top + cells.length / width;
    }

    /** The committed tile of a cell that it holds. */
    int cell(int x, int y) {
        return cells[index(x, y)] & TileLayer.TILE;
    }

    int latest(int x, int y) {
        return pending.getOrDefault(index(x, y), cells[index(x, y)]);
    }

    /** Returns false when the cell already has or awaits that tile. */
    boolean write(int x, int y, int tile) {
        boolean changes = latest(x, y) != tile;
        if (changes) {
            pending.put(index(x, y), tile);
        }
        return changes;
    }

    /** Returns whether a cell changed. */
    boolean commit() {
        if (pending.isEmpty()) {
            return false;
        }
        boolean changed = false;
        for (Map.Entry<Integer, Integer> edit : pending.entrySet()) {
            if (cells[edit.getKey()] != edit.getValue()) {
                changed = true;
                if (tileset != null) {
                    written.put(edit.getKey(), edit.getValue());
                }
                writer.write(edit.getKey() % width, edit.getKey() / width, edit.getValue());
            }
        }
        pending.clear();
        return changed;
    }

    private int index(int x, int y) {
        return (y - top) * width + x - left;
    }
}
