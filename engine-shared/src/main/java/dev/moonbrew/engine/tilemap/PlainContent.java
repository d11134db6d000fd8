package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A version 1 map in play: square cells from one atlas, of which those of {@code solid} block. */
final class PlainContent implements MapContent {
    private final Game game;
    private final Tilemap owner;
    private final TileGrid grid;
    private final List<CellLayer> layers = new ArrayList<>();
    private final List<TileLayer> drawings = new ArrayList<>();

    /** An empty map for null. */
    PlainContent(Game game, Tilemap owner, @Nullable TilemapFile map) {
        this.game = game;
        this.owner = owner;
        grid = map == null
                ? new TileGrid(owner, 0, 0, 1, game.settings.yUp)
                : new TileGrid(owner, map.width, map.height, map.cellSize, game.settings.yUp);
        grid.stopsBoxes = game.settings.sharedSolids;
        if (map != null) {
            map.layers.forEach(source -> add(map, source));
        }
    }

    private void add(TilemapFile map, TilemapFile.Layer source) {
        int index =
                grid.addLayer(source.cells(), source.name().equals(TilemapFile.SOLID) ? tile -> Blocking.SOLID : null);
        TileLayer drawing = new TileLayer(
                grid.cells(index),
                map.width,
                map.height,
                map.cellSize,
                map.atlas.image(),
                map.atlas.columns(),
                map.atlas.rows(),
                source.sortingOrder());
        drawing.style = source.style();
        drawing.beforeDraw = () -> {
            Viewpoint eye = Stage.of(game).view().viewpoint;
            drawing.visible = owner.shown();
            WorldTransform origin = owner.origin();
            drawing.x = origin.x + (eye.x() - origin.x) * (1 - drawing.style.parallaxX());
            drawing.y = origin.y + (eye.y() - origin.y) * (1 - drawing.style.parallaxY());
            drawing.z = origin.z;
        };
        drawings.add(drawing);
        layers.add(new CellLayer(source.name(), drawing.cells, map.width, (x, y, tile) -> {
            grid.set(index, x, y, tile);
            drawing.changed(x, y);
        }));
    }

    @Override
    public List<CellLayer> layers() {
        return layers;
    }

    @Override
    public int columns() {
        return grid.columns;
    }

    @Override
    public int rows() {
        return grid.rows;
    }

    @Override
    public double cellSize() {
        return grid.cellSize;
    }

    @Override
    public TileGrid grid() {
        return grid;
    }

    @Override
    public double[] cellAt(double x, double y) {
        return new double[] {grid.columnAt(x), grid.rowAt(y)};
    }

    @Override
    public double[] centre(int column, int row) {
        return new double[] {
            owner.originX() + (column + 0.5) * grid.cellSize,
            owner.originY() + (row + 0.5) * (grid.down * grid.cellSize)
        };
    }

    @Override
    public void show(boolean on) {
        Stage stage = Stage.of(game);
        drawings.forEach(on ? stage::add : stage::remove);
    }

    @Override
    public void settle(boolean changed) {
        if (changed) {
            grid.settle();
        }
    }

    @Override
    public void writeState(StateNode state) {
        grid.writeState(state);
    }
}
