package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import java.util.Arrays;

/** Where a Tiled map of each orientation puts its cells and objects, in the editor's pixels. */
final class TiledGrid {
    final String orientation;
    final int cellWidth;
    final int cellHeight;

    private final Json map;
    private final double[] across;
    private final double[] down;
    private final double[] start = {0, 0};
    private double boxWidth;
    private double boxHeight;
    private double[] outline = {};
    private String staggered = "";
    private double shift;

    TiledGrid(Json map) {
        this.map = map;
        orientation =
                map.require("orientation").asOneOf("orthogonal", "isometric", "staggered", "hexagonal", "oblique");
        cellWidth = map.require("tilewidth").asInt(1, 65_536);
        cellHeight = map.require("tileheight").asInt(1, 65_536);
        boxWidth = cellWidth;
        boxHeight = cellHeight;
        across = new double[] {cellWidth, 0};
        down = new double[] {0, cellHeight};
        if (orientation.equals("oblique")) {
            across[1] = Members.number(map, "skewy", 0);
            down[0] = Members.number(map, "skewx", 0);
        } else if (isometric()) {
            across[0] = cellWidth / 2.0;
            across[1] = cellHeight / 2.0;
            down[0] = -across[0];
            down[1] = across[1];
            start[0] = (Members.integer(map, "height", 0) - 1) * across[0];
            outline = new double[] {across[0], 0, cellWidth, across[1], across[0], cellHeight, 0, across[1]};
        } else if (!orientation.equals("orthogonal")) {
            stagger();
        }
    }

    private void stagger() {
        boolean columns = Members.text(map, "staggeraxis", "y").equals("x");
        int side = orientation.equals("hexagonal") ? Members.integer(map, "hexsidelength", 0) : 0;
        int edgeX = (cellWidth - (columns ? side : 0)) / 2;
        int edgeY = (cellHeight - (columns ? 0 : side)) / 2;
        int stepX = edgeX + (columns ? side : 0);
        int stepY = edgeY + (columns ? 0 : side);
        if (stepX < 1 || stepY < 1) throw map.errorHere("the cells of this map have no area");
        boxWidth = stepX + edgeX;
        boxHeight = stepY + edgeY;
        across[0] = columns ? stepX : 2 * stepX;
        down[1] = columns ? 2 * stepY : stepY;
        staggered = columns ? "columns" : "rows";
        shift = columns ? stepY : stepX;
        outline = columns
                ? new double[] {edgeX, 0, stepX, 0, boxWidth, edgeY, stepX, boxHeight, edgeX, boxHeight, 0, edgeY}
                : new double[] {edgeX, 0, boxWidth, edgeY, boxWidth, stepY, edgeX, boxHeight, 0, stepY, 0, edgeY};
    }

    boolean isometric() {
        return orientation.equals("isometric");
    }

    String drawOrder() {
        if (isometric()) return "diagonal";
        return staggered.isEmpty() && map.has("renderorder")
                ? map.require("renderorder").asOneOf("right-down", "right-up", "left-down", "left-up")
                : "right-down";
    }

    /** The grid whose first cell is that one of the editor's, measured from that pixel. */
    Json from(int column, int row, double x, double y) {
        Json grid = Json.object()
                .put("cell", Members.numbers(boxWidth, boxHeight))
                .put("across", Members.numbers(across))
                .put("down", Members.numbers(down))
                .put("start", Members.numbers(at(column, row, 0) - x, at(column, row, 1) - y));
        if (outline.length > 0) grid.put("outline", Members.numbers(outline));
        int parity = (Members.text(map, "staggerindex", "odd").equals("odd") ? 1 : 0)
                        + (staggered.equals("rows") ? row : column)
                & 1;
        return staggered.isEmpty()
                ? grid
                : grid.put("staggered", staggered).put("shift", shift).put("shifted_parity", parity);
    }

    /** Gives the draft the box around those cells, and counts its cells from their first. */
    void frame(MapDraft draft, int column, int row, int columns, int rows) {
        double[] box = {Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
        for (int i = 0; i < 8; i++) {
            double value = at(column + i / 2 % 2 * (columns - 1), row + i / 4 * (rows - 1), i % 2);
            box[i % 2] = Math.min(box[i % 2], value);
            box[2 + i % 2] = Math.max(box[2 + i % 2], value);
        }
        draft.left = box[0];
        draft.top = box[1];
        draft.width = box[2] - box[0] + boxWidth + (staggered.equals("rows") && rows > 1 ? shift : 0);
        draft.height = box[3] - box[1] + boxHeight + (staggered.equals("columns") && columns > 1 ? shift : 0);
        draft.columns = columns;
        draft.rows = rows;
        draft.grid = from(column, row, box[0], box[1]);
    }

    /** An object's lengths along the grid, as lengths on the screen. */
    double[] project(double... points) {
        if (isometric()) return TiledShape.projected(points, cellWidth, cellHeight);
        if (!orientation.equals("oblique")) return points;
        double[] skewed = new double[points.length];
        Arrays.setAll(
                skewed,
                i -> points[i]
                        + (i % 2 == 0 ? points[i + 1] / cellHeight * down[0] : points[i - 1] / cellWidth * across[1]));
        return skewed;
    }

    /** Where an object's x and y are on the screen. */
    double[] position(double x, double y) {
        return ObjectShapes.placed(project(x, y), 0, isometric() ? start[0] + across[0] : 0, 0);
    }

    private double at(int column, int row, int axis) {
        return start[axis] + column * across[axis] + row * down[axis];
    }
}
