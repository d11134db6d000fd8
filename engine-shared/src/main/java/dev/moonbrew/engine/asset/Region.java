package dev.moonbrew.engine.asset;

import org.jspecify.annotations.Nullable;

/** One cell of an image's grid, or the whole image. Quads name their picture by a region's {@link #id}. */
public final class Region {
    /** Index into {@link Assets#region}. */
    public final int id;

    public final ImageAsset image;
    private final int rows;
    private final int columns;
    private final int row;
    private final int column;

    /** x, y, width and height, for a region that is no cell of a grid. */
    int @Nullable [] rectangle;

    Region(int id, ImageAsset image, int rows, int columns, int row, int column) {
        this.id = id;
        this.image = image;
        this.rows = rows;
        this.columns = columns;
        this.row = row;
        this.column = column;
    }

    public int x() {
        return rectangle != null ? rectangle[0] : column * width();
    }

    public int y() {
        return rectangle != null ? rectangle[1] : row * height();
    }

    public int width() {
        return rectangle != null ? rectangle[2] : image.width() / columns;
    }

    public int height() {
        return rectangle != null ? rectangle[3] : image.height() / rows;
    }
}
