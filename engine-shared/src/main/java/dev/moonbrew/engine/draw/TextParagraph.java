package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.BitmapFont;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Shaping;
import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.base.Graphemes;
import dev.moonbrew.engine.draw.TextLayout.Fit;
import dev.moonbrew.engine.draw.TextLayout.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The text between two line feeds, measured. Its indices count characters as a reader does. */
final class TextParagraph {
    /** In ems. A longer word is drawn in parts, so that each fits the renderer's atlas. */
    private static final double WIDEST_PIECE = 4.5;

    private static final double ROUNDING = 1e-9;

    private final TextMarkup markup;
    private final boolean bitmaps;
    private final int size;

    /** Where it begins in the whole text. */
    private final int offset;

    private final String text;
    private final Shaping shape;
    private final int[] starts;
    private final int[] letters;
    private final double[] advances;

    TextParagraph(TextMarkup markup, int from, int to, Typeface font, int size) {
        this.markup = markup;
        this.size = size;
        bitmaps = font.metrics instanceof BitmapFont;
        offset = from;
        text = markup.text().substring(from, to);
        shape = font.shape(text);
        starts = shape.starts;
        letters = shape.letters;
        advances = new double[letters.length];
        for (int i = 0; i < letters.length; i++)
            advances[i] = letters[i] >= 0xA9 || starts[i + 1] - starts[i] > 1 ? wholeAdvance(i) : shape.advances[i];
    }

    int length() {
        return letters.length;
    }

    String text(int from, int to) {
        return text.substring(starts[from], starts[to]);
    }

    /** Where the line after the one that begins at {@code from} begins. */
    int nextLine(int from, double limit) {
        int chance = -1;
        int inked = -1;
        int cluster = from;
        double width = 0;
        for (int i = from; i < letters.length; i++) {
            if (!shape.ligated[i]) cluster = i;
            if (!TextBreaks.isSpace(letters[i])) {
                if (inked >= 0 && TextBreaks.mayBegin(shape, inked, i)) chance = i;
                if (cluster > from && width + advances[i] * size > limit + ROUNDING)
                    return chance < 0 ? cluster : chance;
                inked = i;
            }
            width += step(i, letters.length);
        }
        return letters.length;
    }

    int withoutEndSpaces(int from, int to) {
        int end = to;
        while (end > from && TextBreaks.isSpace(letters[end - 1])) end--;
        return end;
    }

    double width(int from, int to) {
        double width = 0;
        for (int i = from; i < to; i++) width += step(i, to);
        return width;
    }

    /** Where a caret stands after that many characters, if all are on one line. */
    double caret(int count) {
        if (letters.length == 0) return 0;
        int index = Math.max(0, Math.min(count, letters.length) - 1);
        return lefts(0, letters.length)[index] + (isBackward(index) == (count == 0) ? advances[index] * size : 0);
    }

    /** What to draw of a line, of the characters before {@code shown}. They stand where they will when all are shown. */
    List<Piece> pieces(int from, int to, int shown) {
        double[] lefts = lefts(from, to);
        List<Piece> pieces = new ArrayList<>();
        int stop = Math.min(to, shown);
        for (int first = from, end; first < stop; first = end) {
            end = first + 1;
            if (isBlank(first)) continue;
            // Half a cluster of such a script is no letter, so a typewriter shows all of it.
            while (end < to
                    && (end < stop || (shape.ligated[end] && isDrawnByWord(letters[first])))
                    && isTied(end)
                    && (shape.ligated[end] || width(first, end) < WIDEST_PIECE * size)) end++;
            Fit fit = isDrawnByWord(letters[first])
                    ? Fit.STRETCH
                    : isEmoji(first)
                                    || letters[first] >= 0x1F000
                                    || (letters[first] >= 0x2300 && letters[first] < 0x2C00)
                            ? Fit.SHRINK
                            : Fit.NONE;
            pieces.add(new Piece(
                    inContext(first, end),
                    shape.facing(first),
                    lefts[(isBackward(first) ? end - 1 : first) - from],
                    width(first, end),
                    fit,
                    markup.colorAt(offset + starts[first]),
                    markup.iconAt(offset + starts[first])));
        }
        return pieces;
    }

    private double[] lefts(int from, int to) {
        double[] lefts = new double[to - from];
        double pen = 0;
        for (int i : shape.order(from, to)) {
            // From the right, the gap to the next character lies on the left.
            lefts[i - from] = pen + (isBackward(i) ? step(i, to) - advances[i] * size : 0);
            pen += step(i, to);
        }
        return lefts;
    }

    /** A piece, between marks that make a browser give it the direction and the joined ends that it has in the whole. */
    private String inContext(int first, int end) {
        String part = text(first, end);
        if (shape.level(first) == 0 && !isDrawnByWord(letters[first])) return part;
        return (isBackward(first) ? "\u202E" : "\u202D")
                + (shape.isJoined(first) ? "\u200F\u200D" : "")
                + part
                + (shape.isJoined(end) ? "\u200D\u200F" : "")
                + "\u202C";
    }

    private boolean isBackward(int index) {
        return shape.level(index) % 2 == 1;
    }

    private double step(int index, int lineEnd) {
        return (advances[index] + (index + 1 < lineEnd ? shape.kerns[index] : 0)) * size;
    }

    /** What no font decides: icons, emoji, and characters that are not seen. */
    private double wholeAdvance(int index) {
        ImageAsset icon = markup.iconAt(offset + starts[index]);
        if (icon != null) return icon.width() / (double) icon.height();
        if (isInvisible(letters[index]) && !shape.ligated[index]) return 0;
        return isEmoji(index) ? 1 : shape.advances[index];
    }

    /** Whether it is a sequence that asks for an emoji: with a selector, a keycap, a skin tone, joined parts or a flag. */
    private boolean isEmoji(int index) {
        int second = starts[index] + Character.charCount(letters[index]);
        if (second >= starts[index + 1]) return false;
        int next = text.codePointAt(second);
        return next == 0xFE0F || next == 0x20E3 || (next != 0xFE0E && Graphemes.isPictograph(letters[index]));
    }

    /** Whether it is drawn in one piece with the character before it. */
    private boolean isTied(int index) {
        boolean oneWord =
                shape.leansBack(index) || (isDrawnByWord(letters[index]) && isDrawnByWord(letters[index - 1]));
        return (shape.ligated[index] || (oneWord && !isBlank(index)))
                && !bitmaps
                && letters[index] != TextMarkup.PLACEHOLDER
                && letters[index - 1] != TextMarkup.PLACEHOLDER
                && shape.level(index) == shape.level(index - 1)
                && Objects.equals(markup.colorAt(offset + starts[index]), markup.colorAt(offset + starts[index - 1]));
    }

    private boolean isBlank(int index) {
        return letters[index] <= ' ' || isInvisible(letters[index]);
    }

    /**
     * The scripts from Hebrew to Myanmar, and Khmer, whose letters change with their neighbours. The browser draws each word,
     * in the room that we measured: its own width, unless the game's font lacks it.
     */
    private static boolean isDrawnByWord(int letter) {
        return (letter >= 0x590 && letter < 0x10A0)
                || (letter >= 0x1780 && letter < 0x1800)
                || (letter >= 0xFB1D && letter < 0xFE00)
                || (letter >= 0xFE70 && letter < 0xFEFF);
    }

    /** The soft hyphen, and the marks of joining, direction and separation. */
    private static boolean isInvisible(int letter) {
        return letter == 0xAD
                || letter == 0x61C
                || letter == 0xFEFF
                || (letter >= 0x200B && letter <= 0x200F)
                || (letter >= 0x2028 && letter <= 0x202E)
                || (letter >= 0x2060 && letter <= 0x2069);
    }
}
