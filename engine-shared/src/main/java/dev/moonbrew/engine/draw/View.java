package dev.moonbrew.engine.draw;

/** A viewpoint worked out for one screen: its axes, its matrix, and what it can see. */
public final class View {
    public final Viewpoint viewpoint;
    public final boolean yUp;

    /** What the screen spans at the viewpoint's target, in units. */
    public final double width;

    public final double height;

    /** Unit vectors, three numbers each: toward the right of the screen, toward its top, and into it. */
    private final double[] axes = new double[9];

    /** Half the screen: in units if orthographic, else in units for each unit of depth. */
    private final double halfWidth;

    private final double halfHeight;

    public View(Viewpoint viewpoint, double aspect, boolean yUp) {
        this.viewpoint = viewpoint;
        this.yUp = yUp;
        height = viewpoint.heightAtTarget();
        width = height * aspect;
        halfHeight = viewpoint.orthographic() ? height / 2 : viewpoint.tanHalfFov();
        halfWidth = halfHeight * aspect;
        double distance = viewpoint.distance();
        double x = (viewpoint.targetX() - viewpoint.x()) / distance;
        double y = (viewpoint.targetY() - viewpoint.y()) / distance;
        double z = (viewpoint.targetZ() - viewpoint.z()) / distance;
        boolean vertical = Math.abs(y) > 0.9999;
        setAxis(0, vertical ? -y : -z, vertical ? x : 0, vertical ? 0 : x);
        double up = yUp ? 1 : -1;
        setAxis(
                3,
                up * (axes[1] * z - axes[2] * y),
                up * (axes[2] * x - axes[0] * z),
                up * (axes[0] * y - axes[1] * x));
        setAxis(6, x, y, z);
    }

    /** From positions relative to the eye, which keep their precision far from the origin, to clip space; by columns. */
    public float[] matrix() {
        double range = viewpoint.far() - viewpoint.near();
        double sum = viewpoint.far() + viewpoint.near();
        boolean orthographic = viewpoint.orthographic();
        float[] matrix = new float[16];
        for (int axis = 0; axis < 3; axis++) {
            matrix[axis * 4] = (float) (axes[axis] / halfWidth);
            matrix[axis * 4 + 1] = (float) (axes[3 + axis] / halfHeight);
            matrix[axis * 4 + 2] = (float) (axes[6 + axis] * (orthographic ? 2 : sum) / range);
            matrix[axis * 4 + 3] = orthographic ? 0 : (float) axes[6 + axis];
        }
        matrix[14] = (float) (orthographic ? -sum / range : -2 * viewpoint.far() * viewpoint.near() / range);
        matrix[15] = orthographic ? 1 : 0;
        return matrix;
    }

    /** How far a point lies ahead of the eye, along the view axis. */
    public double depthOf(double x, double y, double z) {
        return along(6, x - viewpoint.x(), y - viewpoint.y(), z - viewpoint.z());
    }

    /** False only if the axis-aligned box with that centre and those half sizes is wholly out of sight. */
    public boolean maySee(double x, double y, double z, double halfX, double halfY, double halfZ) {
        double dx = x - viewpoint.x();
        double dy = y - viewpoint.y();
        double dz = z - viewpoint.z();
        double depth = along(6, dx, dy, dz);
        double halfDepth = reach(6, halfX, halfY, halfZ);
        double spread = viewpoint.orthographic() ? 1 : depth + halfDepth;
        return depth + halfDepth >= viewpoint.near()
                && depth - halfDepth <= viewpoint.far()
                && Math.abs(along(0, dx, dy, dz)) - reach(0, halfX, halfY, halfZ) <= halfWidth * spread
                && Math.abs(along(3, dx, dy, dz)) - reach(3, halfX, halfY, halfZ) <= halfHeight * spread;
    }

    /** Where a point of the plane z = 0 appears, as {x, y} from -1 to 1 with y up the screen. */
    double[] project(double x, double y) {
        return project(x, y, 0);
    }

    /** The same for any point that lies ahead of the eye. */
    public double[] project(double x, double y, double z) {
        double spread = viewpoint.orthographic() ? 1 : depthOf(x, y, z);
        return new double[] {
            along(0, x - viewpoint.x(), y - viewpoint.y(), z - viewpoint.z()) / (halfWidth * spread),
            along(3, x - viewpoint.x(), y - viewpoint.y(), z - viewpoint.z()) / (halfHeight * spread)
        };
    }

    /** The point of the plane z = 0 under a screen position given as for {@link #project}. */
    double[] unproject(double screenX, double screenY) {
        double[] origin = {viewpoint.x(), viewpoint.y(), viewpoint.z()};
        double[] direction = {axes[6], axes[7], axes[8]};
        double[] shifted = viewpoint.orthographic() ? origin : direction;
        for (int axis = 0; axis < 3; axis++) {
            shifted[axis] += axes[axis] * screenX * halfWidth + axes[3 + axis] * screenY * halfHeight;
        }
        double travel = direction[2] == 0 ? 0 : -origin[2] / direction[2];
        return new double[] {origin[0] + direction[0] * travel, origin[1] + direction[1] * travel};
    }

    private void setAxis(int at, double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        axes[at] = x / length;
        axes[at + 1] = y / length;
        axes[at + 2] = z / length;
    }

    private double along(int axis, double x, double y, double z) {
        return axes[axis] * x + axes[axis + 1] * y + axes[axis + 2] * z;
    }

    private double reach(int axis, double halfX, double halfY, double halfZ) {
        return Math.abs(axes[axis]) * halfX + Math.abs(axes[axis + 1]) * halfY + Math.abs(axes[axis + 2]) * halfZ;
    }
}
