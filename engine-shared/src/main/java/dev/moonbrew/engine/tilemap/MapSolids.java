package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that blocks in a version 2 map, as one orthogonal {@link TileGrid}. Shapes are cut at its cell borders, and a
 * part that fills a cell becomes a solid cell, so that seams merge whichever layer or object the neighbours came from.
 */
final class MapSolids implements TileGrid.Anchor {
    private static final int MAX_CELLS = 16_777_216;
    /** In cells. Editors round their coordinates. */
    private static final double SLACK = 1e-4;

    /** A layer and its present cells. */
    record Source(MapLayer layer, int[] cells) {}

    /** Shapes that belong to no cell, in pixels from the map's top left.  */
    record Fixed(List<TileShape> shapes) {}

    final TileGrid grid;

    private final TileGrid.Anchor owner;
    private final List<Source> sources = new ArrayList<>();
    private final List<Fixed> fixed;
    private final double cellWidth;
    private final double cellHeight;
    private final double unit;
    /** The grid's corner, in pixels from the map's. */
    private final double left;

    private final double top;
    /** By the number in the grid's second layer. */
    private final List<TileShape[]> shapeLists = new ArrayList<>();

    private final MapTile.Fit fit = new MapTile.Fit();

    /** The cells being worked out, and what has been found for them. */
    private Lattice.Range area = new Lattice.Range(0, 0, -1, -1);

    private byte[] foundWhole = {};
    private final Map<Integer, List<TileShape>> foundShapes = new HashMap<>();

    @SuppressWarnings("NullAway") // The grid only keeps its anchor.
    MapSolids(Game game, TileGrid.Anchor owner, LayeredMap map, List<Source> layers, List<Fixed> fixed) {
        this.owner = owner;
        this.fixed = new ArrayList<>(fixed);
        unit = 1 / game.settings.pixelsPerUnit;
        double[] box = {0, 0, 1, 1};
        if (layers.isEmpty() && !fixed.isEmpty())
            System.arraycopy(fixed.get(0).shapes.get(0).bounds, 0, box, 0, 4);
        for (Source source : layers) {
            MapLayer layer = source.layer;
            if (layer.columns > 0 && (layer.blocking != Blocking.NONE || layer.tileset.blocks)) {
                sources.add(source);
                for (int corner = 0; corner < 4; corner++) {
                    grow(box, around(layer, corner % 2 * (layer.columns - 1), corner / 2 * (layer.rows - 1)));
                }
            }
        }
        fixed.forEach(each -> each.shapes.forEach(shape -> grow(box, shape.bounds)));
        // The first layer that blocks lends its cells, so that they stay whole.
        MapLayer lead = sources.isEmpty() ? null : sources.get(0).layer;
        Lattice lattice = lead == null ? map.grid : lead.grid;
        double coarseness = 1;
        while (((box[2] - box[0]) / lattice.width / coarseness + 2)
                        * ((box[3] - box[1]) / lattice.height / coarseness + 2)
                > MAX_CELLS) {
            coarseness *= 2;
        }
        cellWidth = lattice.width * coarseness;
        cellHeight = lattice.height * coarseness;
        double leadX = lead == null ? 0 : lead.x + lattice.left(0, 0);
        double leadY = lead == null ? 0 : lead.y + lattice.top(0, 0);
        left = leadX + Math.floor((box[0] - leadX) / cellWidth) * cellWidth;
        top = leadY + Math.floor((box[1] - leadY) / cellHeight) * cellHeight;
        int columns = (int) ((box[2] - left) / cellWidth) + 1;
        int rows = (int) ((box[3] - top) / cellHeight) + 1;
        grid = new TileGrid(
                this,
                columns,
                rows,
                Floats.round(cellWidth * unit),
                Floats.round(cellHeight * unit),
                game.settings.yUp);
        grid.stopsBoxes = game.settings.sharedSolids;
        int[] empty = new int[columns * rows];
        grid.addLayer(empty, blocking -> blocking);
        grid.addLayer(empty, null);
        shapeLists.add(TileShape.NONE);
        refresh(box);
    }

    @Override
    public double originX() {
        return owner.originX() + left * unit;
    }

    @Override
    public double originY() {
        return owner.originY() + top * unit * grid.down;
    }

    @Override
    public Entity entity() {
        return owner.entity();
    }

    @Override
    public boolean present() {
        return owner.present();
    }

    @Override
    public boolean isBody() {
        return owner.isBody();
    }

    /** Call after writing a cell, and {@link TileGrid#settle} after the last. */
    void changed(MapLayer layer, int column, int row) {
        if (layer.blocking != Blocking.NONE || layer.tileset.blocks) {
            refresh(around(layer, column, row));
        }
    }

    void remove(Fixed part) {
        fixed.remove(part);
        part.shapes.forEach(shape -> refresh(shape.bounds));
        grid.settle();
    }

    private static double[] around(MapLayer layer, int column, int row) {
        double x = layer.x + layer.grid.left(column, row);
        double y = layer.y + layer.grid.top(column, row);
        double reach = layer.tileset.reach + (layer.grid.orthogonal() ? 0 : layer.grid.width + layer.grid.height);
        return new double[] {x - reach, y - reach, x + layer.grid.width + reach, y + layer.grid.height + reach};
    }

    private static void grow(double[] box, double[] other) {
        for (int i = 0; i < 4; i++) {
            box[i] = i < 2 ? Math.min(box[i], other[i]) : Math.max(box[i], other[i]);
        }
    }

    /** Works out anew the cells that a box of the map's pixels touches. */
    private void refresh(double[] box) {
        area = new Lattice.Range(
                Lattice.clamp((box[0] - left) / cellWidth, 0, grid.columns - 1),
                Lattice.clamp((box[1] - top) / cellHeight, 0, grid.rows - 1),
                Lattice.clamp((box[2] - left) / cellWidth + SLACK, 0, grid.columns - 1),
                Lattice.clamp((box[3] - top) / cellHeight + SLACK, 0, grid.rows - 1));
        int across = area.right() - area.left() + 1;
        foundWhole = new byte[across * (area.bottom() - area.top() + 1)];
        for (Source source : sources) {
            collect(source.layer, source.cells);
        }
        for (Fixed each : fixed) {
            for (TileShape shape : each.shapes) {
                add(shape.points, 0, 0, shape.oneWay);
            }
        }
        for (int i = 0; i < foundWhole.length; i++) {
            int column = area.left() + i % across;
            int row = area.top() + i / across;
            grid.set(0, column, row, foundWhole[i]);
            store(column, row, foundWhole[i] == Blocking.SOLID || foundShapes.isEmpty() ? null : foundShapes.get(i));
        }
        foundWhole = new byte[0];
        foundShapes.clear();
    }

    private void store(int column, int row, @Nullable List<TileShape> shapes) {
        int number = grid.get(1, column, row);
        if (shapes == null) {
            grid.set(1, column, row, 0);
            return;
        }
        if (!grid.hasShapes()) {
            grid.setShapes(1, shapeLists::get, 0);
        }
        if (number == 0) {
            number = shapeLists.size();
            shapeLists.add(TileShape.NONE);
        }
        grid.set(1, column, row, 0);
        shapeLists.set(number, shapes.toArray(TileShape.NONE));
        grid.set(1, column, row, number);
    }

    private void collect(MapLayer layer, int[] cells) {
        Lattice lattice = layer.grid;
        double x = left - layer.x;
        double y = top - layer.y;
        Lattice.Range range = lattice.touching(
                x + area.left() * cellWidth,
                y + area.top() * cellHeight,
                x + (area.right() + 1) * cellWidth,
                y + (area.bottom() + 1) * cellHeight,
                layer.tileset.reach,
                layer.columns,
                layer.rows);
        double firstColumn = (lattice.left(0, 0) - x) / cellWidth;
        double firstRow = (lattice.top(0, 0) - y) / cellHeight;
        boolean aligned = lattice.orthogonal()
                && lattice.width == cellWidth
                && lattice.height == cellHeight
                && firstColumn == Math.rint(firstColumn)
                && firstRow == Math.rint(firstRow);
        for (int row = range.top(); row <= range.bottom(); row++) {
            for (int column = range.left(); column <= range.right(); column++) {
                int cell = cells[row * layer.columns + column];
                MapTile tile = cell == 0 ? null : layer.tileset.tile(cell);
                if (tile == null) {
                    continue;
                }
                int blocking = tile.blocking == Blocking.ONE_WAY || layer.blocking == Blocking.NONE
                        ? tile.blocking
                        : layer.blocking;
                boolean oneWay = blocking == Blocking.ONE_WAY;
                if (!tile.shapes.isEmpty()) {
                    tile.fitCell(cell, lattice, layer.hexagonal, fit);
                    for (TileShape shape : tile.shapes) {
                        add(
                                tile.corners(shape, cell, layer.hexagonal, fit),
                                layer.x + lattice.left(column, row),
                                layer.y + lattice.top(column, row) + lattice.height,
                                oneWay || shape.oneWay);
                    }
                } else if (blocking != Blocking.NONE && aligned) {
                    fill((int) firstColumn + column, (int) firstRow + row, blocking);
                } else if (blocking != Blocking.NONE) {
                    add(
                            lattice.outline,
                            layer.x + lattice.left(column, row),
                            layer.y + lattice.top(column, row),
                            oneWay);
                }
            }
        }
    }

    /** A convex shape in pixels, moved by that much. */
    private void add(double[] pixels, double x, double y, boolean oneWay) {
        double[] points = new double[pixels.length];
        for (int i = 0; i < points.length; i++) {
            double cells = i % 2 == 0 ? (pixels[i] + x - left) / cellWidth : (pixels[i] + y - top) / cellHeight;
            points[i] = Math.abs(cells - Math.rint(cells)) < SLACK ? Math.rint(cells) : cells;
        }
        double[] bounds = new TileShape(points, oneWay).bounds;
        if (!oneWay || points.length == 4 || Math.ceil(bounds[3]) - Math.floor(bounds[1]) <= 1) {
            cut(points, bounds, oneWay);
            return;
        }
        // Cut into rows, it would have a floor in each. So only the edges that face up are kept.
        double winding = ConvexCuts.area(points);
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            if ((points[next] - points[i]) * winding > 0) {
                double[] edge = {points[i], points[i + 1], points[next], points[next + 1]};
                cut(edge, new TileShape(edge, true).bounds, true);
            }
        }
    }

    private void cut(double[] points, double[] bounds, boolean oneWay) {
        // A line on a border belongs to the cell below it or to its right.
        int lastRow = Lattice.clamp(Math.max(bounds[1], Math.ceil(bounds[3]) - 1), -1, area.bottom());
        int lastColumn = Lattice.clamp(Math.max(bounds[0], Math.ceil(bounds[2]) - 1), -1, area.right());
        for (int row = Lattice.clamp(bounds[1], area.top(), grid.rows); row <= lastRow; row++) {
            for (int column = Lattice.clamp(bounds[0], area.left(), grid.columns); column <= lastColumn; column++) {
                double[] part = ConvexCuts.inCell(points, column, row);
                double size = Math.abs(ConvexCuts.area(part));
                if (size > 1 - SLACK) {
                    fill(column, row, oneWay ? Blocking.ONE_WAY : Blocking.SOLID);
                } else if (points.length == 4 ? part.length == 4 : size > SLACK) {
                    foundShapes
                            .computeIfAbsent(indexOf(column, row), key -> new ArrayList<>())
                            .add(new TileShape(part, oneWay));
                }
            }
        }
    }

    private void fill(int column, int row, int blocking) {
        if (column >= area.left() && column <= area.right() && row >= area.top() && row <= area.bottom()) {
            int index = indexOf(column, row);
            foundWhole[index] = (byte) Math.max(foundWhole[index], blocking);
        }
    }

    private int indexOf(int column, int row) {
        return (row - area.top()) * (area.right() - area.left() + 1) + column - area.left();
    }
}
