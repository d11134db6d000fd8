package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.json.Json;

/** Where cells lie, in a map's pixels with y down: on two axes, and perhaps with every other row or column shifted. */
final class Lattice {
    /** The box of one cell. */
    final double width;

    final double height;
    /** The corners of a cell within its box, as x, y pairs. */
    final double[] outline;
    /** The top left of the first cell's box, from the layer's own position. */
    private final double[] start;

    private final double[] across;
    private final double[] down;
    private final String staggered;
    private final int shiftedParity;
    private final double shift;

    /** Cells from the first to the last, inclusive. */
    record Range(int left, int top, int right, int bottom) {}

    Lattice(Json grid) {
        double[] size = MapValues.numbers(grid.require("cell"), 2);
        width = size[0];
        height = size[1];
        start = MapValues.numbers(grid, "start", 0, 0);
        across = MapValues.numbers(grid, "across", width, 0);
        down = MapValues.numbers(grid, "down", 0, height);
        if (!(width > 0 && height > 0 && across[0] * down[1] != across[1] * down[0])) {
            throw grid.error("must have cells with an area");
        }
        staggered = MapValues.text(grid, "staggered", "");
        shiftedParity = (int) MapValues.number(grid, "shifted_parity", 1);
        shift = MapValues.number(grid, "shift", 0);
        Json corners = grid.get("outline");
        outline = corners == null ? new double[] {0, 0, width, 0, width, height, 0, height} : MapValues.points(corners);
    }

    boolean orthogonal() {
        return staggered.isEmpty() && across[0] == width && across[1] == 0 && down[0] == 0 && down[1] == height;
    }

    /** Whether the column is shifted down. */
    boolean lowered(int column) {
        return staggered.equals("columns") && (column & 1) == shiftedParity;
    }

    double left(int column, int row) {
        boolean shifted = shift != 0 && (row & 1) == shiftedParity && staggered.equals("rows");
        return start[0] + column * across[0] + row * down[0] + (shifted ? shift : 0);
    }

    double top(int column, int row) {
        return start[1] + column * across[1] + row * down[1] + (shift != 0 && lowered(column) ? shift : 0);
    }

    /** At least those of that many columns and rows whose boxes come within {@code reach} of the rectangle. */
    Range touching(double left, double top, double right, double bottom, double reach, int columns, int rows) {
        double[] least = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] most = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (int corner = 0; corner < 4; corner++) {
            double[] cell = invert(
                    corner % 2 == 0 ? left - reach - width - shift : right + reach,
                    corner < 2 ? top - reach - height - shift : bottom + reach);
            for (int axis = 0; axis < 2; axis++) {
                least[axis] = Math.min(least[axis], cell[axis]);
                most[axis] = Math.max(most[axis], cell[axis]);
            }
        }
        return new Range(
                clamp(least[0], 0, columns),
                clamp(least[1], 0, rows),
                clamp(most[0], -1, columns - 1),
                clamp(most[1], -1, rows - 1));
    }

    /** The column and row of the cell that holds a point. */
    double[] cellAt(double x, double y) {
        double[] near = invert(x - width / 2, y - height / 2);
        double[] rounded = {Math.floor(near[0] + 0.5), Math.floor(near[1] + 0.5)};
        for (int i = 0; !staggered.isEmpty() && i < 9; i++) {
            int column = clamp(rounded[0], -1_000_000_000, 1_000_000_000) + i % 3 - 1;
            int row = clamp(rounded[1], -1_000_000_000, 1_000_000_000) + i / 3 - 1;
            if (outlineHolds(x - left(column, row), y - top(column, row))) {
                return new double[] {column, row};
            }
        }
        return rounded;
    }

    private boolean outlineHolds(double x, double y) {
        for (int i = 0; i < outline.length; i += 2) {
            int next = (i + 2) % outline.length;
            if ((outline[next] - outline[i]) * (y - outline[i + 1])
                    < (outline[next + 1] - outline[i + 1]) * (x - outline[i])) {
                return false;
            }
        }
        return true;
    }

    private double[] invert(double x, double y) {
        double area = across[0] * down[1] - across[1] * down[0];
        double dx = x - start[0];
        double dy = y - start[1];
        return new double[] {(dx * down[1] - dy * down[0]) / area, (dy * across[0] - dx * across[1]) / area};
    }

    static int clamp(double value, int least, int most) {
        return (int) Math.max(least, Math.min(most, Math.floor(value)));
    }
}
