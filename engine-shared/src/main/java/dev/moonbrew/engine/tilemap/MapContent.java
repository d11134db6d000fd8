package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.grid.TileGrid;
import dev.moonbrew.engine.state.StateNode;
import java.util.List;

/** What one Tilemap has made of its file, in either version of the format. */
interface MapContent {
    /** Bottom first. */
    List<CellLayer> layers();

    int columns();

    int rows();

    /** The width of a cell, in units. */
    double cellSize();

    /** What blocks. */
    TileGrid grid();

    /** Its grid has begun or stopped blocking, and so should what it keeps apart from that. */
    default void setBlocking(boolean on) {}

    /** The column and row at a world point. */
    double[] cellAt(double x, double y);

    /** The world point in the middle of a cell. */
    double[] centre(int column, int row);

    /** Puts its pictures on the stage, or takes them off. */
    void show(boolean on);

    /** The last write of a tick has been made, if there was any. */
    void settle(boolean changed);

    /** Writes what scripts can have changed. */
    void writeState(StateNode state);
}
