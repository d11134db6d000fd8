package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.StateNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A version 2 map in play. */
final class LayeredContent implements MapContent {
    final LayeredMap map;

    private final Game game;
    private final Tilemap owner;
    private final List<CellLayer> layers = new ArrayList<>();
    private final List<MapSolids.Source> sources = new ArrayList<>();
    private final List<LayerDrawing> drawings = new ArrayList<>();
    private final List<MapSolids.Fixed> fixed = new ArrayList<>();
    private final List<ObjectSolid> objectSolids = new ArrayList<>();
    private final double pixelsPerUnit;
    private final int down;
    /** Made when first asked for, by which time the objects are known. */
    private @Nullable MapSolids solids;

    private boolean blocks;

    LayeredContent(Game game, Tilemap owner, LayeredMap map) {
        this.game = game;
        this.owner = owner;
        this.map = map;
        pixelsPerUnit = game.settings.pixelsPerUnit;
        down = game.settings.yUp ? -1 : 1;
        map.layers.forEach(this::add);
    }

    private void add(MapLayer layer) {
        int[] cells = new int[layer.cells.length];
        System.arraycopy(layer.cells, 0, cells, 0, cells.length);
        LayerDrawing drawing = new LayerDrawing(game, owner, layer, cells);
        drawings.add(drawing);
        sources.add(new MapSolids.Source(layer, cells));
        List<TileShape> shapes = shapesOf(layer, layer.source);
        if (!shapes.isEmpty()) fixed.add(new MapSolids.Fixed(shapes));
        if (cells.length == 0) {
            return;
        }
        CellLayer live = new CellLayer(layer.name, cells, layer.columns, (x, y, tile) -> {
            cells[y * layer.columns + x] = tile;
            drawing.changed(x, y);
            if (solids != null) {
                solids.changed(layer, x, y);
            }
        });
        double[] corner = MapValues.numbers(layer.source, "first_cell", 0, 0);
        live.left = (int) corner[0];
        live.top = (int) corner[1];
        live.tileset = layer.tileset;
        layers.add(live);
    }

    /** Shows the tiles of the objects, and takes their shapes. */
    void adopt(MapObjects objects) {
        for (int i = 0; i < map.layers.size(); i++) {
            MapLayer layer = map.layers.get(i);
            for (Json object : MapValues.list(layer.source, "objects")) {
                MapObjects.Spawned made = objects.of(layer, object);
                if (made != null && made.tile != 0) {
                    drawings.get(i).objects.add(made);
                }
                // A template or a kind has a shape of its own, unless the object was marked.
                if (made != null && (made.plain || object.has("blocks"))) {
                    addSolid(made, shapesOf(layer, object));
                }
            }
        }
    }

    private void addSolid(MapObjects.Spawned made, List<TileShape> shapes) {
        if (shapes.isEmpty()) return;
        ObjectSolid solid = new ObjectSolid(game, owner, map, made, shapes);
        objectSolids.add(solid);
        MapSolids.Fixed merged = solid.merged();
        if (merged != null) fixed.add(merged);
    }

    private static List<TileShape> shapesOf(MapLayer layer, Json holder) {
        List<TileShape> moved = new ArrayList<>();
        for (TileShape shape : MapValues.shapes(holder)) {
            double[] points = new double[shape.points.length];
            for (int i = 0; i < points.length; i++) {
                points[i] = shape.points[i] + (i % 2 == 0 ? layer.x : layer.y);
            }
            moved.add(new TileShape(points, shape.oneWay));
        }
        return moved;
    }

    @Override
    public List<CellLayer> layers() {
        return layers;
    }

    @Override
    public int columns() {
        return map.columns;
    }

    @Override
    public int rows() {
        return map.rows;
    }

    @Override
    public double cellSize() {
        return map.grid.width / pixelsPerUnit;
    }

    @Override
    public TileGrid grid() {
        if (solids == null) {
            solids = new MapSolids(game, owner, map, sources, fixed);
        }
        return solids.grid;
    }

    @Override
    public double[] cellAt(double x, double y) {
        return map.grid.cellAt((x - owner.originX()) * pixelsPerUnit, (y - owner.originY()) * pixelsPerUnit * down);
    }

    @Override
    public double[] centre(int column, int row) {
        return new double[] {
            owner.originX() + (map.grid.left(column, row) + map.grid.width / 2) / pixelsPerUnit,
            owner.originY() + (map.grid.top(column, row) + map.grid.height / 2) / pixelsPerUnit * down
        };
    }

    @Override
    public void show(boolean on) {
        drawings.forEach(on ? LayerDrawing::attach : LayerDrawing::detach);
    }

    @Override
    public void settle(boolean changed) {
        if (solids != null) {
            settleObjects(solids);
            if (changed) {
                solids.grid.settle();
            }
        }
    }

    @Override
    public void setBlocking(boolean on) {
        blocks = on;
        if (solids != null) settleObjects(solids);
    }

    private void settleObjects(MapSolids all) {
        for (int i = 0; i < objectSolids.size(); i++) objectSolids.get(i).settle(all, blocks);
    }

    /** The file says all but what has been written, and may have millions of cells. */
    @Override
    public void writeState(StateNode state) {
        for (int i = 0; i < layers.size(); i++) {
            for (Map.Entry<Integer, Integer> cell : layers.get(i).written.entrySet()) {
                state.at("layers").at(i).at("written").at(cell.getKey()).set(cell.getValue());
            }
        }
    }
}
