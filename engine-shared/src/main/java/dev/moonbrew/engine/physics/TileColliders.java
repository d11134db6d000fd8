package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.FixtureDef;
import org.jspecify.annotations.Nullable;

/**
 * The outlines of a grid's solid cells, as one-sided edges merged within square chunks. A chunk is built when a body or
 * a query first comes near it, so a large map costs only what is played of it.
 */
final class TileColliders implements TileGrid.Watcher {

    private static final int CHUNK = 32;
    private static final int TOP = 0;
    private static final float FRICTION = 0.3f;
    private static final int[] NORMAL_X = {0, 1, 0, -1};
    private static final int[] NORMAL_Y = {-1, 0, 1, 0};

    private static final class Chunk {
        final Body body;
        Map<Edge, Fixture> edges = new LinkedHashMap<>();
        Map<PlacedShape, List<Fixture>> shapes = new LinkedHashMap<>();
        boolean stale = true;

        Chunk(Body body) {
            this.body = body;
        }
    }

    /** A run of cells' sides, with the way that the outline turns past each end: -1 inward, 0 not at all, 1 outward. */
    private record Edge(int column, int row, int side, int length, int turnBefore, int turnAfter, boolean oneWay) {}

    private record PlacedShape(int column, int row, TileShape shape) {}

    final TileGrid grid;

    private final Physics physics;

    private final double cellSize;
    private final double rowSize;
    private final int chunksAcross;
    private final int chunksDown;
    private final @Nullable Chunk[] chunks;
    private final List<Chunk> built = new ArrayList<>();
    private final Vec2 origin = new Vec2();

    /** Puts the outlines in the world. */
    TileColliders(Physics physics, TileGrid grid) {
        this.physics = physics;
        this.grid = grid;
        cellSize = grid.cellSize;
        rowSize = -physics.up * grid.cellHeight;
        chunksAcross = (grid.columns + CHUNK - 1) / CHUNK;
        chunksDown = (grid.rows + CHUNK - 1) / CHUNK;
        chunks = new Chunk[chunksAcross * chunksDown];
        grid.watcher = this;
        follow();
    }

    void destroy() {
        grid.watcher = null;
        for (Chunk chunk : built) {
            physics.world.destroyBody(chunk.body);
        }
    }

    @Override
    public void changed(int column, int row) {
        for (int y = Math.max(0, row - 1) / CHUNK; y <= (row + 1) / CHUNK && y < chunksDown; y++) {
            for (int x = Math.max(0, column - 1) / CHUNK; x <= (column + 1) / CHUNK && x < chunksAcross; x++) {
                Chunk chunk = chunks[y * chunksAcross + x];
                if (chunk != null) {
                    chunk.stale = true;
                }
            }
        }
    }

    @Override
    public void settled() {
        for (int i = 0; i < chunks.length; i++) {
            if (chunks[i] != null) {
                update(i % chunksAcross, i / chunksAcross);
            }
        }
    }

    /** Moves the outlines to where the map is now. */
    void follow() {
        float x = Floats.round(grid.anchor.originX());
        float y = Floats.round(grid.anchor.originY());
        if ((x != origin.x || y != origin.y) && Math.abs(x) + Math.abs(y) <= Physics.MAX_MAGNITUDE) {
            origin.set(x, y);
            for (Chunk chunk : built) {
                Riders.move(chunk.body, origin, 0);
            }
        }
    }

    boolean isSolidAt(double x, double y) {
        double column = Math.floor((x - origin.x) / cellSize);
        double row = Math.floor((y - origin.y) / rowSize);
        return grid.anchor.present()
                && Math.abs(column) + Math.abs(row) < Integer.MAX_VALUE
                && isSolid((int) column, (int) row);
    }

    void prepare(double minX, double minY, double maxX, double maxY) {
        double firstRow = Math.min((minY - origin.y) / rowSize, (maxY - origin.y) / rowSize);
        double lastRow = Math.max((minY - origin.y) / rowSize, (maxY - origin.y) / rowSize);
        int lastX = chunkOf((maxX - origin.x) / cellSize + 1 + grid.shapeReach, chunksAcross);
        int lastY = chunkOf(lastRow + 1 + grid.shapeReach, chunksDown);
        for (int y = chunkOf(firstRow - 1 - grid.shapeReach, chunksDown); y <= lastY; y++) {
            for (int x = chunkOf((minX - origin.x) / cellSize - 1 - grid.shapeReach, chunksAcross); x <= lastX; x++) {
                update(x, y);
            }
        }
    }

    private static int chunkOf(double cell, int count) {
        return (int) Math.max(0, Math.min(count - 1, cell / CHUNK));
    }

    /** Edges that are as before keep their fixtures, so what rests on them sees no exit and no new enter. */
    private void update(int chunkX, int chunkY) {
        Chunk chunk = chunks[chunkY * chunksAcross + chunkX];
        if (chunk == null) {
            BodyDef def = new BodyDef();
            def.position.set(origin);
            chunk = new Chunk(physics.world.createBody(def));
            chunks[chunkY * chunksAcross + chunkX] = chunk;
            built.add(chunk);
        }
        if (!chunk.stale) {
            return;
        }
        physics.limit().spend(CHUNK * CHUNK, () -> "outlining the map for a body or query this large");
        chunk.stale = false;
        Map<Edge, Fixture> old = chunk.edges;
        chunk.edges = new LinkedHashMap<>();
        for (Edge edge : outline(chunkX * CHUNK, chunkY * CHUNK)) {
            Fixture kept = old.remove(edge);
            chunk.edges.put(edge, kept != null ? kept : chunk.body.createFixture(fixture(edge)));
        }
        for (Fixture gone : old.values()) {
            chunk.body.destroyFixture(gone);
        }
        if (grid.hasShapes()) {
            updateShapes(chunk, chunkX * CHUNK, chunkY * CHUNK);
        }
    }

    private void updateShapes(Chunk chunk, int left, int top) {
        Map<PlacedShape, List<Fixture>> old = chunk.shapes;
        chunk.shapes = new LinkedHashMap<>();
        for (int row = top; row < top + CHUNK; row++) {
            for (int column = left; column < left + CHUNK; column++) {
                for (TileShape shape : grid.shapes(column, row)) {
                    chunk.shapes.computeIfAbsent(new PlacedShape(column, row, shape), placed -> {
                        List<Fixture> kept = old.remove(placed);
                        return kept != null ? kept : fixtures(chunk.body, placed);
                    });
                }
            }
        }
        old.values().forEach(fixtures -> fixtures.forEach(chunk.body::destroyFixture));
    }

    /** A fan of polygons with as many corners as JBox2D takes, or one edge for a shape with no area. */
    private List<Fixture> fixtures(Body body, PlacedShape placed) {
        List<Vec2> corners = new ArrayList<>();
        double[] points = placed.shape.points;
        for (int i = 0; i < points.length; i += 2) {
            Vec2 corner = new Vec2(
                    (float) ((placed.column + points[i]) * cellSize), (float) ((placed.row + points[i + 1]) * rowSize));
            corners.removeIf(other -> other.sub(corner).length() < BodyConfig.MIN_SIZE);
            corners.add(corner);
        }
        Collider collider = new Collider(grid.anchor);
        collider.oneWay = placed.shape.oneWay;
        List<Fixture> made = new ArrayList<>();
        for (int from = 1; from < corners.size() - 1; from += Settings.maxPolygonVertices - 2) {
            List<Vec2> fan = new ArrayList<>(
                    corners.subList(from, Math.min(corners.size(), from + Settings.maxPolygonVertices - 1)));
            fan.add(corners.get(0));
            if (BodyConfig.enclosesArea(fan.toArray(new Vec2[0]))) {
                PolygonShape polygon = new PolygonShape();
                polygon.set(fan.toArray(new Vec2[0]), fan.size());
                made.add(body.createFixture(definition(polygon, collider)));
            }
        }
        if (made.isEmpty() && corners.size() > 1) {
            EdgeShape line = new EdgeShape();
            line.set(corners.get(0), corners.get(corners.size() - 1));
            made.add(body.createFixture(definition(line, collider)));
        }
        return made;
    }

    private List<Edge> outline(int left, int top) {
        List<Edge> edges = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            addRuns(edges, left, top, side, Blocking.SOLID);
        }
        addRuns(edges, left, top, TOP, Blocking.ONE_WAY);
        return edges;
    }

    /** Adds that side of the cells that block in that way, where no solid cell covers it. */
    private void addRuns(List<Edge> edges, int left, int top, int side, int blocking) {
        int alongX = Math.abs(NORMAL_Y[side]);
        int alongY = Math.abs(NORMAL_X[side]);
        for (int line = 0; line < CHUNK; line++) {
            int length = 0;
            for (int step = 0; step <= CHUNK; step++) {
                int x = left + step * alongX + line * alongY;
                int y = top + step * alongY + line * alongX;
                if (step < CHUNK
                        && grid.blocking(x, y) == blocking
                        && !isSolid(x + NORMAL_X[side], y + NORMAL_Y[side])) {
                    length++;
                } else if (length > 0) {
                    int firstX = x - length * alongX;
                    int firstY = y - length * alongY;
                    edges.add(new Edge(
                            firstX,
                            firstY,
                            side,
                            length,
                            turn(firstX - alongX, firstY - alongY, side),
                            turn(x, y, side),
                            blocking == Blocking.ONE_WAY));
                    length = 0;
                }
            }
        }
    }

    private boolean isSolid(int column, int row) {
        return grid.blocking(column, row) == Blocking.SOLID;
    }

    /** From the cell just past the end of a run. */
    private int turn(int column, int row, int side) {
        int blocking = grid.blocking(column, row);
        boolean goesOn = blocking == Blocking.SOLID || (blocking == Blocking.ONE_WAY && side == TOP);
        return !goesOn ? -1 : isSolid(column + NORMAL_X[side], row + NORMAL_Y[side]) ? 1 : 0;
    }

    /** The vertices past the ends tell JBox2D how the outline goes on, so that nothing snags where two edges meet. */
    private FixtureDef fixture(Edge edge) {
        int normalX = NORMAL_X[edge.side];
        int normalY = NORMAL_Y[edge.side];
        int x = edge.column + Math.max(0, normalX);
        int y = edge.row + Math.max(0, normalY);
        int endX = x + edge.length * Math.abs(normalY);
        int endY = y + edge.length * Math.abs(normalX);
        EdgeShape shape = new EdgeShape();
        shape.set(corner(x, y), corner(endX, endY));
        shape.m_vertex0.set(beyond(x, y, edge.side, edge.turnBefore, -1));
        shape.m_vertex3.set(beyond(endX, endY, edge.side, edge.turnAfter, 1));
        shape.m_hasVertex0 = true;
        shape.m_hasVertex3 = true;
        Collider collider = new Collider(grid.anchor);
        collider.oneWay = edge.oneWay;
        collider.normalX = normalX;
        collider.normalY = -physics.up * normalY;
        return definition(shape, collider);
    }

    private static FixtureDef definition(Shape shape, Collider collider) {
        FixtureDef def = new FixtureDef();
        def.shape = shape;
        def.friction = FRICTION;
        def.filter.maskBits = Integer.MAX_VALUE;
        def.userData = collider;
        return def;
    }

    private Vec2 beyond(int x, int y, int side, int turn, int onward) {
        return turn == 0
                ? corner(x + onward * Math.abs(NORMAL_Y[side]), y + onward * Math.abs(NORMAL_X[side]))
                : corner(x + turn * NORMAL_X[side], y + turn * NORMAL_Y[side]);
    }

    private Vec2 corner(int column, int row) {
        return new Vec2((float) (column * cellSize), (float) (row * rowSize));
    }
}
