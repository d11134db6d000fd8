package dev.moonbrew.engine.asset;

/** The measurements of a font, as fractions of its em size. */
public interface FontMetrics {
    /** From the top of a line down to its baseline. */
    double ascent();

    /** From the baseline down to the bottom of the line; positive. */
    double descent();

    double advance(int codePoint);

    /** Added to the advance of {@code left} when {@code right} follows it. */
    double kerning(int left, int right);

    /** Fills in the widths of a paragraph. */
    default void shape(Shaping text) {
        int[] letters = text.letters;
        for (int i = 0; i < letters.length; i++) {
            text.advances[i] = advance(letters[i]);
            if (i > 0) text.kerns[i - 1] = kerning(letters[i - 1], letters[i]);
        }
    }
}
