package dev.moonbrew.engine.light;

import dev.moonbrew.engine.draw.Lighting;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.world.Entity;

/**
 * Finds the edges that cast a light's shadows: those of solids that face away from it, so that a wall is lit and what lies
 * behind it is not. Only the cells between the light and the view are read, so a map's size costs nothing.
 */
final class Shadows {
    /** Keeps a vast light under a camera in perspective from reading a whole map. */
    private static final int MAX_CELLS_AWAY = 256;

    /** How far past an edge its neighbour is looked for, in cells. */
    private static final double BESIDE = 0.01;

    private final Grids grids;
    private final Lighting lighting;

    /** The view, and what can shade it from this light: the least x and y, then the greatest. */
    private final double[] seen = new double[4];

    private final double[] box = new double[4];

    private double eyeX;
    private double eyeY;
    private double lightX;
    private double lightY;

    Shadows(Grids grids, Lighting lighting) {
        this.grids = grids;
        this.lighting = lighting;
    }

    void beginFrame(View view) {
        eyeX = view.viewpoint.x();
        eyeY = view.viewpoint.y();
        double spread = view.viewpoint.isFlat() ? 0.5 : Double.POSITIVE_INFINITY;
        seen[0] = eyeX - view.width * spread;
        seen[1] = eyeY - view.height * spread;
        seen[2] = eyeX + view.width * spread;
        seen[3] = eyeY + view.height * spread;
    }

    /** The owner's own body casts none. */
    void cast(Entity owner, double x, double y, double radius) {
        lightX = x;
        lightY = y;
        box[0] = Math.max(x - radius, Math.min(x, seen[0]));
        box[1] = Math.max(y - radius, Math.min(y, seen[1]));
        box[2] = Math.min(x + radius, Math.max(x, seen[2]));
        box[3] = Math.min(y + radius, Math.max(y, seen[3]));
        for (TileGrid grid : grids.all()) {
            if (grid.anchor.present() && !(grid.anchor.isBody() && owner.isWithin(grid.anchor.entity()))) cells(grid);
        }
        if (grids.bodies != null)
            grids.bodies.forEachIn(box, (entity, points) -> {
                if (!owner.isWithin(entity)) outline(points);
            });
        if (grids.solidEntities != null) {
            float[] probe = {
                (float) box[0], (float) box[1], -Float.MAX_VALUE, (float) box[2], (float) box[3], Float.MAX_VALUE
            };
            grids.solidEntities.forEachIn(probe, (entity, b, at, oneWay, rise) -> {
                if (!oneWay && !owner.isWithin(entity))
                    outline(new double[] {b[at], b[at + 1], b[at + 3], b[at + 1], b[at + 3], b[at + 4], b[at], b[at + 4]
                    });
            });
        }
    }

    private void cells(TileGrid grid) {
        int column = grid.nearColumn(lightX);
        int row = grid.nearRow(lightY);
        int left = Math.max(Math.max(0, column - MAX_CELLS_AWAY), grid.nearColumn(box[0]) - grid.shapeReach);
        int right = Math.min(
                Math.min(grid.columns - 1, column + MAX_CELLS_AWAY), grid.nearColumn(box[2]) + grid.shapeReach);
        int top =
                Math.max(Math.max(0, row - MAX_CELLS_AWAY), grid.nearRow(box[grid.down > 0 ? 1 : 3]) - grid.shapeReach);
        int bottom = Math.min(
                Math.min(grid.rows - 1, row + MAX_CELLS_AWAY),
                grid.nearRow(box[grid.down > 0 ? 3 : 1]) + grid.shapeReach);
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                if (grid.blocking(x, y) == Blocking.SOLID) {
                    if (x <= column && isOpen(grid, x - BESIDE, y + 0.5)) side(grid, x, y, x, y + 1);
                    if (x >= column && isOpen(grid, x + 1 + BESIDE, y + 0.5)) side(grid, x + 1, y, x + 1, y + 1);
                    if (y <= row && isOpen(grid, x + 0.5, y - BESIDE)) side(grid, x, y, x + 1, y);
                    if (y >= row && isOpen(grid, x + 0.5, y + 1 + BESIDE)) side(grid, x, y + 1, x + 1, y + 1);
                } else if (grid.hasShapes()) {
                    shapes(grid, x, y);
                }
            }
        }
    }

    /** Whether a point, in cells, is outside all solids. An edge between two solids casts no shadow. */
    private static boolean isOpen(TileGrid grid, double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        if (grid.blocking(column, row) == Blocking.SOLID) return false;
        if (!grid.hasShapes()) return true;
        for (TileShape shape : grid.shapes(column, row)) {
            if (!shape.oneWay && contains(shape.points, x - column, y - row)) return false;
        }
        return true;
    }

    private static boolean contains(double[] p, double x, double y) {
        for (int i = 0; i < p.length; i += 2) {
            if (!isInward(p, i, x, y)) return false;
        }
        return p.length > 4;
    }

    /** Whether a point is on the same side of an edge as the outline's next point. */
    private static boolean isInward(double[] p, int i, double x, double y) {
        int j = (i + 2) % p.length;
        int k = (i + 4) % p.length;
        double dx = p[j] - p[i];
        double dy = p[j + 1] - p[i + 1];
        return (dx * (p[k + 1] - p[i + 1]) - dy * (p[k] - p[i])) * (dx * (y - p[i + 1]) - dy * (x - p[i])) >= 0;
    }

    private void side(TileGrid grid, double x0, double y0, double x1, double y1) {
        lighting.addEdge(grid.xAt(x0) - eyeX, grid.yAt(y0) - eyeY, grid.xAt(x1) - eyeX, grid.yAt(y1) - eyeY);
    }

    private void shapes(TileGrid grid, int column, int row) {
        double fromX = (lightX - grid.xAt(column)) / grid.cellSize;
        double fromY = (lightY - grid.yAt(row)) / grid.cellHeight * grid.down;
        for (TileShape shape : grid.shapes(column, row)) {
            double[] p = shape.points;
            for (int i = 0; i < p.length && !shape.oneWay; i += 2) {
                if (!isInward(p, i, fromX, fromY)) continue;
                int j = (i + 2) % p.length;
                double x = column + (p[i] + p[j]) / 2;
                double y = row + (p[i + 1] + p[j + 1]) / 2;
                double acrossX = Math.signum(p[j + 1] - p[i + 1]) * BESIDE;
                double acrossY = Math.signum(p[i] - p[j]) * BESIDE;
                if (isOpen(grid, x + acrossX, y + acrossY) || isOpen(grid, x - acrossX, y - acrossY))
                    side(grid, column + p[i], row + p[i + 1], column + p[j], row + p[j + 1]);
            }
        }
    }

    /** An edge faces away when the light is on its inner side. */
    private void outline(double[] p) {
        for (int i = 0; i < p.length; i += 2) {
            int j = (i + 2) % p.length;
            if (isInward(p, i, lightX, lightY))
                lighting.addEdge(p[i] - eyeX, p[i + 1] - eyeY, p[j] - eyeX, p[j + 1] - eyeY);
        }
    }
}
