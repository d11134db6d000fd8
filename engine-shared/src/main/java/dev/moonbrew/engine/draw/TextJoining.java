package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Shaping;

/** Which letters of the Arabic script join their neighbours. */
final class TextJoining {
    /** Ranges, as first and last, of the letters that join only the one before them. */
    private static final int[] BACKWARD = {
        0x622, 0x625, 0x627, 0x627, 0x629, 0x629, 0x62F, 0x632, 0x648, 0x648, 0x671, 0x673, 0x675, 0x677, 0x688, 0x699,
                0x6C0, 0x6C0, 0x6C3, 0x6CB,
        0x6CD, 0x6CD, 0x6CF, 0x6CF, 0x6D2, 0x6D3, 0x6D5, 0x6D5, 0x6EE, 0x6EF, 0x759, 0x75B, 0x76B, 0x76C, 0x771, 0x771,
                0x773, 0x774, 0x778, 0x779
    };

    /** Of those that join on both sides, unless they are listed above. */
    private static final int[] BOTH = {
        0x620, 0x620, 0x626, 0x64A, 0x66E, 0x66F, 0x678, 0x6D1, 0x6FA, 0x6FC, 0x6FF, 0x6FF, 0x750, 0x77F
    };

    private static final char NON_JOINER = '\u200C';
    private static final char JOINER = '\u200D';

    private TextJoining() {}

    /** {@link Shaping#joins} for the letters, of which each ends where the next starts in the text. */
    static int[] of(int[] letters, String text, int[] starts) {
        int[] joins = new int[letters.length];
        for (int i = 0; i < letters.length; i++) {
            char last = text.charAt(starts[i + 1] - 1);
            if (!within(BOTH, letters[i]) || within(BACKWARD, letters[i]) || last == NON_JOINER) continue;
            if (i + 1 < letters.length && (within(BOTH, letters[i + 1]) || within(BACKWARD, letters[i + 1]))) {
                joins[i] |= Shaping.JOINS_AFTER;
                joins[i + 1] |= Shaping.JOINS_BEFORE;
            } else if (last == JOINER) {
                joins[i] |= Shaping.JOINS_AFTER;
            }
        }
        return joins;
    }

    /** A part of a word, between marks that make a browser join its ends as they are joined in the whole. */
    static String inContext(String part, int firstJoins, int lastJoins) {
        return ((firstJoins & Shaping.JOINS_BEFORE) == 0 ? "" : "\u200F\u200D")
                + part
                + ((lastJoins & Shaping.JOINS_AFTER) == 0 ? "" : "\u200D\u200F");
    }

    private static boolean within(int[] ranges, int letter) {
        for (int i = 0; i < ranges.length && letter >= ranges[i]; i += 2) {
            if (letter <= ranges[i + 1]) return true;
        }
        return false;
    }
}
