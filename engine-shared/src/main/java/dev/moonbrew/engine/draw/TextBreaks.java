package dev.moonbrew.engine.draw;

/** Where a line may end: the rules of Unicode's annex 14 for spaces, dashes, East Asian text and emoji. */
final class TextBreaks {
    /** Closing marks, stops, small kana and marks of repetition and length. */
    private static final String NEVER_FIRST =
            "!%),.:;?]}/-\"'°’”‐–…‥‼⁇⁈⁉℃、。々〉》」』】〕〗〙〛〜〞〟〻ぁぃぅぇぉっゃゅょゎゕゖ゛゜ゝゞ゠ァィゥェォッャュョヮヵヶ・ーヽヾ！％），．：；？］｝～｠｡｣､･ｧｨｩｪｫｬｭｮｯｰ";

    private static final String NEVER_LAST = "([{$\"'£¥€‘“¿¡〈《「『【〔〖〘〚〝（［｛｟｢＄￡￥";

    /** Spaces that do not break, and the word joiner. */
    private static final String GLUE = "\u00A0\u2007\u2011\u202F\u2060\uFEFF";

    private TextBreaks() {}

    /** A space that hangs past the end of a wrapped line. */
    static boolean isSpace(int letter) {
        return letter == ' ' || letter == '\t' || letter == 0x3000 || letter == 0x200B;
    }

    /** Whether a line may begin with the letter at that index, which is neither the first nor a space. */
    static boolean mayBegin(int[] letters, int at) {
        int before = letters[at - 1];
        int letter = letters[at];
        if (isSpace(before)) return letter < 0x3000 || !has(NEVER_FIRST, letter);
        boolean afterDash = before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014;
        if (!afterDash && !standsAlone(before) && !standsAlone(letter)) return false;
        if (has(NEVER_FIRST, letter) || has(NEVER_LAST, before) || has(GLUE, letter) || has(GLUE, before)) return false;
        // A dash that begins a word or a number is its sign.
        return !afterDash
                || (at > 1 && !isSpace(letters[at - 2]) && letter != before && (letter < '0' || letter > '9'));
    }

    private static boolean has(String set, int letter) {
        return letter <= 0xFFFF && set.indexOf(letter) >= 0;
    }

    /** Ideographs, kana, Hangul, full-width forms, icons and emoji. */
    private static boolean standsAlone(int letter) {
        return (letter >= 0x2600 && letter < 0x27C0)
                || (letter >= 0x2E80 && letter < 0xA4D0)
                || (letter >= 0xAC00 && letter < 0xD7A4)
                || (letter >= 0xF900 && letter < 0xFB00)
                || (letter >= 0xFF01 && letter <= 0xFFFC)
                || (letter >= 0x1F000 && letter < 0x40000);
    }
}
