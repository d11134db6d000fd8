package dev.moonbrew.engine.tilemap;

import java.util.Arrays;

/** Cuts convex shapes and lines, given as x, y pairs, to the cells of a grid. */
final class ConvexCuts {
    private static final double SAME = 1e-6;

    private ConvexCuts() {}

    /** Positive when the corners go clockwise on the screen. */
    static double area(double[] points) {
        double twice = 0;
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            twice += points[i] * points[next + 1] - points[next] * points[i + 1];
        }
        return twice / 2;
    }

    /** The part within a cell, measured from the cell's corner. */
    static double[] inCell(double[] points, int column, int row) {
        double[] part = new double[points.length];
        for (int i = 0; i < part.length; i++) {
            part[i] = points[i] - (i % 2 == 0 ? column : row);
        }
        for (int side = 0; side < 4; side++) {
            part = keep(part, side % 2, side / 2);
        }
        return part;
    }

    /** What lies inward of the cell's border at 0 or 1 on an axis. */
    private static double[] keep(double[] points, int axis, int border) {
        double[] kept = new double[2 * points.length];
        int count = 0;
        int inward = 1 - 2 * border;
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            double here = (points[i + axis] - border) * inward;
            double there = (points[next + axis] - border) * inward;
            if (here >= 0) {
                count = append(kept, count, points[i], points[i + 1]);
            }
            if (here * there < 0) {
                double other =
                        points[i + 1 - axis] + (points[next + 1 - axis] - points[i + 1 - axis]) * here / (here - there);
                count = append(kept, count, axis == 0 ? border : other, axis == 0 ? other : border);
            }
        }
        return Arrays.copyOf(kept, count);
    }

    private static int append(double[] points, int count, double x, double y) {
        for (int i = 0; i < count; i += 2) {
            if (Math.abs(points[i] - x) < SAME && Math.abs(points[i + 1] - y) < SAME) {
                return count;
            }
        }
        points[count] = x;
        points[count + 1] = y;
        return count + 2;
    }
}
