package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.kinds.GridMap;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.Kinds;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.world.Entity;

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

    private static final int Y = 1;
    private static final int MAX = 3;

    /** About eight float32 steps, as a share of a coordinate. */
    private static final double SLIVER = 1e-6;

    private final Kinds kinds;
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

    public BoxMover(Kinds kinds) {
        this.kinds = kinds;
        solids = kinds.solids;
        yUp = kinds.game.settings.yUp;
    }

    /** Moves by a displacement in world units, and returns the sides on which it was stopped. */
    public int slide(KindEntity figure, double dx, double dy, double dz) {
        if (!Floats.fits(dx) || !Floats.fits(dy) || !Floats.fits(dz)) {
            throw new GameError("entity '" + figure.entity.name + "' cannot slide by a distance that is not finite");
        }
        if (!figure.alive()) {
            return 0;
        }
        int sides = slideAlong(figure, 0, dx) ? (dx < 0 ? LEFT : RIGHT) : 0;
        sides |= slideAlong(figure, Y, dy) ? (dy > 0 == yUp ? UP : DOWN) : 0;
        return sides | (slideAlong(figure, 2, dz) ? DEPTH : 0);
    }

    private boolean slideAlong(KindEntity figure, int axis, double wanted) {
        double distance = Floats.round(wanted);
        if (distance == 0) {
            return false;
        }
        search(figure, axis, distance);
        for (int tries = 0; aside != 0 && tries < 2; tries++) {
            int sideways = asideAxis;
            double step = aside;
            search(figure, sideways, step);
            advance(figure, sideways, step);
            search(figure, axis, distance);
        }
        return advance(figure, axis, distance);
    }

    /** Measures the mover and finds what lies in its way. */
    private void search(KindEntity figure, int axis, double distance) {
        face = distance * Double.POSITIVE_INFINITY;
        aside = 0;
        solids.bringUpToDate();
        if (!solids.currentBox(figure, box)) {
            return;
        }
        System.arraycopy(box, 0, swept, 0, BoxIndex.SIZE);
        int leading = distance > 0 ? MAX + axis : axis;
        double reach = box[leading] + distance;
        double margin = Math.max(sliverAt(reach), sliverAt(distance));
        swept[leading] = (float) (distance > 0 ? reach + margin : reach - margin);
        solids.query(swept, found);
        for (int i = 0; i < found.size; i++) {
            KindEntity other = kinds.placement.figureAt(found.items[i]);
            if (!isWithin(other.entity, figure.entity)) {
                consider(solids.index.boxes, found.items[i] * BoxIndex.SIZE, other.oneWay, axis, distance);
            }
        }
        GridMap map = kinds.map();
        if (map != null && axis != 2) {
            searchCells(map, axis, distance);
        }
    }

    private void searchCells(GridMap map, int axis, double distance) {
        int firstColumn = Math.max(0, map.column(swept[0]) - 1);
        int lastColumn = Math.min(map.file.columns - 1, map.column(swept[MAX]) + 1);
        int firstRow = Math.max(0, map.row(swept[yUp ? MAX + Y : Y]) - 1);
        int lastRow = Math.min(map.file.rows - 1, map.row(swept[yUp ? Y : MAX + Y]) + 1);
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int blocking = map.blocking(column, row);
                if (blocking != 0) {
                    map.cellBox(column, row, cell);
                    if (BoxIndex.overlap(cell, 0, swept, 0)) {
                        consider(cell, 0, blocking == GridMap.FROM_ABOVE, axis, distance);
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
    private boolean advance(KindEntity figure, int axis, double distance) {
        double sign = distance > 0 ? 1 : -1;
        int leading = distance > 0 ? MAX + axis : axis;
        double room = Double.isInfinite(face) ? Double.POSITIVE_INFINITY : (face - box[leading]) * sign;
        double travel = Math.min(distance * sign, room);
        aim(figure, axis);
        if (travel > 0 && travel == room) {
            // From far away the gap is known only coarsely, so measure what is left of it from close up.
            shift(figure, travel * sign);
            solids.currentBox(figure, box);
            travel += (face - box[leading]) * sign;
        }
        // Rounding may carry the box past the face, so retreat in steps that start below one float and double.
        double retreat = Math.max(Math.abs(face), Math.abs(start[axis] + travel * sign)) * 0x1p-26 + 0x1p-40;
        for (; travel > 0; travel -= retreat, retreat *= 2) {
            shift(figure, travel * sign);
            if (Double.isInfinite(face) || (solids.currentBox(figure, box) && (face - box[leading]) * sign >= 0)) {
                return room < distance * sign;
            }
        }
        shift(figure, 0);
        return true;
    }

    /** Notes where the entity is, and which way in its parent's space a unit along that world axis goes. */
    private void aim(KindEntity figure, int axis) {
        Entity parent = figure.entity.parent();
        float[] matrix = parent == null ? null : solids.currentMatrix(parent);
        for (int i = 0; i < 3; i++) {
            start[i] = figure.position(i);
            double share = matrix == null ? (i == axis ? 1 : 0) : Affine.inverse(matrix, i, axis);
            way[i] = Double.isFinite(share) ? share : 0;
        }
    }

    private void shift(KindEntity figure, double distance) {
        for (int i = 0; i < 3; i++) {
            if (way[i] != 0) {
                figure.setPosition(i, start[i] + way[i] * distance);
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
