package dev.moonbrew.engine.asset;

/** One cell of an image's grid, or the whole image. Quads name their picture by a region's {@link #id}. */
public final class Region {
    /** Index into {@link Assets#region}. */
    public final int id;

    public final ImageAsset image;
    private final int rows;
    private final int columns;
    private final int row;
    private final int column;

    Region(int id, ImageAsset image, int rows, int columns, int row, int column) {
        this.id = id;
        this.image = image;
        this.rows = rows;
        this.columns = columns;
        this.row = row;
        this.column = column;
    }

    public int x() {
        return column * width();
    }

    public int y() {
        return row * height();
    }

    public int width() {
        return image.width() / columns;
    }

    public int height() {
        return image.height() / rows;
    }
}
