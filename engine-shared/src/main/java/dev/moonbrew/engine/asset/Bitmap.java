package dev.moonbrew.engine.asset;

/** Pixels in rows from the top, four bytes each: red, green, blue and straight alpha. */
public final class Bitmap {
    public final int width;
    public final int height;
    public final byte[] rgba;

    public Bitmap(int width, int height) {
        this.width = width;
        this.height = height;
        this.rgba = new byte[width * height * 4];
    }

    public void set(int x, int y, int red, int green, int blue, int alpha) {
        int at = (y * width + x) * 4;
        rgba[at] = (byte) red;
        rgba[at + 1] = (byte) green;
        rgba[at + 2] = (byte) blue;
        rgba[at + 3] = (byte) alpha;
    }

    /** The pixel as 0xRRGGBBAA. */
    public int get(int x, int y) {
        int at = (y * width + x) * 4;
        return rgba[at] << 24 | (rgba[at + 1] & 0xFF) << 16 | (rgba[at + 2] & 0xFF) << 8 | (rgba[at + 3] & 0xFF);
    }

    /** A copy of the bytes with each colour multiplied by its alpha, as textures hold them. */
    public byte[] premultiplied() {
        byte[] out = new byte[rgba.length];
        for (int at = 0; at < out.length; at += 4) {
            int alpha = rgba[at + 3] & 0xFF;
            for (int channel = 0; channel < 3; channel++) {
                out[at + channel] = (byte) (((rgba[at + channel] & 0xFF) * alpha + 127) / 255);
            }
            out[at + 3] = (byte) alpha;
        }
        return out;
    }

    /** A copy of another size, from the nearest pixels. */
    public Bitmap resized(int across, int down) {
        Bitmap copy = new Bitmap(across, down);
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                int from = y * height / down * width + x * width / across;
                System.arraycopy(rgba, from * 4, copy.rgba, (y * across + x) * 4, 4);
            }
        }
        return copy;
    }
}
