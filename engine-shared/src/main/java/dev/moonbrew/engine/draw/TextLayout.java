package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.FontMetrics;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Typeface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breaks text into lines and measures it, in screen pixels, from a font's own tables. */
public final class TextLayout {
    /** Keeps a sum of fractions that should be whole from being rounded up. */
    private static final double ROUNDING = 1e-9;

    private final FontMetrics font;
    private final int size;
    private final List<Span> spans = new ArrayList<>();
    private int length;
    private List<Line> drawn = List.of();
    private int drawnCount = -1;

    /** How a piece is made to agree with its measured width, where the browser's differs. */
    public enum Fit {
        NONE,
        /** Made smaller, in proportion, if it is too wide. */
        SHRINK,
        /** Scaled across only. */
        STRETCH
    }

    /**
     * What is drawn as one picture: a character, a ligature, a word of a joined script, or an icon.
     *
     * @param letter its first code point
     * @param x from the left of its line
     * @param color 0xRRGGBBAA if markup gives it one
     */
    public record Piece(
            String text,
            int letter,
            double x,
            double width,
            Fit fit,
            @Nullable Integer color,
            @Nullable ImageAsset icon) {}

    /** The width is that of the whole line, however much of it is shown. */
    public record Line(double width, List<Piece> pieces) {}

    /** A line as a range of its paragraph, which has {@code before} characters before it. */
    private record Span(TextParagraph paragraph, int before, int from, int to) {}

    public TextLayout(String text, Typeface font, int size, double wrapWidth) {
        this(TextMarkup.plain(text), font, size, wrapWidth);
    }

    /** Lines break at line feeds and, if {@code wrapWidth} is positive, where {@link TextBreaks} allows or inside words too long for it. */
    public TextLayout(TextMarkup markup, Typeface font, int size, double wrapWidth) {
        this.font = font.metrics;
        this.size = size;
        String text = markup.text();
        for (int start = 0; start <= text.length(); ) {
            int end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            TextParagraph paragraph = new TextParagraph(
                    markup, start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end, font, size);
            int from = 0;
            do {
                int next = wrapWidth > 0 ? paragraph.nextLine(from, wrapWidth) : paragraph.length();
                spans.add(new Span(
                        paragraph,
                        length,
                        from,
                        next < paragraph.length() ? paragraph.withoutEndSpaces(from, next) : next));
                from = next;
            } while (from < paragraph.length());
            length += paragraph.length() + (end < text.length() ? 1 : 0);
            start = end + 1;
        }
    }

    /** In the order of reading. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Span span : spans) lines.add(span.paragraph.text(span.from, span.to));
        return lines;
    }

    /** How many characters a reader would count, with spaces, line feeds and icons. */
    public int length() {
        return length;
    }

    /** From the top of a line to its baseline. */
    public double ascent() {
        return whole(font.ascent() * size);
    }

    public double lineHeight() {
        return ascent() + whole(font.descent() * size);
    }

    public double height() {
        return lineHeight() * spans.size();
    }

    /** The widest line, rounded up to a whole pixel. */
    public double width() {
        double widest = 0;
        for (Span span : spans) widest = Math.max(widest, span.paragraph.width(span.from, span.to));
        return whole(widest);
    }

    /** How far from the left a caret stands after that many characters of a text of one line. */
    public double caret(int count) {
        return whole(spans.get(0).paragraph.caret(count));
    }

    /** Every line, with what to draw of the text's first {@code visible} characters. */
    public List<Line> show(int visible) {
        int count = Math.min(visible, length);
        if (count != drawnCount) {
            drawnCount = count;
            drawn = new ArrayList<>();

            for (Span span : spans) {

                drawn.add(new Line(
                        span.paragraph.width(span.from, span.to),
                        span.paragraph.pieces(span.from, span.to, count - span.before)));
            }
        }
        return drawn;
    }

    private static double whole(double pixels) {
        return pixels > ROUNDING ? Math.ceil(pixels - ROUNDING) : 0;
    }
}
