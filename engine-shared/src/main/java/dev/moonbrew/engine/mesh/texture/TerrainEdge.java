package dev.moonbrew.engine.mesh.texture;

/**
 * How a terrain spills into the cells beside it.
 *
 * @param width in pixels of a frame
 */
public record TerrainEdge(int priority, double width, double roughness, int seed) {
    /** The sides of the cell that is spilled into. */
    public static final int NORTH = 0;

    public static final int SOUTH = 1;
    public static final int WEST = 2;
    public static final int EAST = 3;
    private static final int SPANS = 4;

    /** How many pixels deep the band is, that share of the way right or down a side. At both ends it is the width. */
    public double depth(int side, double share) {
        int span = Math.min(SPANS - 1, (int) (share * SPANS));
        double t = share * SPANS - span;
        double from = knot(side, span);
        return width * (1 + roughness * (from + (knot(side, span + 1) - from) * t * t * (3 - 2 * t)));
    }

    private double knot(int side, int k) {
        if (k == 0 || k == SPANS) return 0;
        int h = seed ^ side * 0x9E3779B1 ^ k * 0x85EBCA77;
        h = (h ^ h >>> 16) * 0x7FEB352D;
        h = (h ^ h >>> 15) * 0x846CA68B;
        h ^= h >>> 16;
        return (h >>> 8) / 0x1p23 - 1;
    }
}
