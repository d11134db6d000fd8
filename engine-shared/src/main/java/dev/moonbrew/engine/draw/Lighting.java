package dev.moonbrew.engine.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The lights of one frame, and the edges that cast their shadows. Places are relative to the eye, in units. */
public final class Lighting {
    /** Floats an edge: the x and y of each end. */
    public static final int EDGE = 4;

    /**
     * One light.
     *
     * @param color 0xRRGGBBAA
     * @param cone the whole opening, in degrees
     */
    public record Lamp(
            double x,
            double y,
            double radius,
            int color,
            double intensity,
            double degrees,
            double cone,
            int firstEdge,
            int edgeCount) {}

    /** 0xRRGGBBAA. While it is white, lights add nothing and none is gathered. */
    public int ambient = Colors.WHITE;

    public final List<Lamp> lamps = new ArrayList<>();
    public float[] edges = {};
    public int edgeCount;

    /** Adds the lamps, for a frame that lies that fraction of the way from the tick before. */
    public @Nullable DoubleConsumer source;

    public boolean isOn() {
        return (ambient | 0xFF) != Colors.WHITE;
    }

    public void addEdge(double x0, double y0, double x1, double y1) {
        int at = edgeCount++ * EDGE;
        if (at == edges.length) edges = Quads.grown(edges, Math.max(256, 2 * at));
        edges[at] = (float) x0;
        edges[at + 1] = (float) y0;
        edges[at + 2] = (float) x1;
        edges[at + 3] = (float) y1;
    }

    void gather(double fraction) {
        if (!lamps.isEmpty()) lamps.clear();
        edgeCount = 0;
        if (source != null && isOn()) source.accept(fraction);
    }
}
