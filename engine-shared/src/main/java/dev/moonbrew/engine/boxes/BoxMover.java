package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.TickLimit;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.grid.TileShape;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import java.util.List;
import java.util.function.Supplier;

/**
 * Moves an entity along x, then y, then z, stopping each time at the first solid in its way, however far it goes.
 * Surfaces that ought to be level can differ by a rounding error. Such a sliver counts as contact and never as a wall.
 */
public final class BoxMover {
    /** The sides on which a slide was stopped, as seen on screen. */
    public static final int LEFT = 1;

    public static final int RIGHT = 2;
    public static final int UP = 4;
    public static final int DOWN = 8;
    public static final int DEPTH = 16;

    /** A floor that rises further than this at once, in units, has jumped to another place. */
    private static final double LONGEST_LIFT = 1;

    private static final int Y = 1;
    private static final int MAX = 3;

    /** About eight float32 steps, as a share of a coordinate. */
    private static final double SLIVER = 1e-6;

    private static final Supplier<String> SLIDING = () -> "sliding so many bodies among so many solids";

    private final TickLimit limit;
    private final Poses poses;
    private final Bounds bounds;
    private final Grids grids;
    private final Solids solids;
    private final boolean yUp;
    private final IntList found = new IntList();
    private final float[] box = new float[BoxIndex.SIZE];
    private final float[] swept = new float[BoxIndex.SIZE];
    private final float[] cell = new float[BoxIndex.SIZE];
    private final double[] start = new double[3];
    private final double[] way = new double[3];

    /** What the last search found: the nearest face in the way, and the least step aside that would clear a sliver. */
    private double face;

    private int asideAxis;
    private double aside;

    BoxMover(Game game) {
        limit = game.limit;
        poses = game.world.poses;
        bounds = Bounds.of(game);
        solids = Solids.of(game);
        grids = Grids.of(game);
        yUp = game.settings.yUp;
    }

    public static BoxMover of(Game game) {
        return game.part(BoxMover.class);
    }

    /** Moves by a displacement in world units, and returns the sides on which it was stopped. */
    public int slide(Entity entity, double dx, double dy, double dz) {
        if (!Floats.fits(dx) || !Floats.fits(dy) || !Floats.fits(dz)) {
            throw new GameError("entity '" + entity.name + "' cannot slide by a distance that is not finite");
        }
        if (!entity.alive()) {
            return 0;
        }
        double up = yUp ? 1 : -1;
        double lift = ride(entity);
        // A script that carries its own riders has the lift in its move already.
        double rest = dy * up > 0 ? Math.max(0, dy * up - lift) * up : dy;
        int sides = slideAlong(entity, 0, dx) ? (dx < 0 ? LEFT : RIGHT) : 0;
        sides |= slideAlong(entity, Y, rest) ? (dy > 0 == yUp ? UP : DOWN) : 0;
        return sides | (slideAlong(entity, 2, dz) ? DEPTH : 0);
    }

    /** Lifts it out of the floors that have risen into it, and returns by how much. */
    private double ride(Entity entity) {
        solids.bringUpToDate();
        double lift = 0;
        if (solids.anyRising && solids.currentBox(entity, box)) {
            solids.index.query(box, 0, found);
            for (int i = 0; i < found.size; i++) {
                int row = found.items[i];
                if (!isWithin(bounds.entityAt(row), entity)) {
                    lift = Math.max(lift, liftOnto(solids.index.boxes, row * BoxIndex.SIZE, solids.rise(row)));
                }
            }
        }
        List<TileGrid> all = grids.all();
        for (int i = 0; i < all.size(); i++) {
            TileGrid grid = all.get(i);
            if (grid.stopsBoxes
                    && grid.rise() > 0
                    && !isWithin(grid.anchor.entity(), entity)
                    && solids.currentBox(entity, box)) {
                lift = Math.max(lift, liftOntoCells(grid));
            }
        }
        if (lift > 0) {
            slideAlong(entity, Y, yUp ? lift : -lift);
        }
        return lift;
    }

    private double liftOntoCells(TileGrid grid) {
        int row = grid.nearRow(box[yUp ? Y : MAX + Y]);
        double lift = 0;
        for (int column = Math.max(0, grid.nearColumn(box[0]));
                column <= Math.min(grid.columns - 1, grid.nearColumn(box[MAX]));
                column++) {
            grid.cellBox(column, row, cell);
            if (grid.blocking(column, row) != Blocking.NONE && BoxIndex.overlap(cell, 0, box, 0)) {
                lift = Math.max(lift, liftOnto(cell, 0, grid.rise()));
            }
        }
        return lift;
    }

    /** How deep the mover lies below the top of a box that it overlaps; 0 if that is more than the box has risen. */
    private double liftOnto(float[] boxes, int at, double rise) {
        double top = boxes[at + (yUp ? MAX + Y : Y)];
        double depth = yUp ? top - box[Y] : box[MAX + Y] - top;
        return rise > 0 && depth <= Math.min(rise, LONGEST_LIFT) + sliverAt(top) ? depth : 0;
    }

    private boolean slideAlong(Entity entity, int axis, double wanted) {
        double distance = Floats.round(wanted);
        if (distance == 0) {
            return false;
        }
        search(entity, axis, distance);
        for (int tries = 0; aside != 0 && tries < 2; tries++) {
            int sideways = asideAxis;
            double step = aside;
            search(entity, sideways, step);
            advance(entity, sideways, step);
            search(entity, axis, distance);
        }
        return advance(entity, axis, distance);
    }

    /** Measures the mover and finds what lies in its way. */
    private void search(Entity entity, int axis, double distance) {
        face = distance * Double.POSITIVE_INFINITY;
        aside = 0;
        solids.bringUpToDate();
        if (!solids.currentBox(entity, box)) {
            return;
        }
        System.arraycopy(box, 0, swept, 0, BoxIndex.SIZE);
        int leading = distance > 0 ? MAX + axis : axis;
        double reach = box[leading] + distance;
        double margin = Math.max(sliverAt(reach), sliverAt(distance));
        swept[leading] = (float) (distance > 0 ? reach + margin : reach - margin);
        solids.index.query(swept, 0, found);
        limit.spend(1 + found.size, SLIDING);
        for (int i = 0; i < found.size; i++) {
            int row = found.items[i];
            if (!isWithin(bounds.entityAt(row), entity)) {
                consider(
                        solids.index.boxes,
                        row * BoxIndex.SIZE,
                        solids.blocking(row) == Blocking.ONE_WAY,
                        axis,
                        distance);
            }
        }
        List<TileGrid> all = grids.all();
        for (int i = 0; i < all.size() && axis != 2; i++) {
            TileGrid grid = all.get(i);
            if (grid.stopsBoxes && grid.anchor.present() && !isWithin(grid.anchor.entity(), entity)) {
                searchCells(grid, axis, distance);
            }
        }
    }

    private void searchCells(TileGrid map, int axis, double distance) {
        int firstColumn = Math.max(0, map.nearColumn(swept[0]) - 1 - map.shapeReach);
        int lastColumn = Math.min(map.columns - 1, map.nearColumn(swept[MAX]) + 1 + map.shapeReach);
        int firstRow = Math.max(0, map.nearRow(swept[yUp ? MAX + Y : Y]) - 1 - map.shapeReach);
        int lastRow = Math.min(map.rows - 1, map.nearRow(swept[yUp ? Y : MAX + Y]) + 1 + map.shapeReach);
        for (int row = firstRow; row <= lastRow; row++) {
            limit.spend(Math.max(0, lastColumn - firstColumn) / 8, SLIDING);
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (TileShape shape : map.shapes(column, row)) {
                    map.shapeBox(column, row, shape, cell);
                    if (BoxIndex.overlap(cell, 0, swept, 0)) {
                        consider(cell, 0, shape.oneWay, axis, distance);
                    }
                }
                int blocking = map.blocking(column, row);
                if (blocking != Blocking.NONE) {
                    map.cellBox(column, row, cell);
                    if (BoxIndex.overlap(cell, 0, swept, 0)) {
                        consider(cell, 0, blocking == Blocking.ONE_WAY, axis, distance);
                    }
                }
            }
        }
    }

    private void consider(float[] boxes, int at, boolean oneWay, int axis, double distance) {
        boolean forward = distance > 0;
        double near = boxes[at + (forward ? axis : MAX + axis)];
        double gap = forward ? near - box[MAX + axis] : box[axis] - near;
        if (gap < -sliverAt(near) || (oneWay && (axis != Y || forward == yUp))) {
            return;
        }
        if (forward ? near < face : near > face) {
            face = near;
        }
        for (int other = 0; other < 3; other++) {
            double below = boxes[at + MAX + other] - (double) box[other];
            double above = box[MAX + other] - (double) boxes[at + other];
            double depth = Math.min(below, above);
            double sliver = sliverAt(below < above ? box[other] : box[MAX + other]);
            if (other != axis && depth <= sliver && aside == 0) {
                asideAxis = other;
                aside = below < above ? depth + sliver / 4 : -depth - sliver / 4;
            }
        }
    }

    /** Moves as far as the last search allows, and returns whether that was short of the whole way. */
    private boolean advance(Entity entity, int axis, double distance) {
        double sign = distance > 0 ? 1 : -1;
        int leading = distance > 0 ? MAX + axis : axis;
        double room = Double.isInfinite(face) ? Double.POSITIVE_INFINITY : (face - box[leading]) * sign;
        double travel = Math.min(distance * sign, room);
        aim(entity, axis);
        if (travel > 0 && travel == room) {
            // From far away the gap is known only coarsely, so measure what is left of it from close up.
            shift(entity, travel * sign);
            solids.currentBox(entity, box);
            travel += (face - box[leading]) * sign;
        }
        // Rounding may carry the box past the face, so retreat in steps that start below one float and double.
        double retreat = Math.max(Math.abs(face), Math.abs(start[axis] + travel * sign)) * 0x1p-26 + 0x1p-40;
        for (; travel > 0; travel -= retreat, retreat *= 2) {
            shift(entity, travel * sign);
            if (Double.isInfinite(face) || (solids.currentBox(entity, box) && (face - box[leading]) * sign >= 0)) {
                return room < distance * sign;
            }
        }
        shift(entity, 0);
        return true;
    }

    /** Notes where the entity is, and which way in its parent's space a unit along that world axis goes. */
    private void aim(Entity entity, int axis) {
        Entity parent = entity.parent();
        float[] matrix = parent == null ? null : solids.currentMatrix(parent);
        for (int i = 0; i < 3; i++) {
            start[i] = poses.position[3 * entity.row + i];
            double share = matrix == null ? (i == axis ? 1 : 0) : Affine.inverse(matrix, i, axis);
            way[i] = Double.isFinite(share) ? share : 0;
        }
    }

    private void shift(Entity entity, double distance) {
        for (int i = 0; i < 3; i++) {
            if (way[i] != 0) {
                poses.position[3 * entity.row + i] = (float) (start[i] + way[i] * distance);
                solids.moved(entity);
            }
        }
    }

    private static double sliverAt(double coordinate) {
        return SLIVER * Math.max(1, Math.abs(coordinate));
    }

    private static boolean isWithin(Entity entity, Entity top) {
        Entity up = entity;
        while (up != null && up != top) {
            up = up.parent();
        }
        return up != null;
    }
}
