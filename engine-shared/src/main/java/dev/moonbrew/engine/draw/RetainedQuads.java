package dev.moonbrew.engine.draw;

import org.jspecify.annotations.Nullable;

/** Quads that stay from frame to frame, as sprites do. They fill the front of the frame's {@link Quads}, by slot. */
public interface RetainedQuads {
    /** Notes where each one is, before a tick moves it. */
    void remember();

    void discardHistory();

    /** Brings the quads up to date, with their {@link PoseHistory} for that fraction of the last tick, and sets their count. */
    void emit(double fraction, View view);

    /** Whether the drawing order may have changed since the last call, for any reason but movement. */
    boolean takeOrderChange();

    /** Which slots sort by y within their order; null if none does. */
    boolean @Nullable [] sortsByY();

    /** Writes the shown slots from that index on, in the order of their owners, and returns the index past the last. */
    int listShown(int[] ids, int from);

    /** Looks every image up again. */
    void resolveImages();
}
