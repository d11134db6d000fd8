package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.math.Elementary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The triangles of each shape, centred on the origin and facing out. A profile is a list of 2D points. */
final class Shapes {
    private Shapes() {}

    static List<Triangle> box(float[] size) {
        float x = size[0] / 2;
        float y = size[1] / 2;
        return extrude(List.of(point(-x, -y), point(x, -y), point(x, y), point(-x, y)), size[2]);
    }

    static List<Triangle> plane(float[] size) {
        float x = size[0] / 2;
        float z = size[1] / 2;
        List<Triangle> out = new ArrayList<>();
        addQuad(out, new float[] {-x, 0, z}, new float[] {x, 0, z}, new float[] {x, 0, -z}, new float[] {-x, 0, -z});
        return out;
    }

    static List<Triangle> cylinder(double radius, double height, int segments) {
        double y = height / 2;
        return lathe(List.of(point(0, -y), point(radius, -y), point(radius, y), point(0, y)), segments);
    }

    static List<Triangle> sphere(double radius, int segments, int rings) {
        List<float[]> profile = new ArrayList<>();
        for (int ring = 0; ring <= rings; ring++) {
            double angle = Math.PI * ring / rings;
            profile.add(point(ring == rings ? 0 : radius * Elementary.sin(angle), -radius * Elementary.cos(angle)));
        }
        return lathe(profile, segments);
    }

    /** Spins points of (radius, y) about Y, starting at +Z. */
    static List<Triangle> lathe(List<float[]> points, int segments) {
        List<float[]> profile = isClosed(points) ? counterClockwise(points) : points;
        List<Triangle> out = new ArrayList<>();
        for (int segment = 0; segment < segments; segment++) {
            double from = 2 * Math.PI * segment / segments;
            double to = 2 * Math.PI * ((segment + 1) % segments) / segments;
            for (int i = 0; i + 1 < profile.size(); i++) {
                float[] low = profile.get(i);
                float[] high = profile.get(i + 1);
                addQuad(out, spun(low, from), spun(low, to), spun(high, to), spun(high, from));
            }
        }
        return out;
    }

    /** Gives a simple polygon of either winding a depth along Z. Empty if the polygon crosses itself or has no area. */
    static List<Triangle> extrude(List<float[]> points, double depth) {
        List<float[]> ring = counterClockwise(isClosed(points) ? points.subList(1, points.size()) : points);
        float z = (float) (depth / 2);
        List<Triangle> out = new ArrayList<>();
        if (crossesItself(ring)) {
            return out;
        }
        for (int i = 0; i < ring.size(); i++) {
            float[] a = ring.get(i);
            float[] b = ring.get((i + 1) % ring.size());
            addQuad(out, at(a, -z), at(b, -z), at(b, z), at(a, z));
        }
        int sides = out.size();
        for (int i = 0, misses = 0; ring.size() >= 3 && misses < ring.size(); i = (i + 1) % ring.size()) {
            float[] a = ring.get((i + ring.size() - 1) % ring.size());
            float[] b = ring.get(i);
            float[] c = ring.get((i + 1) % ring.size());
            misses++;
            if (isEar(ring, a, b, c)) {
                add(out, at(a, z), at(b, z), at(c, z));
                add(out, at(c, -z), at(b, -z), at(a, -z));
                ring.remove(i);
                misses = 0;
            }
        }
        return out.size() > sides ? out : new ArrayList<>();
    }

    private static boolean isEar(List<float[]> ring, float[] a, float[] b, float[] c) {
        if (turn(a, b, c) <= 0) {
            return turn(a, b, c) == 0;
        }
        for (float[] p : ring) {
            boolean corner = same(p, a) || same(p, b) || same(p, c);
            if (!corner && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean crossesItself(List<float[]> ring) {
        for (int i = 0; i < ring.size(); i++) {
            float[] a = ring.get(i);
            float[] b = ring.get((i + 1) % ring.size());
            for (int j = 0; j + 1 < i; j++) {
                float[] c = ring.get(j);
                float[] d = ring.get(j + 1);
                if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Positive where the way from a through b to c bends counter-clockwise. */
    private static double turn(float[] a, float[] b, float[] c) {
        return ((double) b[0] - a[0]) * ((double) c[1] - a[1]) - ((double) b[1] - a[1]) * ((double) c[0] - a[0]);
    }

    private static List<float[]> counterClockwise(List<float[]> points) {
        double area = 0;
        for (int i = 1; i + 1 < points.size(); i++) {
            area += turn(points.get(0), points.get(i), points.get(i + 1));
        }
        List<float[]> ring = new ArrayList<>(points);
        if (area < 0) {
            Collections.reverse(ring);
        }
        return ring;
    }

    private static boolean isClosed(List<float[]> points) {
        return points.size() > 2 && same(points.get(0), points.get(points.size() - 1));
    }

    private static boolean same(float[] a, float[] b) {
        return a[0] == b[0] && a[1] == b[1];
    }

    private static void addQuad(List<Triangle> out, float[] a, float[] b, float[] c, float[] d) {
        add(out, a, b, c);
        add(out, a, c, d);
    }

    private static void add(List<Triangle> out, float[] a, float[] b, float[] c) {
        Triangle triangle = new Triangle(a, b, c);
        if (!Double.isNaN(triangle.normal()[0])) {
            out.add(triangle);
        }
    }

    private static float[] point(double x, double y) {
        return new float[] {(float) x, (float) y};
    }

    private static float[] at(float[] point, float z) {
        return new float[] {point[0], point[1], z};
    }

    private static float[] spun(float[] point, double angle) {
        return new float[] {
            (float) (point[0] * Elementary.sin(angle)), point[1], (float) (point[0] * Elementary.cos(angle))
        };
    }
}
