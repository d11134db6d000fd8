package dev.moonbrew.engine.mesh.texture;

import dev.moonbrew.engine.asset.Bitmap;

/** Part of a picture, fitted to the texture with bilinear sampling, and with several samples a pixel when it shrinks. */
final class ImageBrush implements Brush {
    private final Bitmap picture;
    private final int[] crop;
    private final boolean exact;

    /** Picture pixels to a texture pixel, and where the picture's corner lies in the texture. */
    private final double stepX;

    private final double stepY;
    private final double left;
    private final double top;

    /** {@code crop} is x, y, width and height. */
    ImageBrush(Bitmap picture, int[] crop, String fit, int width, int height) {
        this.picture = picture;
        this.crop = crop;
        exact = crop[2] == width && crop[3] == height;
        double across = crop[2] / (double) width;
        double down = crop[3] / (double) height;
        double even = fit.equals("cover") ? Math.min(across, down) : Math.max(across, down);
        stepX = fit.equals("stretch") ? across : even;
        stepY = fit.equals("stretch") ? down : even;
        left = (width - crop[2] / stepX) / 2;
        top = (height - crop[3] / stepY) / 2;
    }

    @Override
    public void colorAt(int x, int y, double[] out) {
        if (exact) {
            Brush.unpack(picture.get(crop[0] + x, crop[1] + y), 1, out);
            return;
        }
        int across = (int) Math.ceil(stepX);
        int down = (int) Math.ceil(stepY);
        for (int j = 0; j < down; j++) {
            for (int i = 0; i < across; i++) {
                double u = (x + (i + 0.5) / across - left) * stepX;
                double v = (y + (j + 0.5) / down - top) * stepY;
                if (u >= 0 && u <= crop[2] && v >= 0 && v <= crop[3]) {
                    sample(u - 0.5, v - 0.5, 1.0 / (across * down), out);
                }
            }
        }
        Brush.straighten(out);
    }

    private void sample(double u, double v, double share, double[] sum) {
        int column = (int) Math.floor(u);
        int row = (int) Math.floor(v);
        for (int y = row; y <= row + 1; y++) {
            for (int x = column; x <= column + 1; x++) {
                int color = picture.get(
                        crop[0] + Math.max(0, Math.min(crop[2] - 1, x)),
                        crop[1] + Math.max(0, Math.min(crop[3] - 1, y)));
                Brush.accumulate(color, share * (1 - Math.abs(u - x)) * (1 - Math.abs(v - y)), sum);
            }
        }
    }
}
