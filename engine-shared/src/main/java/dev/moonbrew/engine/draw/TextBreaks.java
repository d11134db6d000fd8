package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.PlainText;
import dev.moonbrew.engine.asset.Shaping;

/**
 * Where a line may end. As in browsers, a few rules of our own decide between plain characters, so that Latin words wrap
 * alike whatever else their paragraph holds. Unicode's annex 14 decides everywhere else.
 */
final class TextBreaks {
    /** Closing marks and stops. */
    private static final String NEVER_FIRST = "!%),.:;?]}/-\"'°’”‐–…‥";

    private static final String NEVER_LAST = "([{$\"'£¥€‘“¿¡";

    /** Spaces and a hyphen that do not break. */
    private static final String GLUE = "\u00A0\u2011\u202F";

    private TextBreaks() {}

    /** A space that hangs past the end of a wrapped line. */
    static boolean isSpace(int letter) {
        return letter == ' ' || letter == '\t' || letter == 0x3000 || letter == 0x200B;
    }

    /** Whether a line may begin with the letter at that index. It is no space, and {@code inked} is the last such before it. */
    static boolean mayBegin(Shaping text, int inked, int at) {
        int[] letters = text.letters;
        Boolean unicodes = text.mayBeginLine(at);
        if (unicodes != null && !(isPlain(text, inked) && isPlain(text, at - 1) && isPlain(text, at))) return unicodes;
        int before = letters[at - 1];
        int letter = letters[at];
        if (isSpace(before)) return true;
        boolean afterDash = before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
        if (!afterDash && before != TextMarkup.PLACEHOLDER && letter != TextMarkup.PLACEHOLDER) return false;
        if (has(NEVER_FIRST, letter) || has(NEVER_LAST, before) || has(GLUE, letter) || has(GLUE, before)) return false;
        // A dash that begins a word or a number is its sign.
        return !afterDash
                || (at > 1 && !isSpace(letters[at - 2]) && letter != before && (letter < '0' || letter > '9'));
    }

    private static boolean isPlain(Shaping text, int index) {
        return text.starts[index + 1] - text.starts[index] == 1 && PlainText.has(text.letters[index]);
    }

    private static boolean has(String set, int letter) {
        return letter <= 0xFFFF && set.indexOf(letter) >= 0;
    }
}
