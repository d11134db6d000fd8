package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tiles, drawn as one rectangle whose pixels look their cell up on the GPU. So neighbours cannot show a seam,
 * and a frame costs the same for any size of map. Cells are uploaded a chunk at a time, when first seen and after edits.
 */
public final class TileLayer implements Drawable {
    /** The side of a chunk, in cells. */
    public static final int CHUNK = 64;

    /** The bits of a cell that hold its tile. Those above say how its picture is turned: swapped first, then mirrored. */
    public static final int TILE = (1 << 24) - 1;

    public static final int MIRROR_X = 1 << 24;
    public static final int MIRROR_Y = 1 << 25;
    /** Swaps x and y; on a hexagonal map, turns by 60 degrees. */
    public static final int SWAP = 1 << 26;
    /** On a hexagonal map, turns by 120 degrees. */
    public static final int TURN = 1 << 27;

    /** The id of the atlas's first tile, that tile's corner, and the side of and space between tiles, in pixels. */
    public record Cut(int first, int x, int y, int side, int spacing) {}

    /** Row-major tile ids, shared with the owner: 0 is empty, and ids from 1 count across the atlas, then down. */
    public final int[] cells;

    public final int width;
    public final int height;
    public final double cellSize;
    public final ImageAsset atlas;
    public final int atlasColumns;
    public final int atlasRows;

    /** Counts the edits of each chunk, row-major. */
    public final int[] chunkRevisions;

    /** The world position of the top-left corner. Rows run down the screen under either y axis. */
    public double x;

    public double y;
    public double z;
    public boolean visible = true;

    /** Null when the tiles fill the atlas. */
    public @Nullable Cut cut;

    /** 0xRRGGBB. */
    public int tint = 0xFFFFFF;

    public double opacity = 1;

    /** Its owner applies the parallax. */
    public LayerStyle style = LayerStyle.PLAIN;

    /** Called before each drawn frame, for an owner that has to bring the position and visibility up to date. */
    public Runnable beforeDraw = () -> {};

    private final int sortingOrder;

    public TileLayer(
            int[] cells,
            int width,
            int height,
            double cellSize,
            ImageAsset atlas,
            int atlasColumns,
            int atlasRows,
            int sortingOrder) {
        this.cells = cells;
        this.width = width;
        this.height = height;
        this.cellSize = cellSize;
        this.atlas = atlas;
        this.atlasColumns = atlasColumns;
        this.atlasRows = atlasRows;
        this.sortingOrder = sortingOrder;
        this.chunkRevisions = new int[chunksAcross() * ((height + CHUNK - 1) / CHUNK)];
    }

    @Override
    public int sortingOrder() {
        return sortingOrder;
    }

    public int chunksAcross() {
        return (width + CHUNK - 1) / CHUNK;
    }

    /** Call after writing to {@link #cells}. */
    public void changed(int column, int row) {
        chunkRevisions[row / CHUNK * chunksAcross() + column / CHUNK]++;
    }
}
