package dev.moonbrew.engine.grid;

import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Layers of cells in the world's plane, each holding a tile's number or 0. Cells count from (0, 0) at the top
 * left, and rows go down the screen. Positions are rounded to float32 at each step, which stored traces depend on.
 */
public final class TileGrid implements Stateful {
    /** What places a grid in the world. */
    public interface Anchor {
        /** The world position of the top-left corner. */
        double originX();

        double originY();

        /** What a query or a contact names as the thing that was hit. */
        Entity entity();

        /** False from the moment that its cells are gone, which may be before the grid leaves {@link Grids}. */
        boolean present();

        /** Whether the cells are its entity's own body, and not the ground that it holds. */
        default boolean isBody() {
            return false;
        }
    }

    /** Hears of the edits that change how a cell blocks. */
    public interface Watcher {
        void changed(int column, int row);

        /** The last of a batch of edits has been made. */
        void settled();
    }

    public final Anchor anchor;
    public final int columns;
    public final int rows;
    public final double cellSize;
    public final double cellHeight;

    /** How many cells any of its shapes reaches past its own. Read-only. */
    public int shapeReach;

    /** The world's y for one unit down the screen. */
    public final int down;

    /** Which of the two solvers meet it; see {@link dev.moonbrew.engine.Settings#sharedSolids}. */
    public boolean stopsBoxes = true;

    public boolean stopsRigidbodies = true;

    public @Nullable Watcher watcher;

    private final List<int[]> layers = new ArrayList<>();
    private Obstacles[] obstacles = {};
    private Shaped[] shaped = {};
    private double olderY;
    private double newerY;

    /** Each layer's rows as text, made for replays and kept until the row is edited. */
    private @Nullable String[] rowTexts = {};

    private record Shaped(int[] cells, IntFunction<TileShape[]> shapesOfTile) {}

    /** A layer whose tiles may block. */
    private static final class Obstacles {
        final int[] cells;
        final IntUnaryOperator blockingOfTile;

        Obstacles(int[] cells, IntUnaryOperator blockingOfTile) {
            this.cells = cells;
            this.blockingOfTile = blockingOfTile;
        }
    }

    public TileGrid(Anchor anchor, int columns, int rows, double cellSize, boolean yUp) {
        this(anchor, columns, rows, cellSize, cellSize, yUp);
    }

    public TileGrid(Anchor anchor, int columns, int rows, double cellSize, double cellHeight, boolean yUp) {
        this.cellHeight = cellHeight;
        this.anchor = anchor;
        this.columns = columns;
        this.rows = rows;
        this.cellSize = cellSize;
        down = yUp ? -1 : 1;
    }

    /**
     * Adds a layer with a copy of those row-major cells, and returns its index.
     *
     * @param blockingOfTile gives a constant of {@link Blocking} for a tile from 1; null for a layer that is only seen
     */
    public int addLayer(int[] source, @Nullable IntUnaryOperator blockingOfTile) {
        int[] cells = new int[source.length];
        System.arraycopy(source, 0, cells, 0, cells.length);
        layers.add(cells);
        if (blockingOfTile != null) {
            obstacles = Arrays.copyOf(obstacles, obstacles.length + 1);
            obstacles[obstacles.length - 1] = new Obstacles(cells, blockingOfTile);
        }
        return layers.size() - 1;
    }

    /**
     * Gives the tiles of a layer shapes, which block besides what {@link #addLayer} said of whole cells.
     *
     * @param shapesOfTile for a tile other than 0; the same objects at each call
     * @param reach the greatest {@link TileShape#reach} of any
     */
    public void setShapes(int layer, IntFunction<TileShape[]> shapesOfTile, int reach) {
        shaped = Arrays.copyOf(shaped, shaped.length + 1);
        shaped[shaped.length - 1] = new Shaped(cells(layer), shapesOfTile);
        shapeReach = Math.max(shapeReach, reach);
    }

    public boolean hasShapes() {
        return shaped.length > 0;
    }

    /** The shapes of a cell in all layers; none outside. Read-only. */
    public TileShape[] shapes(int column, int row) {
        TileShape[] all = TileShape.NONE;
        for (int i = 0; i < shaped.length && inside(column, row); i++) {
            int tile = shaped[i].cells[row * columns + column];
            TileShape[] more = tile == 0 ? TileShape.NONE : shaped[i].shapesOfTile.apply(tile);
            if (all.length == 0) {
                all = more;
            } else if (more.length > 0) {
                all = Arrays.copyOf(all, all.length + more.length);
                System.arraycopy(more, 0, all, all.length - more.length, more.length);
            }
        }
        return all;
    }

    public int layerCount() {
        return layers.size();
    }

    /** Row-major, for drawing. Write through {@link #set}. */
    public int[] cells(int layer) {
        return layers.get(layer);
    }

    public boolean inside(int column, int row) {
        return column >= 0 && row >= 0 && column < columns && row < rows;
    }

    /** 0 outside. */
    public int get(int layer, int column, int row) {
        return inside(column, row) ? cells(layer)[row * columns + column] : 0;
    }

    /** Writes a cell that is inside, and returns whether that changed it. Call {@link #settle} after the last. */
    public boolean set(int layer, int column, int row, int tile) {
        if (get(layer, column, row) == tile) {
            return false;
        }
        int before = blocking(column, row);
        cells(layer)[row * columns + column] = tile;
        if (layer * rows + row < rowTexts.length) {
            rowTexts[layer * rows + row] = null;
        }
        if (watcher != null && (hasShapes() || blocking(column, row) != before)) {
            watcher.changed(column, row);
        }
        return true;
    }

    public void settle() {
        if (watcher != null) {
            watcher.settled();
        }
    }

    /** The most that any layer of a cell blocks; nothing does outside. */
    public int blocking(int column, int row) {
        int most = Blocking.NONE;
        for (int i = 0; i < obstacles.length && inside(column, row); i++) {
            int tile = obstacles[i].cells[row * columns + column];
            if (tile != 0) {
                most = Math.max(most, obstacles[i].blockingOfTile.applyAsInt(tile));
            }
        }
        return most;
    }

    /** How far up the screen it has come in this tick and the last. */
    public double rise() {
        double y = anchor.originY();
        return Math.max((olderY - y) * down, (newerY - y) * down);
    }

    void forgetMoves() {
        newerY = anchor.originY();
        olderY = newerY;
    }

    /** A tick begins. */
    void remember() {
        olderY = newerY;
        newerY = anchor.originY();
    }

    /** The column that a world x falls in, which may be outside. */
    public double columnAt(double x) {
        return cellAt(x - anchor.originX(), cellSize);
    }

    public double rowAt(double y) {
        return cellAt((y - anchor.originY()) * down, cellHeight) + 0.0;
    }

    /** {@link #columnAt} of a float32, kept within a billion of 0. */
    public int nearColumn(double x) {
        return near(columnAt(Floats.round(x)));
    }

    public int nearRow(double y) {
        return near(rowAt(Floats.round(y)));
    }

    /** The world x at a column, where 0.5 is the middle of the first. */
    public float xAt(double column) {
        return Floats.round(anchor.originX() + Floats.round(column * cellSize));
    }

    public float yAt(double row) {
        return Floats.round(anchor.originY() + down * Floats.round(row * cellHeight));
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

    @Override
    public void writeState(StateNode state) {
        if (rowTexts.length != layers.size() * rows) {
            rowTexts = new String[layers.size() * rows];
        }
        for (int i = 0; i < rowTexts.length; i++) {
            String text = rowTexts[i];
            if (text == null) {
                text = rowText(cells(i / rows), i % rows * columns);
                rowTexts[i] = text;
            }
            state.at("layers").at(i / rows).at("rows").at(i % rows).set(text);
        }
    }

    /** As in {@code 0x12 3 0x7}, for twelve empty cells, a tile 3 and seven more. */
    private String rowText(int[] cells, int first) {
        StringBuilder text = new StringBuilder();
        int end = first;
        for (int from = first; from < first + columns; from = end) {
            while (end < first + columns && cells[end] == cells[from]) {
                end++;
            }
            text.append(from == first ? "" : " ").append(cells[from]).append(end - from > 1 ? "x" + (end - from) : "");
        }
        return text.toString();
    }

    /** The box around a shape of that cell, as {@link #cellBox} gives it. */
    public void shapeBox(int column, int row, TileShape shape, float[] out) {
        cellBox(column, row, out);
        out[0] = xAt(column + shape.bounds[0]);
        out[1] = yAt(row + shape.bounds[down > 0 ? 1 : 3]);
        out[3] = xAt(column + shape.bounds[2]);
        out[4] = yAt(row + shape.bounds[down > 0 ? 3 : 1]);
    }

    private static double cellAt(double offset, double size) {
        return Math.floor(Floats.round(Floats.round(offset) / size));
    }

    private static int near(double cell) {
        return Double.isNaN(cell) ? 0 : (int) Math.max(-1e9, Math.min(1e9, cell));
    }
}
