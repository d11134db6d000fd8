package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.world.Entity;
import java.awt.geom.Path2D;
import java.util.stream.Stream;

/** A grid of unit cells from rows of text: # solid, - one way, / and \ slopes of 45 degrees, r and R the halves of a gentle one, | a steep one, _ a low step. */
final class TestGround implements TileGrid.Anchor {
    private static final String TILES = " #-/\\rR|_";
    private static final double[][] SHAPES = {
        {0, 1, 1, 0, 1, 1},
        {0, 0, 1, 1, 0, 1},
        {0, 1, 1, 0.5, 1, 1},
        {0, 0.5, 1, 0, 1, 1, 0, 1},
        {0.6, 1, 1, 0, 1, 1},
        {0, 0.8, 1, 0.8, 1, 1, 0, 1}
    };

    final TileGrid grid;
    double x;
    double y;

    private final Entity entity = Entity.standIn("ground");

    TestGround(Game game, String... rows) {
        grid = new TileGrid(this, rows[0].length(), rows.length, 1, game.settings.yUp);
        grid.addLayer(
                String.join("", rows).chars().map(TILES::indexOf).toArray(),
                tile -> tile == 1 ? Blocking.SOLID : tile == 2 ? Blocking.ONE_WAY : Blocking.NONE);
        TileShape[][] shapes = Stream.of(SHAPES)
                .map(points -> new TileShape[] {new TileShape(points, false)})
                .toArray(TileShape[][]::new);
        grid.setShapes(0, tile -> tile < 3 ? TileShape.NONE : shapes[tile - 3], 0);
        Grids.of(game).setBlocking(grid, true);
    }

    /** Whether a point lies inside a solid tile, worked out apart from the engine's sweeps. */
    boolean holds(double pointX, double pointY) {
        double across = pointX - x;
        double down = (pointY - y) * grid.down;
        int column = (int) Math.floor(across);
        int row = (int) Math.floor(down);
        for (TileShape shape : grid.shapes(column, row)) {
            Path2D.Double path = new Path2D.Double();
            path.moveTo(shape.points[0], shape.points[1]);
            for (int i = 2; i < shape.points.length; i += 2) {
                path.lineTo(shape.points[i], shape.points[i + 1]);
            }
            if (path.contains(across - column, down - row)) {
                return true;
            }
        }
        return grid.blocking(column, row) == Blocking.SOLID;
    }

    @Override
    public double originX() {
        return x;
    }

    @Override
    public double originY() {
        return y;
    }

    @Override
    public Entity entity() {
        return entity;
    }

    @Override
    public boolean present() {
        return true;
    }
}
