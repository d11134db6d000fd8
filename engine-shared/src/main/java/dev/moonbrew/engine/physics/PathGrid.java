package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.TickLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.Fixture;
import org.jspecify.annotations.Nullable;

/** An endless grid of squares anchored at the origin, each tested against the world when it is first reached. */
final class PathGrid {
    /** One square. */
    static final class Cell {
        final int x;
        final int y;

        /** A solid tile or static collider covers part of it. */
        boolean blocked;

        /** Its centre is within the radius of one. */
        boolean tight;

        double cost = Double.POSITIVE_INFINITY;

        @Nullable
        Cell previous;

        /** The number of the last search to have visited it. */
        int visitedBy;

        Cell(int x, int y) {
            this.x = x;
            this.y = y;
        }

        int stepsTo(Cell other) {
            return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && x == cell.x && y == cell.y;
        }

        @Override
        public int hashCode() {
            return x * 40_507 + y;
        }
    }

    /** An obstacle that only grazes a square's side leaves it free. */
    private static final double TESTED_HALF_SIDE = 0.48;

    private static final double MAX_INDEX = 1e9;

    /** How many steps from either end of a path its squares may be tight. */
    final int apron;

    private final TickLimit limit;
    private final double side;
    private final double radius;
    private final @Nullable Surroundings surroundings;
    private final Map<Cell, Cell> cells = new HashMap<>();

    private record Surroundings(Physics physics, Probe reach, Probe square, Probe centre) {}

    PathGrid(Game game, double side, double radius) {
        Queries.checkSize("the cell size", side);
        if (!(radius >= 0 && radius <= BodyConfig.MAX_SIZE)) {
            throw new GameError("the radius must be from 0 to 1e6, not " + radius);
        }
        limit = game.limit;
        this.side = side;
        this.radius = radius;
        apron = (int) Math.min(MAX_INDEX, Math.ceil(radius / side)) + 1;
        Physics physics = Physics.forQuery(game);
        double half = side * TESTED_HALF_SIDE;
        surroundings = physics == null
                ? null
                : new Surroundings(
                        physics,
                        new Probe(physics, 0, 0, Math.max(half, radius)),
                        new Probe(physics, half, half, 0),
                        new Probe(physics, 0, 0, 0));
    }

    Cell at(Vec2 point) {
        double x = Math.floor(point.x / side);
        double y = Math.floor(point.y / side);
        if (!(Math.abs(x) < MAX_INDEX && Math.abs(y) < MAX_INDEX)) {
            throw new GameError("a point must be finite and within 1e9 cells of the origin");
        }
        return cell((int) x, (int) y);
    }

    Vec2 centre(Cell cell) {
        return new Vec2((float) ((cell.x + 0.5) * side), (float) ((cell.y + 0.5) * side));
    }

    /** The squares one step away that are usable, without cutting the corner of one that is not. */
    List<Cell> neighbours(Cell from, Predicate<Cell> usable) {
        List<Cell> found = new ArrayList<>(8);
        boolean[] open = new boolean[4];
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, 1, 0, -1};
        for (int i = 0; i < 4; i++) {
            Cell next = cell(from.x + dx[i], from.y + dy[i]);
            open[i] = usable.test(next);
            if (open[i]) {
                found.add(next);
            }
        }
        for (int i = 0; i < 4; i++) {
            int j = (i + 1) % 4;
            Cell next = open[i] && open[j] ? cell(from.x + dx[i] + dx[j], from.y + dy[i] + dy[j]) : null;
            if (next != null && usable.test(next)) {
                found.add(next);
            }
        }
        return found;
    }

    private Cell cell(int x, int y) {
        limit.spend(1, () -> "the search for a path");
        Cell fresh = new Cell(x, y);
        Cell known = cells.putIfAbsent(fresh, fresh);
        if (known == null && surroundings != null) {
            test(fresh, surroundings);
        }
        return known != null ? known : fresh;
    }

    private void test(Cell cell, Surroundings world) {
        double x = (cell.x + 0.5) * side;
        double y = (cell.y + 0.5) * side;
        for (TileColliders map : world.physics.maps) {
            cell.blocked |= map.isSolidAt(x, y);
        }
        for (Fixture fixture : world.reach.candidates(x, y, 0, 0)) {
            if (!cell.blocked && !fixture.isSensor() && fixture.getBody().getType() == BodyType.STATIC) {
                cell.blocked = world.square.gap(fixture, x, y) < Probe.TOUCH;
                cell.tight |= world.centre.gap(fixture, x, y) < radius - Probe.TOUCH;
            }
        }
    }
}
