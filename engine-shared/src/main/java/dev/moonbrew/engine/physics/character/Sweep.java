package dev.moonbrew.engine.physics.character;

/**
 * Moves a shape toward one obstacle, by separating axes. A move stops {@link #SKIN} short of what it meets, and only
 * what is nearer than {@link #LEAST_GAP} is in its way. So two tiles that are level but for rounding are one floor.
 */
public final class Sweep {
    public static final double SKIN = 5e-4;
    public static final double LEAST_GAP = 1e-4;

    /** After either test: the unit normal of the obstacle, toward the mover, and the gap along it at the start. */
    public double normalX;

    public double normalY;
    public double gap;

    private double enter;
    private double exit;
    private double closing;
    private boolean measuring;

    /** The widest gap between the mover, about that point, and the shape; negative by the depth of an overlap. */
    public double measure(Polygon mover, double x, double y, Polygon shape) {
        measuring = true;
        visit(mover, x, y, 0, 0, shape);
        return gap;
    }

    /** The share of the move that can be made; above 1 if the shape is not in the way. One that it is inside stops only a move further in. */
    public double until(Polygon mover, double x, double y, double dx, double dy, Polygon shape) {
        measuring = false;
        if (!visit(mover, x, y, dx, dy, shape) || enter > exit || enter > 1) {
            return 2;
        }
        if (enter >= 0) {
            return Math.max(0, (gap - SKIN) / closing);
        }
        measure(mover, x, y, shape);
        return normalX * dx + normalY * dy < -1e-9 * (Math.abs(dx) + Math.abs(dy)) ? 0 : 2;
    }

    /** Returns false at an axis along which the two stay apart. */
    private boolean visit(Polygon mover, double x, double y, double dx, double dy, Polygon shape) {
        enter = -1;
        exit = Double.POSITIVE_INFINITY;
        gap = Double.NEGATIVE_INFINITY;
        if (mover.box && shape.box) { // They have the same two axes, and know their extents along them.
            return axis(1, 0, x, mover.axes[3], shape.axes[2], shape.axes[3], dx)
                    && axis(0, 1, y, mover.axes[7], shape.axes[6], shape.axes[7], dy);
        }

        // The mover is symmetric about its centre, so one extent serves both ways along an axis.
        for (int at = 0; at < 4 * shape.axisCount; at += 4) {
            double ax = shape.axes[at];
            double ay = shape.axes[at + 1];
            if (!axis(
                    ax,
                    ay,
                    x * ax + y * ay,
                    mover.reach(ax, ay),
                    shape.axes[at + 2],
                    shape.axes[at + 3],
                    dx * ax + dy * ay)) {
                return false;
            }
        }
        for (int at = 0; at < 4 * mover.axisCount; at += 4) {
            double ax = mover.axes[at];
            double ay = mover.axes[at + 1];
            if (!axis(
                    ax,
                    ay,
                    x * ax + y * ay,
                    mover.axes[at + 3],
                    -shape.reach(-ax, -ay),
                    shape.reach(ax, ay),
                    dx * ax + dy * ay)) {
                return false;
            }
        }
        return true;
    }

    private boolean axis(double ax, double ay, double centre, double half, double least, double most, double speed) {
        return side(ax, ay, centre - half - most, -speed) && side(-ax, -ay, least - centre - half, speed);
    }

    private boolean side(double nx, double ny, double apart, double approach) {
        if (measuring) {
            if (apart > gap + 1e-12) {
                take(nx, ny, apart, approach);
            }
            return true;
        }
        if (apart < LEAST_GAP) {
            exit = approach < 0 ? Math.min(exit, (apart - LEAST_GAP) / approach) : exit;
            return true;
        }
        if (approach <= 0) {
            return false;
        }
        double time = (apart - LEAST_GAP) / approach;
        if (time > enter) {
            enter = time;
            take(nx, ny, apart, approach);
        }
        return time <= 1;
    }

    private void take(double nx, double ny, double apart, double approach) {
        normalX = nx;
        normalY = ny;
        gap = apart;
        closing = approach;
    }
}
