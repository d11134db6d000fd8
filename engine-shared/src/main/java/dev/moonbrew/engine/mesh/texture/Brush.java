package dev.moonbrew.engine.mesh.texture;

/** Gives the colour of each pixel of one layer. Pixels are asked for row by row. */
interface Brush {
    /** Writes red, green, blue and straight alpha, each 0..1. */
    void colorAt(int x, int y, double[] out);

    /** Writes 0xRRGGBBAA, with its alpha scaled. */
    static void unpack(int color, double coverage, double[] out) {
        out[0] = (color >>> 24) / 255.0;
        out[1] = (color >> 16 & 0xFF) / 255.0;
        out[2] = (color >> 8 & 0xFF) / 255.0;
        out[3] = (color & 0xFF) / 255.0 * coverage;
    }

    /** Adds a share of 0xRRGGBBAA to a premultiplied sum. */
    static void accumulate(int color, double share, double[] sum) {
        double alpha = (color & 0xFF) / 255.0 * share;
        sum[0] += (color >>> 24) / 255.0 * alpha;
        sum[1] += (color >> 16 & 0xFF) / 255.0 * alpha;
        sum[2] += (color >> 8 & 0xFF) / 255.0 * alpha;
        sum[3] += alpha;
    }

    /** Turns a premultiplied sum back into a straight colour. */
    static void straighten(double[] sum) {
        for (int channel = 0; channel < 3 && sum[3] > 0; channel++) {
            sum[channel] /= sum[3];
        }
    }
}
