package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.mesh.TexturedMaterial;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import dev.moonbrew.engine.mesh.texture.TerrainEdge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a terrain draws in a cell, given which of the cell's neighbours have it: a plain square, the quarters of an
 * autotile, or the edge that it spills into a lower cell.
 */
final class TerrainShapes {
    /** A rectangle of a cell, from 0 to 1 and downwards, and the tile that it shows the same rectangle of. */
    record Patch(double left, double top, double right, double bottom, int tile) {}

    /** Says of a cell, by its column and row, whether it has the terrain. */
    interface Cells {
        boolean has(int x, int y);
    }

    static final int TILES_ACROSS = 6;
    static final int TILES_DOWN = 3;
    private static final int HOLE = 10;
    /** An edge follows the texture's pixels up to this many a side. */
    private static final int FINEST = 128;

    private static final int VERTICAL = 1;
    private static final int HORIZONTAL = 2;
    private static final int DIAGONAL = 4;
    /** The diagonal alone, which an autotile does not heed. */
    private static final int CORNER = 8;
    /** By a quarter's class, the tile for the north-west, north-east, south-west and south-east quarter. */
    private static final int[][] QUARTERS = {
        {0, 2, 12, 14}, {6, 8, 6, 8}, {1, 1, 13, 13}, {17, 15, 5, 3}, {}, {11, 9, 11, 9}, {16, 16, 4, 4}, {7, 7, 7, 7}
    };

    private static final List<Patch> PLAIN = List.of(new Patch(0, 0, 1, 1, 0));

    final TexturedMaterial textured;
    final @Nullable TerrainEdge edge;
    /** The pixels of a frame. */
    final int across;

    final int down;

    /** By {@link #classes}. */
    private final Map<Integer, List<Patch>> known = new HashMap<>();

    TerrainShapes(TexturedMaterial textured) {
        this.textured = textured;
        LayeredTexture texture = textured.texture();
        edge = texture == null ? null : texture.edge;
        across = texture == null
                ? 1
                : Math.max(1, texture.image.width() / textured.surface().columns());
        down = texture == null
                ? 1
                : Math.max(1, texture.image.height() / textured.surface().rows());
    }

    int priority() {
        return edge == null ? 0 : edge.priority();
    }

    /** For a cell of this terrain. */
    List<Patch> inside(Cells cells, int x, int y) {
        return textured.isAutotile() ? known.computeIfAbsent(classes(cells, x, y), TerrainShapes::autotile) : PLAIN;
    }

    /** For a cell of lower priority. */
    List<Patch> spilled(Cells cells, int x, int y) {
        return known.computeIfAbsent(classes(cells, x, y), this::outline);
    }

    /** Four bits for each quarter, saying which of its neighbours have the terrain. */
    private static int classes(Cells cells, int x, int y) {
        int all = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            int beside = x + (quarter & 1) * 2 - 1;
            int over = y + (quarter & 2) - 1;
            int own = (cells.has(x, over) ? VERTICAL : 0)
                    | (cells.has(beside, y) ? HORIZONTAL : 0)
                    | (cells.has(beside, over) ? DIAGONAL : 0);
            all |= (own == DIAGONAL ? CORNER : own) << quarter * 4;
        }
        return all;
    }

    private static List<Patch> autotile(int classes) {
        int wanted = classes & 0x7777;
        for (int tile = 0; tile < TILES_ACROSS * TILES_DOWN; tile++) {
            // The island is alone, and the land around the hole goes on.
            Cells drawing =
                    tile % TILES_ACROSS < 3 ? (x, y) -> x >= 0 && x < 3 && y >= 0 && y < 3 : (x, y) -> x != 4 || y != 1;
            if (tile != HOLE && classes(drawing, tile % TILES_ACROSS, tile / TILES_ACROSS) == wanted) {
                return List.of(new Patch(0, 0, 1, 1, tile));
            }
        }
        List<Patch> quarters = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double left = (quarter & 1) / 2.0;
            double top = (quarter >> 1) / 2.0;
            quarters.add(new Patch(left, top, left + 0.5, top + 0.5, QUARTERS[wanted >> quarter * 4 & 7][quarter]));
        }
        return quarters;
    }

    /** The covered pixels as runs along each row, joined to equal runs above them. */
    private List<Patch> outline(int classes) {
        List<Patch> patches = new ArrayList<>();
        int columns = Math.min(across, FINEST);
        int rows = Math.min(down, FINEST);
        Map<Integer, Integer> above = Map.of();
        for (int row = 0; classes != 0 && row < rows; row++) {
            Map<Integer, Integer> here = new HashMap<>();
            for (int start = 0, end; start < columns; start = end + 1) {
                end = start;
                while (end < columns && covers(classes, (end + 0.5) / columns, (row + 0.5) / rows)) end++;
                if (end == start) continue;
                int run = start * (FINEST + 1) + end;
                int index = above.getOrDefault(run, patches.size());
                double top = index < patches.size() ? patches.get(index).top : (double) row / rows;
                Patch patch = new Patch((double) start / columns, top, (double) end / columns, (row + 1.0) / rows, 0);
                if (index < patches.size()) patches.set(index, patch);
                else patches.add(patch);
                here.put(run, index);
            }
            above = here;
        }
        return patches;
    }

    private boolean covers(int classes, double u, double v) {
        TerrainEdge band = Objects.requireNonNull(edge);
        boolean east = u > 0.5;
        boolean south = v > 0.5;
        int own = classes >> ((east ? 1 : 0) + (south ? 2 : 0)) * 4 & 15;
        double x = (east ? 1 - u : u) * across;
        double y = (south ? 1 - v : v) * down;
        return ((own & VERTICAL) != 0 && y < band.depth(south ? TerrainEdge.SOUTH : TerrainEdge.NORTH, u))
                || ((own & HORIZONTAL) != 0 && x < band.depth(east ? TerrainEdge.EAST : TerrainEdge.WEST, v))
                || (own == CORNER && x * x + y * y < band.width() * band.width());
    }
}
