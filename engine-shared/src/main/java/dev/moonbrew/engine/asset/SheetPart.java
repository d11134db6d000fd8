package dev.moonbrew.engine.asset;

import org.jspecify.annotations.Nullable;

/** The rectangle of a sheet's frame that an image shows: all of it, or a slice. */
public final class SheetPart {
    public final SpriteSheet sheet;

    /** From 0. */
    public final int frame;

    public final int x;
    public final int y;
    public final int width;
    public final int height;

    /** The one that the artist gave it, as fractions from the top left. */
    public final double @Nullable [] pivot;

    SheetPart(SpriteSheet sheet, int frame, int x, int y, int width, int height, double @Nullable [] pivot) {
        this.sheet = sheet;
        this.frame = frame;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.pivot = pivot;
    }
}
