package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.math.Elementary;

/**
 * Lines, rectangles, circles and polygons as quads, so that they sort with sprites. A rounded box has its half sides in
 * place of a scale, and its corners' radius as its pivot's x. A triangle has its second and third points, from its first,
 * in place of scale and pivot, and a bit for each edge that lies on the outline in place of a thickness.
 */
public final class ShapeDraw {
    public static final int MAX_POINTS = 1024;

    /**
     * Where and how a shape is drawn.
     *
     * @param color 0xRRGGBBAA
     * @param thickness of a line or an outline, in the units of the list
     */
    public record Pen(QuadList list, int color, int order, boolean fills, double thickness) {}

    private final Region none;

    public ShapeDraw(Assets assets) {
        none = assets.painted("shape", 1, 1, () -> new Bitmap(1, 1)).whole();
    }

    /** With round ends. */
    public void line(Pen pen, double x0, double y0, double x1, double y1) {
        double radius = pen.thickness / 2;
        double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        int quad = box(pen, (x0 + x1) / 2, (y0 + y1) / 2, length / 2 + radius, radius, radius, 0);
        pen.list.quads().poses[quad * Quads.POSE + 3] = (float) Math.toDegrees(Elementary.atan2(y1 - y0, x1 - x0));
    }

    /** From a corner. An outline lies inside it. */
    public void rectangle(Pen pen, double x, double y, double width, double height, double radius) {
        box(
                pen,
                x + width / 2,
                y + height / 2,
                Math.abs(width) / 2,
                Math.abs(height) / 2,
                radius,
                pen.fills ? 0 : pen.thickness);
    }

    public void circle(Pen pen, double x, double y, double radius) {
        box(pen, x, y, radius, radius, radius, pen.fills ? 0 : pen.thickness);
    }

    /** Pairs of x and y, either way round. It may be concave. */
    public void polygon(Pen pen, double[] points) {
        if (pen.fills) {
            fill(pen, points);
            return;
        }
        for (int i = 0; i < points.length; i += 2)
            line(pen, points[i], points[i + 1], points[(i + 2) % points.length], points[(i + 3) % points.length]);
    }

    private int box(Pen pen, double x, double y, double halfWidth, double halfHeight, double radius, double thickness) {
        boolean shows = halfWidth > 0 && halfHeight > 0 && (pen.fills || pen.thickness > 0);
        int quad = pen.list.add(none, shows ? pen.color : 0, pen.order);
        Quads quads = pen.list.quads();
        quads.setPose(quad, x, y, 0, 0);
        quads.setGeometry(
                quad, halfWidth, halfHeight, Math.max(0, Math.min(radius, Math.min(halfWidth, halfHeight))), 0);
        quads.looks[quad * Quads.LOOK + 7] = (float) thickness;
        quads.setMaterial(quad, QuadStyle.ROUNDED_BOX);
        return quad;
    }

    /** Ear clipping. An outline that crosses itself may have no ear, and then loses a corner all the same. */
    private void fill(Pen pen, double[] points) {
        int count = points.length / 2;
        double area = 0;
        int[] next = new int[count];
        for (int i = 0; i < count; i++) {
            next[i] = (i + 1) % count;
            area += turn(points, 0, i, next[i]);
        }
        for (int left = count, a = 0, tried = 0; left >= 3; a = next[a]) {
            int b = next[a];
            int c = next[b];
            if (++tried <= left && !isEar(points, next, a, Math.signum(area))) continue;
            int outer =
                    (b == (a + 1) % count ? 4 : 0) | (c == (b + 1) % count ? 1 : 0) | (a == (c + 1) % count ? 2 : 0);
            int quad = pen.list.add(none, pen.color, pen.order);
            Quads quads = pen.list.quads();
            double x = points[2 * a];
            double y = points[2 * a + 1];
            quads.setPose(quad, x, y, 0, 0);
            quads.setGeometry(quad, points[2 * b] - x, points[2 * b + 1] - y, points[2 * c] - x, points[2 * c + 1] - y);
            quads.looks[quad * Quads.LOOK + 7] = outer;
            quads.setMaterial(quad, QuadStyle.TRIANGLE);
            next[a] = c;
            left--;
            tried = 0;
        }
    }

    private static boolean isEar(double[] points, int[] next, int a, double way) {
        int b = next[a];
        int c = next[b];
        if (turn(points, a, b, c) * way < 0) return false;
        for (int p = next[c]; p != a; p = next[p]) {
            if (turn(points, a, b, p) * way > 0 && turn(points, b, c, p) * way > 0 && turn(points, c, a, p) * way >= 0)
                return false;
        }
        return true;
    }

    private static double turn(double[] p, int a, int b, int c) {
        return (p[2 * b] - p[2 * a]) * (p[2 * c + 1] - p[2 * a + 1])
                - (p[2 * b + 1] - p[2 * a + 1]) * (p[2 * c] - p[2 * a]);
    }
}
