package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.Platform;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** A font: its metrics, and the file that the browser draws its glyphs from. */
public final class FontAsset extends Asset {
    private final Platform platform;
    private Typeface face;
    private byte[] file = {};

    FontAsset(String path, Platform platform) {
        super(path);
        this.platform = platform;
        face = new Typeface(FallbackMetrics.INSTANCE, platform);
    }

    public FontMetrics metrics() {
        return face.metrics;
    }

    /** Another object whenever text would be measured differently. */
    public Typeface face() {
        face = face.current();
        return face;
    }

    /** Whether the browser has no file to draw from, so that its sans-serif face stands in. */
    public boolean isFallback() {
        return file.length == 0;
    }

    public byte[] file() {
        return face.metrics instanceof TrueTypeMetrics outlines ? outlines.pinned() : file;
    }

    /** {@code pages} gives the images that a bitmap font names. */
    void setFile(byte[] bytes, Function<String, ImageAsset> pages) {
        if (path().toLowerCase(Locale.ROOT).endsWith(".fnt")) {
            face = new Typeface(new BitmapFont(bytes, pages), platform);
        } else if (isFallback() || !Arrays.equals(file, bytes)) {
            face = new Typeface(new TrueTypeMetrics(bytes), platform);
            file = bytes;
            markReplaced();
        }
    }
}
