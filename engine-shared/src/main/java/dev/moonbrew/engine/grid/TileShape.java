package dev.moonbrew.engine.grid;

/** A convex part of a tile that blocks, for a tile that does not simply fill its cell. */
public final class TileShape {
    public static final TileShape[] NONE = {};

    /** x, y pairs around it, in cells from the top left of its cell, with y down the screen. Two points make a line. */
    public final double[] points;

    /** Whether it blocks only from above. */
    public final boolean oneWay;

    /** The least x and y, then the greatest. */
    public final double[] bounds = {
        Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY
    };

    public TileShape(double[] points, boolean oneWay) {
        this.points = points;
        this.oneWay = oneWay;
        for (int i = 0; i < points.length; i++) {
            bounds[i & 1] = Math.min(bounds[i & 1], points[i]);
            bounds[2 + (i & 1)] = Math.max(bounds[2 + (i & 1)], points[i]);
        }
    }

    /** How many cells it reaches past its own, on its farthest side. */
    public int reach() {
        return (int) Math.ceil(Math.max(
                        0, Math.max(Math.max(-bounds[0], -bounds[1]), Math.max(bounds[2], bounds[3]) - 1))
                - 1e-9);
    }
}
