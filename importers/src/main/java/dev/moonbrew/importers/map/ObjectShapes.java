package dev.moonbrew.importers.map;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Turns outlines, given as x, y pairs, into the convex shapes that the engine takes. */
final class ObjectShapes {
    static final int MAX_CORNERS = 1000;

    private ObjectShapes() {}

    static double[] box(double width, double height) {
        return new double[] {0, 0, width, 0, width, height, 0, height};
    }

    /** A box whose corners are rounded by those radii: an ellipse or a capsule. */
    static double[] rounded(double width, double height, double radiusX, double radiusY) {
        double[] points = new double[40];
        for (int i = 0; i < 20; i++) {
            int quarter = i / 5;
            double angle = Math.PI / 2 * (quarter + i % 5 / 4.0);
            points[2 * i] =
                    (quarter == 0 || quarter == 3 ? width - radiusX : radiusX) + radiusX * StrictMath.cos(angle);
            points[2 * i + 1] = (quarter < 2 ? height - radiusY : radiusY) + radiusY * StrictMath.sin(angle);
        }
        return points;
    }

    /** Turns the points clockwise about 0, 0, and then moves them. */
    static double[] placed(double[] points, double degrees, double x, double y) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        double[] moved = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            moved[i] = tidy(x + points[i] * cos - points[i + 1] * sin);
            moved[i + 1] = tidy(y + points[i] * sin + points[i + 1] * cos);
        }
        return moved;
    }

    static Json shape(double[] points, boolean oneWay) {
        Json shape = Json.object().put("points", Members.numbers(points));
        return oneWay ? shape.put("one_way", true) : shape;
    }

    static List<double[]> segments(double[] points) {
        List<double[]> lines = new ArrayList<>();
        for (int i = 0; i + 3 < points.length; i += 2) lines.add(Arrays.copyOfRange(points, i, i + 4));
        return lines;
    }

    /** Cuts off ears, each grown for as long as it stays convex. A polygon that crosses itself gives its edges. */
    static List<double[]> convexParts(double[] points) {
        List<double[]> ring = new ArrayList<>();
        double area = 0;
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            area += points[i] * points[next + 1] - points[next] * points[i + 1];
            if (points[i] != points[next] || points[i + 1] != points[next + 1])
                ring.add(new double[] {points[i], points[i + 1]});
        }
        if (area < 0) Collections.reverse(ring);
        List<double[]> parts = new ArrayList<>();
        boolean simple = area != 0 && !crossesItself(ring);
        while (simple && dropStraight(ring) >= 3) {
            List<double[]> ear = List.of();
            for (int i = 0; i < ring.size() && ear.isEmpty(); i++) {
                ear = earAt(ring);
                if (ear.isEmpty()) Collections.rotate(ring, -1);
            }
            simple = !ear.isEmpty();
            if (!simple) break;
            parts.add(ear.stream().flatMapToDouble(Arrays::stream).toArray());
            ring.subList(1, ear.size() - 1).clear();
        }
        if (simple || points.length < 4) return parts;
        double[] closed = Arrays.copyOf(points, points.length + 2);
        System.arraycopy(points, 0, closed, points.length, 2);
        return segments(closed);
    }

    private static int dropStraight(List<double[]> ring) {
        for (int i = ring.size() - 1; i >= 0 && ring.size() >= 3; i--) {
            if (Math.abs(turn(
                            ring.get((i + ring.size() - 1) % ring.size()),
                            ring.get(i),
                            ring.get((i + 1) % ring.size())))
                    < 1e-9) ring.remove(i);
        }
        return ring.size();
    }

    /** The longest convex run from the first corner that holds no other corner; empty if there is none. */
    private static List<double[]> earAt(List<double[]> ring) {
        double[] first = ring.get(0);
        int end = 2;
        for (; end < ring.size(); end++) {
            double[] last = ring.get(end - 1);
            double[] next = ring.get(end);
            boolean fits = turn(ring.get(end - 2), last, next) > 0
                    && turn(last, next, first) > 0
                    && turn(next, first, ring.get(1)) >= 0;
            for (int i = end + 1; fits && i < ring.size(); i++) {
                double[] other = ring.get(i);
                fits = Arrays.equals(other, first)
                        || Arrays.equals(other, last)
                        || Arrays.equals(other, next)
                        || turn(first, last, other) < 0
                        || turn(last, next, other) < 0
                        || turn(next, first, other) < 0;
            }
            if (!fits) break;
        }
        return end < 3 ? List.of() : List.copyOf(ring.subList(0, end));
    }

    private static boolean crossesItself(List<double[]> ring) {
        for (int i = 0; i < ring.size(); i++) {
            for (int j = i + 2; j < ring.size(); j++) {
                double[] a = ring.get(i);
                double[] b = ring.get(i + 1);
                double[] c = ring.get(j);
                double[] d = ring.get((j + 1) % ring.size());
                if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
            }
        }
        return false;
    }

    private static double turn(double[] a, double[] b, double[] c) {
        return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
    }

    private static double tidy(double value) {
        return Math.rint(value * 1e6) / 1e6;
    }
}
