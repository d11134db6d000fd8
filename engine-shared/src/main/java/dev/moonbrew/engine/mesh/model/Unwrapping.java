package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.math.Elementary;
import java.util.List;

/** Gives triangles their texture coordinates, in metres with v downwards. */
final class Unwrapping {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int U = 3;
    private static final int V = 4;

    private Unwrapping() {}

    /** The mode is box, planar, cylindrical or spherical. */
    static void apply(String mode, List<Triangle> triangles) {
        float[] box = Triangle.bounds(triangles);
        int thinnest = largest(box[0] - box[3], box[1] - box[4], box[2] - box[5]);
        for (Triangle triangle : triangles) {
            double[] normal = triangle.normal();
            boolean cap = mode.equals("cylindrical") && Math.abs(normal[Y]) > 0.9999;
            if (mode.equals("planar")) {
                project(triangle, thinnest, true, box);
            } else if (mode.equals("box") || cap) {
                int axis = largest(Math.abs(normal[X]), Math.abs(normal[Y]), Math.abs(normal[Z]));
                project(triangle, axis, normal[axis] > 0, box);
            } else {
                wrap(triangle, mode.equals("spherical"), box[3 + Y]);
            }
        }
    }

    /** Ties go to Y, then Z. */
    private static int largest(double x, double y, double z) {
        return y >= x && y >= z ? Y : z >= x ? Z : X;
    }

    private static void project(Triangle triangle, int axis, boolean positive, float[] box) {
        int across = axis == X ? Z : X;
        int down = axis == Y ? Z : Y;
        boolean acrossRises = axis == Y || (axis == Z) == positive;
        boolean downRises = axis == Y && positive;
        for (float[] corner : triangle.corners) {
            corner[U] = acrossRises ? corner[across] - box[across] : box[3 + across] - corner[across];
            corner[V] = downRises ? corner[down] - box[down] : box[3 + down] - corner[down];
        }
    }

    private static void wrap(Triangle triangle, boolean spherical, float top) {
        float[][] corners = triangle.corners;
        double middle = Elementary.atan2(
                corners[0][X] + corners[1][X] + corners[2][X], corners[0][Z] + corners[1][Z] + corners[2][Z]);
        for (float[] corner : corners) {
            double fromAxis = Math.sqrt(corner[X] * corner[X] + corner[Z] * corner[Z]);
            double angle = fromAxis == 0 ? middle : Elementary.atan2(corner[X], corner[Z]);
            // A corner on the seam takes the side that its triangle lies on.
            angle += Math.PI + 2 * Math.PI * Math.rint((middle - angle) / (2 * Math.PI));
            double radius = spherical ? Math.sqrt(fromAxis * fromAxis + corner[Y] * corner[Y]) : fromAxis;
            corner[U] = (float) (angle * radius);
            corner[V] = spherical ? (float) (Elementary.atan2(fromAxis, corner[Y]) * radius) : top - corner[Y];
        }
    }
}
