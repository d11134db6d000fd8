package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.math.Elementary;
import java.util.Arrays;

/** Three corners, counter-clockwise seen from the front. Each is x, y, z, then u and v. */
final class Triangle {
    final float[][] corners;

    Triangle(float[] a, float[] b, float[] c) {
        corners = new float[][] {corner(a), corner(b), corner(c)};
    }

    /** Makes its back its front. */
    void reverse() {
        float[] second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }

    /** The unit normal; all NaN for a triangle with no area. */
    double[] normal() {
        double[] a = edge(0, 1);
        double[] b = edge(0, 2);
        return unit(new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]});
    }

    /** The inner angle at a corner, in radians. */
    double angleAt(int corner) {
        return Elementary.acos(Math.max(
                -1, Math.min(1, dot(unit(edge(corner, (corner + 1) % 3)), unit(edge(corner, (corner + 2) % 3))))));
    }

    static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    static double[] unit(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        return new double[] {vector[0] / length, vector[1] / length, vector[2] / length};
    }

    /** The least and the greatest corner of the box around them all. */
    static float[] bounds(Iterable<Triangle> triangles) {
        float most = Float.MAX_VALUE;
        float[] box = {most, most, most, -most, -most, -most};
        for (Triangle triangle : triangles) {
            for (float[] corner : triangle.corners) {
                for (int axis = 0; axis < 3; axis++) {
                    box[axis] = Math.min(box[axis], corner[axis]);
                    box[axis + 3] = Math.max(box[axis + 3], corner[axis]);
                }
            }
        }
        return box[0] <= box[3] ? box : new float[6];
    }

    private double[] edge(int from, int to) {
        double[] edge = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            edge[axis] = (double) corners[to][axis] - corners[from][axis];
        }
        return edge;
    }

    private static float[] corner(float[] from) {
        return Arrays.copyOf(from, 5);
    }
}
