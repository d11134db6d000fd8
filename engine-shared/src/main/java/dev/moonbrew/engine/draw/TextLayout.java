package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.FontMetrics;
import java.util.ArrayList;
import java.util.List;

/** Breaks text into lines and measures it, in screen pixels, from a font's own tables. */
public final class TextLayout {
    private final FontMetrics font;
    private final int size;
    private final List<String> lines = new ArrayList<>();

    /** Lines break at line feeds and, if {@code wrapWidth} is positive, at spaces or inside words too long for it. */
    public TextLayout(String text, FontMetrics font, int size, double wrapWidth) {
        this.font = font;
        this.size = size;
        for (int start = 0; start <= text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            String paragraph = text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end);
            if (wrapWidth > 0) {
                wrap(paragraph, wrapWidth);
            } else {
                lines.add(paragraph);
            }
            start = end + 1;
        }
    }

    public List<String> lines() {
        return lines;
    }

    /** From the top of a line to its baseline. */
    public double ascent() {
        return Math.ceil(font.ascent() * size);
    }

    public double lineHeight() {
        return ascent() + Math.ceil(font.descent() * size);
    }

    public double height() {
        return lineHeight() * lines.size();
    }

    /** The widest line, rounded up to a whole pixel. */
    public double width() {
        double widest = 0;
        for (String line : lines) {
            widest = Math.max(widest, widthOf(line));
        }
        return Math.ceil(widest);
    }

    public double widthOf(String line) {
        double width = 0;
        for (int i = 0; i < line.length(); i += Character.charCount(line.codePointAt(i))) {
            width += advance(line, i);
        }
        return width;
    }

    /** From the character at that index to the next one, kerning included. */
    public double advance(String line, int index) {
        int codePoint = line.codePointAt(index);
        int next = index + Character.charCount(codePoint);
        double kerning = next < line.length() ? font.kerning(codePoint, line.codePointAt(next)) : 0;
        return (font.advance(codePoint) + kerning) * size;
    }

    private void wrap(String paragraph, double limit) {
        int start = 0;
        int lastSpace = -1;
        double width = 0;
        int i = 0;
        while (i < paragraph.length()) {
            int codePoint = paragraph.codePointAt(i);
            if (codePoint == ' ') {
                lastSpace = i;
            } else if (i > start && width + font.advance(codePoint) * size > limit) {
                lines.add(paragraph
                        .substring(start, lastSpace > start ? lastSpace : i)
                        .stripTrailing());
                start = lastSpace > start ? lastSpace + 1 : i;
                i = start;
                width = 0;
                continue;
            }
            width += advance(paragraph, i);
            i += Character.charCount(codePoint);
        }
        lines.add(paragraph.substring(start));
    }
}
