package dev.moonbrew.engine.draw;

/** Where the picture lies in an output of another shape, in output pixels from the top left. */
public record Letterbox(int x, int y, int width, int height) {
    /**
     * The largest centred rectangle with the picture's aspect.
     *
     * @param wholeMultiples scale by a whole number, unless the output is smaller than the picture
     */
    public static Letterbox fit(
            int pictureWidth, int pictureHeight, int outputWidth, int outputHeight, boolean wholeMultiples) {
        double scale = Math.min(outputWidth / (double) pictureWidth, outputHeight / (double) pictureHeight);
        if (wholeMultiples && scale >= 1) {
            scale = Math.floor(scale);
        }
        int width = Math.max(1, (int) (pictureWidth * scale + 0.5));
        int height = Math.max(1, (int) (pictureHeight * scale + 0.5));
        return new Letterbox((outputWidth - width) / 2, (outputHeight - height) / 2, width, height);
    }
}
