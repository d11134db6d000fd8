package dev.moonbrew.engine.asset;

import java.util.Arrays;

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

    /** Whether the file is absent or damaged, so that the browser's sans-serif face stands in. */
    public boolean isFallback() {
        return file.length == 0;
    }

    public byte[] file() {
        return file;
    }

    void setFile(byte[] bytes) {
        if (isFallback() || !Arrays.equals(file, bytes)) {
            metrics = new TrueTypeMetrics(bytes);
            file = bytes;
            markReplaced();
        }
    }
}
