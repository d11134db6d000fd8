package dev.moonbrew.engine.mesh.texture;

import dev.moonbrew.engine.asset.Bitmap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * One coat of a texture.
 *
 * @param brush made anew for each painting, so that what it holds can be freed in between
 * @param blend an index into {@link #BLENDS}
 */
record Layer(Supplier<Brush> brush, double opacity, int blend) {
    static final List<String> BLENDS = List.of("normal", "multiply", "screen", "add");

    /** Composites the layers, bottom first, into the columns of the bitmap from {@code left}. */
    static void paint(List<Layer> layers, int width, Bitmap bitmap, int left) {
        Brush[] brushes = new Brush[layers.size()];
        for (int i = 0; i < brushes.length; i++) {
            brushes[i] = layers.get(i).brush.get();
        }
        float[] canvas = new float[4];
        double[] color = new double[4];
        for (int y = 0; y < bitmap.height; y++) {
            for (int x = 0; x < width; x++) {
                Arrays.fill(canvas, 0);
                for (int i = 0; i < brushes.length; i++) {
                    Arrays.fill(color, 0);
                    brushes[i].colorAt(x, y, color);
                    layers.get(i).composite(color, canvas);
                }
                if (toByte(canvas[3]) > 0) {
                    bitmap.set(left + x, y, toByte(canvas[0]), toByte(canvas[1]), toByte(canvas[2]), toByte(canvas[3]));
                }
            }
        }
    }

    private void composite(double[] color, float[] canvas) {
        double alpha = color[3] * opacity;
        if (alpha <= 0) {
            return;
        }
        double under = canvas[3];
        double total = alpha + under * (1 - alpha);
        for (int channel = 0; channel < 3; channel++) {
            double source = color[channel];
            double below = canvas[channel];
            double mixed =
                    switch (blend) {
                        case 1 -> below * source;
                        case 2 -> 1 - (1 - below) * (1 - source);
                        case 3 -> Math.min(1, below + source);
                        default -> source;
                    };
            canvas[channel] = (float)
                    ((alpha * (1 - under) * source + alpha * under * mixed + (1 - alpha) * under * below) / total);
        }
        canvas[3] = (float) total;
    }

    private static int toByte(float value) {
        return Math.min(255, (int) (value * 255.0 + 0.5));
    }
}
