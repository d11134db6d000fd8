package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.BitmapFont;
import dev.moonbrew.engine.asset.FontMetrics;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.asset.Shaping;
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
    private final String text;
    private final FontMetrics font;
    private final int size;

    /** Where each character is in the whole text, and then where the last one ends. */
    private final int[] starts;

    private final int[] letters;
    private final Shaping shape;

    TextParagraph(TextMarkup markup, int from, int to, FontMetrics font, int size) {
        this.markup = markup;
        this.font = font;
        this.size = size;
        text = markup.text();
        int[] found = new int[to - from + 1];
        int count = 0;
        for (int at = from; at < to; at = Graphemes.after(text, at)) found[count++] = at;
        found[count] = to;
        starts = found;
        letters = new int[count];
        for (int i = 0; i < count; i++) letters[i] = text.codePointAt(starts[i]);
        shape = new Shaping(letters, TextJoining.of(letters, text, starts));
        font.shape(shape);
        for (int i = 0; i < count; i++) {
            if (letters[i] >= 0xA9 || starts[i + 1] - starts[i] > 1) shape.advances[i] = wholeAdvance(i);
        }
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
        boolean inked = false;
        double width = 0;
        for (int i = from; i < letters.length; i++) {
            if (!TextBreaks.isSpace(letters[i])) {
                if (inked && TextBreaks.mayBegin(letters, i)) chance = i;
                if (i > from && width + shape.advances[i] * size > limit + ROUNDING) return chance < 0 ? i : chance;
                inked = true;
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

    TextBidi directions() {
        return new TextBidi(letters);
    }

    /** What to draw of a line, of the characters before {@code shown}. They stand where they will when all are shown. */
    List<Piece> pieces(int from, int to, int shown, TextBidi bidi) {
        double[] lefts = new double[to - from];
        double pen = 0;
        for (int i : bidi.order(from, to)) {
            lefts[i - from] = pen;
            pen += step(i, to);
        }
        List<Piece> pieces = new ArrayList<>();
        int stop = Math.min(to, shown);
        for (int first = from, end; first < stop; first = end) {
            end = first + 1;
            while (end < stop && isTied(end) && (shape.ligated[end] || width(first, end) < WIDEST_PIECE * size)) end++;
            if (letters[first] <= ' ' || isInvisible(letters[first])) continue;
            boolean backward = bidi.runsFromRight(first);
            int facing = backward ? TextBidi.mirrored(letters[first]) : letters[first];
            String part = facing == letters[first] ? text(first, end) : String.valueOf((char) facing);
            if ((shape.joins[first] | shape.joins[end - 1]) != 0)
                part = TextJoining.inContext(part, shape.joins[first], shape.joins[end - 1]);
            Fit fit = isDrawnByWord(letters[first])
                    ? Fit.STRETCH
                    : isEmoji(first)
                                    || letters[first] >= 0x1F000
                                    || (letters[first] >= 0x2300 && letters[first] < 0x2C00)
                            ? Fit.SHRINK
                            : Fit.NONE;
            pieces.add(new Piece(
                    part,
                    letters[first],
                    lefts[(backward ? end - 1 : first) - from],
                    width(first, end),
                    fit,
                    markup.colorAt(starts[first]),
                    markup.iconAt(starts[first])));
        }
        return pieces;
    }

    private double step(int index, int lineEnd) {
        return (shape.advances[index] + (index + 1 < lineEnd ? shape.kerns[index] : 0)) * size;
    }

    /** The font has measured only the first code point. */
    private double wholeAdvance(int index) {
        ImageAsset icon = markup.iconAt(starts[index]);
        if (icon != null) return icon.width() / (double) icon.height();
        if (isInvisible(letters[index])) return 0;
        if (isEmoji(index)) return 1;
        double advance = shape.advances[index];
        if (letters[index] >= 0x900 && letters[index] < 0xF00) {
            for (int at = starts[index] + 1; at < starts[index + 1]; at++) {
                char part = text.charAt(at);
                // A consonant in a conjunct takes about half of its room.
                if (part >= 0x900 && part < 0xF00)
                    advance += font.advance(part) * (Graphemes.extendsLast(part) ? 1 : 0.5);
            }
        }
        return advance;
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
        int letter = letters[index];
        int before = letters[index - 1];
        boolean oneWord = isDrawnByWord(letter)
                && isDrawnByWord(before)
                && TextBidi.isRightToLeft(letter) == TextBidi.isRightToLeft(before);
        return (oneWord || shape.ligated[index])
                && !(font instanceof BitmapFont)
                && Objects.equals(markup.colorAt(starts[index]), markup.colorAt(starts[index - 1]));
    }

    /** Scripts whose letters change with their neighbours. The browser shapes each word, in the room that we measured. */
    private static boolean isDrawnByWord(int letter) {
        return (letter >= 0x900 && letter < 0xF00) || (TextBidi.isRightToLeft(letter) && !isInvisible(letter));
    }

    /** The soft hyphen, and the marks of joining and direction. */
    private static boolean isInvisible(int letter) {
        return letter == 0xAD
                || letter == 0x61C
                || letter == 0xFEFF
                || (letter >= 0x200B && letter <= 0x200F)
                || (letter >= 0x202A && letter <= 0x202E)
                || (letter >= 0x2060 && letter <= 0x2069);
    }
}
