package dev.moonbrew.engine.asset;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** A font: its metrics, and the file that the browser draws its glyphs from. */
public final class FontAsset extends Asset {
    private FontMetrics metrics = FallbackMetrics.INSTANCE;
    private byte[] file = {};

    FontAsset(String path) {
        super(path);
    }

    public FontMetrics metrics() {
        return metrics;
    }

    /** Whether the browser has no file to draw from, so that its sans-serif face stands in. */
    public boolean isFallback() {
        return file.length == 0;
    }

    public byte[] file() {
        return metrics instanceof TrueTypeMetrics outlines ? outlines.pinned(file) : file;
    }

    /** {@code pages} gives the images that a bitmap font names. */
    void setFile(byte[] bytes, Function<String, ImageAsset> pages) {
        if (path().toLowerCase(Locale.ROOT).endsWith(".fnt")) {
            metrics = new BitmapFont(bytes, pages);
        } else if (isFallback() || !Arrays.equals(file, bytes)) {
            metrics = new TrueTypeMetrics(bytes);
            file = bytes;
            markReplaced();
        }
    }
}
