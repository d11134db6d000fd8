package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.FontAsset;
import org.jspecify.annotations.Nullable;

/**
 * One text draw. It is laid out only if a frame is drawn.
 *
 * @param markup what the text's tags say, or null if it is plain
 * @param visible how many characters are shown
 */
public record TextRun(
        String text,
        FontAsset font,
        int size,
        int x,
        int y,
        int color,
        Style style,
        @Nullable TextMarkup markup,
        int visible) {
    public static final int ALL = Integer.MAX_VALUE;

    public TextRun(String text, FontAsset font, int size, int x, int y, int color, Style style) {
        this(text, font, size, x, y, color, style, null, ALL);
    }

    /**
     * How text is set.
     *
     * @param align 0 left, 0.5 centred, 1 right: inside {@code width} if there is one, else about the text's x
     * @param width pixels at which lines wrap; 0 for none
     * @param outline thickness in pixels; 0 for none
     * @param outlineColor 0xRRGGBBAA; its alpha is multiplied by the text's
     */
    public record Style(double align, double width, double outline, int outlineColor) {
        public static final Style PLAIN = new Style(0, 0, 0, 0);
    }

    public TextLayout layout() {
        return new TextLayout(markup == null ? TextMarkup.plain(text) : markup, font.face(), size, style.width);
    }

    /** The left edge of a line of that width. */
    public double leftOf(double lineWidth) {
        return x + Math.floor((style.width - lineWidth) * style.align + 0.5);
    }
}
