package dev.moonbrew.engine.asset;

/** A paragraph for a font to measure, with one entry for each character as a reader counts them. Lengths are in ems. */
public final class Shaping {
    /** The bits of {@link #joins}. */
    public static final int JOINS_BEFORE = 1;

    public static final int JOINS_AFTER = 2;

    /** The first code point of each. */
    public final int[] letters;

    /** Which neighbours a letter of a cursive script is joined to. */
    public final int[] joins;

    public final double[] advances;

    /** Added between a character and the next, if they share a line. */
    public final double[] kerns;

    /** Whether it makes one glyph with the character before it. */
    public final boolean[] ligated;

    public Shaping(int[] letters, int[] joins) {
        this.letters = letters;
        this.joins = joins;
        advances = new double[letters.length];
        kerns = new double[letters.length];
        ligated = new boolean[letters.length];
    }
}
