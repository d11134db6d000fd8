package dev.moonbrew.engine.physics.character;

import java.util.Arrays;

/** A convex polygon or a line, with its extent along the normal of each of its sides. One instance is filled again and again. */
public final class Polygon {
    /** Normals that are this nearly parallel are one axis. */
    private static final double PARALLEL = 1e-12;

    private static final int CIRCLE_SIDES = 16;

    /** The corners of a polygon around the unit circle, with a side square to each axis. */
    private static final double[] CIRCLE = circle();

    double[] points = new double[8];
    int count;

    /** For each axis: its x and y, then the least and the greatest extent along it. */
    double[] axes = new double[16];

    int axisCount;

    /** Whether it is an upright box, whose axes are x and then y. */
    boolean box;

    public Polygon clear() {
        count = 0;
        axisCount = 0;
        box = false;
        return this;
    }

    /** Adds the next corner. Call {@link #close} after the last. */
    public Polygon add(double x, double y) {
        if (2 * count == points.length) {
            points = Arrays.copyOf(points, 4 * count);
        }
        points[2 * count] = x;
        points[2 * count++ + 1] = y;
        return this;
    }

    public void close() {
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            double dx = points[2 * next] - points[2 * i];
            double dy = points[2 * next + 1] - points[2 * i + 1];
            double length = Math.sqrt(dx * dx + dy * dy);
            if (length > 0) {
                addAxis(dy / length, -dx / length);
            }
        }
    }

    public void setBox(double minX, double minY, double maxX, double maxY) {
        clear().add(minX, minY).add(maxX, minY).add(maxX, maxY).add(minX, maxY);
        axes[0] = 1;
        axes[1] = 0;
        axes[2] = minX;
        axes[3] = maxX;
        axes[4] = 0;
        axes[5] = 1;
        axes[6] = minY;
        axes[7] = maxY;
        axisCount = 2;
        box = true;
    }

    /** An upright capsule whose ends' centres lie {@code half} above and below a point; a circle when that is 0. */
    public void setCapsule(double x, double y, double radius, double half) {
        clear();
        for (int i = 0; i < CIRCLE.length; i += 2) {
            add(x + radius * CIRCLE[i], y + radius * CIRCLE[i + 1] + (CIRCLE[i + 1] > 0 ? half : -half));
        }
        close();
    }

    /** The greatest extent of its corners along a direction. */
    double reach(double x, double y) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double along = points[2 * i] * x + points[2 * i + 1] * y;
            most = along > most ? along : most;
        }
        return most;
    }

    private void addAxis(double x, double y) {
        for (int i = 0; i < axisCount; i++) {
            if (Math.abs(axes[4 * i] * y - axes[4 * i + 1] * x) < PARALLEL) {
                return;
            }
        }
        if (4 * axisCount == axes.length) {
            axes = Arrays.copyOf(axes, 8 * axisCount);
        }
        int at = 4 * axisCount++;
        axes[at] = x;
        axes[at + 1] = y;
        axes[at + 2] = -reach(-x, -y);
        axes[at + 3] = reach(x, y);
    }

    /** Each corner is the last turned by a sixteenth, from a half angle that square roots give. The rest are its mirror images. */
    private static double[] circle() {
        double cos = Math.sqrt(2 + Math.sqrt(2)) / 2;
        double sin = Math.sqrt(2 - Math.sqrt(2)) / 2;
        double low = sin / (1 + cos);
        double[] quarter = {1, low, cos - low * sin, sin + low * cos, sin + low * cos, cos - low * sin, low, 1};
        double[] all = new double[2 * CIRCLE_SIDES];
        for (int i = 0; i < all.length; i += 2) {
            all[i] = i < quarter.length ? quarter[i] : -all[i - 7];
            all[i + 1] = i < quarter.length ? quarter[i + 1] : all[i - 8];
        }
        return all;
    }
}
