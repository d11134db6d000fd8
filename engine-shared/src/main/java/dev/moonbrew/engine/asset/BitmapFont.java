package dev.moonbrew.engine.asset;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A BMFont {@code .fnt}: glyphs cut from images. */
public final class BitmapFont implements FontMetrics {
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final Map<Pair, Integer> kerns = new HashMap<>();
    private int size;
    private int lineHeight;
    private int base;

    /** A part of a page, and where its corner goes from the pen on the baseline, in the page's pixels. */
    public record Glyph(ImageAsset page, int x, int y, int width, int height, int left, int top, int advance) {}

    private record Pair(int first, int second) {}

    /** {@code images} gives a page by the name that the file has for it. Throws {@link DamagedFileException}. */
    BitmapFont(byte[] file, Function<String, ImageAsset> images) {
        Map<Integer, ImageAsset> pages = new HashMap<>();
        for (BitmapFontFile.Entry entry : BitmapFontFile.read(file)) {
            switch (entry.tag()) {
                case "info" -> size = Math.abs(entry.number("size"));
                case "common" -> {
                    lineHeight = entry.number("lineHeight");
                    base = entry.number("base");
                }
                case "page" -> pages.put(entry.number("id"), images.apply(entry.text("file")));
                case "char" -> glyphs.put(entry.number("id"), glyph(entry, pages));
                case "kerning" ->
                    kerns.put(new Pair(entry.number("first"), entry.number("second")), entry.number("amount"));
                default -> {}
            }
        }
        if (lineHeight <= 0 || glyphs.isEmpty())
            throw new DamagedFileException("it is not a BMFont file with a line height and characters");
        if (size <= 0) size = lineHeight;
    }

    /** The text size at which a pixel of a page is a pixel of the screen. */
    public int size() {
        return size;
    }

    public @Nullable Glyph glyph(int codePoint) {
        return glyphs.get(codePoint);
    }

    @Override
    public double ascent() {
        return base / (double) size;
    }

    @Override
    public double descent() {
        return Math.max(0, lineHeight - base) / (double) size;
    }

    @Override
    public double advance(int codePoint) {
        Glyph glyph = glyphs.get(codePoint);
        return glyph == null ? FallbackMetrics.INSTANCE.advance(codePoint) : glyph.advance / (double) size;
    }

    @Override
    public double kerning(int left, int right) {
        return kerns.getOrDefault(new Pair(left, right), 0) / (double) size;
    }

    private Glyph glyph(BitmapFontFile.Entry entry, Map<Integer, ImageAsset> pages) {
        ImageAsset page = pages.get(entry.fields().containsKey("page") ? entry.number("page") : 0);
        if (page == null) throw entry.fault("is on a page that the font does not have");
        Glyph glyph = new Glyph(
                page,
                entry.number("x"),
                entry.number("y"),
                entry.number("width"),
                entry.number("height"),
                entry.number("xoffset"),
                entry.number("yoffset") - base,
                entry.number("xadvance"));
        if (glyph.x < 0
                || glyph.y < 0
                || glyph.width > page.width() - glyph.x
                || glyph.height > page.height() - glyph.y) throw entry.fault("lies outside " + page.path());
        return glyph;
    }
}
