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
}
