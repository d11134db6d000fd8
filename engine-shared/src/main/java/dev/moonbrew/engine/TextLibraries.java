package dev.moonbrew.engine;

/** HarfBuzz, bidi-js and linebreak, which set all text that is not plain Latin. Their answers are the same in every browser. */
public interface TextLibraries {
    /** How many numbers {@link Font#shape} gives for each glyph. The next five constants are their places. */
    int GLYPH_SIZE = 5;

    /** 0 if the font lacks the character. */
    int GLYPH = 0;

    /** Where the characters that it stands for begin in the text. */
    int CLUSTER = 1;

    int FLAGS = 2;

    /** In ems, as the offset is. */
    int ADVANCE = 3;

    int OFFSET = 4;

    /** A flag: the glyphs on both sides of the cluster's start depend on each other. */
    int UNSAFE_TO_BREAK = 1;

    /** A flag: a cursive letter is joined to the one before it. A font's own rules may hide it. */
    int JOINED = 4;

    /** A font file, at its regular weight. */
    interface Font {
        /** The glyphs, from left to right, of text in one script and direction. Script 0 is Latin. */
        double[] shape(String text, int script, boolean backward, boolean kerned);
    }

    /** An empty or unreadable file gives a font that lacks every character. */
    Font open(byte[] file);

    /** Its ISO 15924 tag, or 0 for what many scripts share, such as spaces, digits and marks. */
    int script(int codePoint);

    /** The level of each code point of a paragraph, by Unicode's annex 9. An odd one runs from the right. */
    int[] levels(int[] letters);

    /** The indices of one line's levels, from left to right. */
    int[] order(int[] levels);

    /** The character that faces the other way, or the same one. */
    int mirrored(int codePoint);

    /** The indices at which a line may begin, by annex 14. */
    int[] breaks(String text);
}
