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
            if (grid.anchor.present()) cells(grid);
        }
        if (grids.bodies != null)
            grids.bodies.forEachIn(box, (entity, points) -> {
                if (!carries(entity, owner)) outline(points);
            });
        if (grids.solidEntities != null) {
            float[] probe = {
                (float) box[0], (float) box[1], -Float.MAX_VALUE, (float) box[2], (float) box[3], Float.MAX_VALUE
            };
            grids.solidEntities.forEachIn(probe, (entity, b, at, oneWay, rise) -> {
                if (!oneWay && !carries(entity, owner))
                    outline(new double[] {b[at], b[at + 1], b[at + 3], b[at + 1], b[at + 3], b[at + 4], b[at], b[at + 4]
                    });
            });
        }
    }

    private static boolean carries(Entity body, Entity light) {
        Entity at = light;
        while (at != null && !at.equals(body)) at = at.parent();
        return at != null;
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
                    if (x <= column && isOpen(grid, x - 1, y)) side(grid, x, y, x, y + 1);
                    if (x >= column && isOpen(grid, x + 1, y)) side(grid, x + 1, y, x + 1, y + 1);
                    if (y <= row && isOpen(grid, x, y - 1)) side(grid, x, y, x + 1, y);
                    if (y >= row && isOpen(grid, x, y + 1)) side(grid, x, y + 1, x + 1, y + 1);
                } else if (grid.hasShapes()) {
                    shapes(grid, x, y);
                }
            }
        }
    }

    private static boolean isOpen(TileGrid grid, int column, int row) {
        return grid.blocking(column, row) != Blocking.SOLID;
    }

    private void side(TileGrid grid, int x0, int y0, int x1, int y1) {
        lighting.addEdge(grid.xAt(x0) - eyeX, grid.yAt(y0) - eyeY, grid.xAt(x1) - eyeX, grid.yAt(y1) - eyeY);
    }

    private void shapes(TileGrid grid, int column, int row) {
        for (TileShape shape : grid.shapes(column, row)) {
            if (shape.oneWay) continue;
            double[] points = new double[shape.points.length];
            for (int i = 0; i < points.length; i += 2) {
                points[i] = grid.xAt(column + shape.points[i]);
                points[i + 1] = grid.yAt(row + shape.points[i + 1]);
            }
            outline(points);
        }
    }

    /** An edge faces away when the light is on the same side of it as the outline's next point. */
    private void outline(double[] p) {
        for (int i = 0; i < p.length; i += 2) {
            int j = (i + 2) % p.length;
            int k = (i + 4) % p.length;
            double dx = p[j] - p[i];
            double dy = p[j + 1] - p[i + 1];
            double inward = dx * (p[k + 1] - p[i + 1]) - dy * (p[k] - p[i]);
            if (inward * (dx * (lightY - p[i + 1]) - dy * (lightX - p[i])) >= 0)
                lighting.addEdge(p[i] - eyeX, p[i + 1] - eyeY, p[j] - eyeX, p[j + 1] - eyeY);
        }
    }
}
