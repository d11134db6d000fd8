package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.Quads;

/**
 * An array that vertex shaders index, a block of items to each row. Pulling vertices from these sends a quad's few
 * numbers once and not for each corner, without instancing, which is several times slower on software GL.
 */
final class DataTexture {
    static final int ITEMS_PER_ROW = 1 << Quads.BLOCK_BITS;

    private final Gl gl;
    private final int format;
    private final int width;
    private Texture texture;

    private DataTexture(Gl gl, int format, int texelsPerItem) {
        this.gl = gl;
        this.format = format;
        width = texelsPerItem * ITEMS_PER_ROW;
        texture = new Texture(gl, format, width, 1, 1);
    }

    /** For items of that many floats, a multiple of four. */
    static DataTexture ofFloats(Gl gl, int floatsPerItem) {
        return new DataTexture(gl, Gl.RGBA32F, floatsPerItem / 4);
    }

    static DataTexture ofInts(Gl gl) {
        return new DataTexture(gl, Gl.R32I, 1);
    }

    static int rowsFor(int items) {
        return (items + ITEMS_PER_ROW - 1) / ITEMS_PER_ROW;
    }

    /** Makes room for that many items. Returns true if the contents were lost. */
    boolean reserve(int items) {
        int rows = rowsFor(items);
        if (rows <= texture.height) {
            return false;
        }
        texture.delete();
        texture = new Texture(gl, format, width, Integer.highestOneBit(rows - 1) * 2, 1);
        return true;
    }

    /** Uploads whole rows; the array must be long enough for them. */
    void writeRows(float[] values, int fromRow, int toRow) {
        int rowFloats = width * 4;
        for (int row = fromRow, rows; row < toRow; row += rows) {
            rows = Math.min(toRow - row, Staging.WORDS / rowFloats);
            texture.write(
                    0, row, width, rows, Gl.RGBA, Gl.FLOAT, Staging.floats(values, row * rowFloats, rows * rowFloats));
        }
    }

    void write(int[] values, int count) {
        reserve(count);
        for (int at = 0, size; at < count; at += size) {
            int across = Math.min(width, count - at);
            int rows = Math.min(count - at, Staging.WORDS) / across;
            size = across * rows;
            texture.write(0, at / width, across, rows, Gl.RED_INTEGER, Gl.INT, Staging.ints(values, at, 0, size, 1));
        }
    }

    void bind(int unit) {
        texture.bind(unit);
    }

    void delete() {
        texture.delete();
    }
}
