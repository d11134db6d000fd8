package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.Graphemes;

/**
 * Measures text that has no font of its own. It is drawn in the browser's sans-serif face at these fixed, Helvetica-like
 * widths, so that layout is the same on every machine.
 */
final class FallbackMetrics implements FontMetrics {
    static final FallbackMetrics INSTANCE = new FallbackMetrics();

    /** Thousandths of an em, from the space to the tilde. */
    private static final short[] ASCII = {
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584
    };

    /** The same for accented Latin, Greek, Cyrillic and quotation marks. Each row begins with its first code point. */
    private static final short[][] OTHERS = {
        {
            0xA0, 278, 333, 556, 556, 556, 556, 260, 556, 333, 737, 370, 556, 584, 333, 737, 552, 400, 549, 333, 333,
            333, 576, 537, 278, 333, 333, 365, 556, 834, 834, 834, 611, 667, 667, 667, 667, 667, 667, 1000, 722, 667,
            667, 667, 667, 278, 278, 278, 278, 722, 722, 778, 778, 778, 778, 778, 584, 778, 722, 722, 722, 722, 667,
            667, 611, 556, 556, 556, 556, 556, 556, 889, 500, 556, 556, 556, 556, 278, 278, 278, 278, 556, 556, 556,
            556, 556, 556, 556, 549, 611, 556, 556, 556, 556, 500, 556, 500, 667, 556, 667, 556, 667, 556, 722, 500,
            722, 500, 722, 500, 722, 500, 722, 615, 722, 556, 667, 556, 667, 556, 667, 556, 667, 556, 667, 556, 778,
            556, 778, 556, 778, 556, 778, 556, 722, 556, 722, 556, 278, 278, 278, 278, 278, 278, 278, 222, 278, 278,
            735, 444, 500, 222, 667, 500, 500, 556, 222, 556, 222, 556, 292, 556, 334, 556, 222, 722, 556, 722, 556,
            722, 556, 604, 723, 556, 778, 556, 778, 556, 778, 556, 1000, 944, 722, 333, 722, 333, 722, 333, 667, 500,
            667, 500, 667, 500, 667, 500, 611, 278, 611, 375, 611, 278, 722, 556, 722, 556, 722, 556, 722, 556, 722,
            556, 722, 556, 944, 722, 667, 500, 667, 611, 500, 611, 500, 611, 500, 222
        },
        {
            0x386, 667, 278, 784, 838, 384, 570, 774, 570, 855, 752, 222, 667, 667, 551, 668, 667, 611, 722, 778, 278,
            667, 668, 833, 722, 650, 778, 722, 667, 570, 618, 611, 667, 798, 667, 835, 748, 278, 667, 578, 446, 556,
            222, 547, 578, 575, 500, 557, 446, 441, 556, 556, 222, 500, 500, 576, 500, 448, 556, 690, 569, 482, 617,
            395, 547, 648, 525, 713, 781, 222, 547, 556, 547, 781
        },
        {
            0x400, 667, 667, 865, 542, 719, 667, 278, 278, 500, 1057, 1010, 854, 583, 722, 635, 719, 667, 656, 667, 542,
            677, 667, 923, 604, 719, 719, 583, 656, 833, 722, 778, 719, 667, 722, 611, 635, 760, 667, 740, 667, 917,
            938, 792, 885, 656, 719, 1010, 722, 556, 573, 531, 365, 583, 556, 669, 458, 559, 559, 438, 583, 688, 552,
            556, 542, 556, 500, 458, 500, 823, 500, 573, 521, 802, 823, 625, 719, 521, 510, 750, 542, 556, 556, 556,
            365, 510, 500, 222, 278, 222, 906, 812, 556, 438, 559, 500, 552
        },
        {0x2018, 222, 222, 222, 222, 333, 333, 333, 570, 556, 556, 350}
    };

    /** Arrows, symbols, East Asian scripts and emoji start here, and fill an em. */
    private static final int FIRST_WIDE = 0x2190;

    private FallbackMetrics() {}

    @Override
    public double ascent() {
        return 0.905;
    }

    @Override
    public double descent() {
        return 0.212;
    }

    @Override
    public double advance(int codePoint) {
        if (codePoint < ' ' || (codePoint >= 0x300 && codePoint < 0x370)) {
            return codePoint == '\t' ? 4 * advance(' ') : 0;
        }
        if (codePoint <= '~') {
            return ASCII[codePoint - ' '] / 1000.0;
        }
        for (short[] row : OTHERS) {
            int index = codePoint - row[0] + 1;
            if (index > 0 && index < row.length) return row[index] / 1000.0;
        }
        if (codePoint >= 0x5D0 && codePoint < 0x780) return semiticAdvance(codePoint, true);
        if (isIndicOrThai(codePoint) && Graphemes.extendsLast(codePoint)) return isSpacingVowel(codePoint) ? 0.27 : 0;
        if (codePoint >= 0xFF61 && codePoint < 0xFFA0) return 0.5;
        if ((codePoint >= 0xFB00 && codePoint < 0xFE00) || (codePoint >= 0xFE70 && codePoint < 0xFF00)) return 0.57;
        if (codePoint >= FIRST_WIDE || codePoint == '\u2014' || codePoint == '\u2026') {
            return 1;
        }
        return 0.57;
    }

    @Override
    public void shape(Shaping text) {
        for (int i = 0; i < text.letters.length; i++) {
            int letter = text.letters[i];
            text.advances[i] = text.isJoined(i + 1) ? semiticAdvance(letter, false) : advance(letter);
            for (int at = text.starts[i] + 1; isIndicOrThai(letter) && at < text.starts[i + 1]; at++) {
                char part = text.text.charAt(at);
                // A consonant in a conjunct takes about half of its room.
                if (isIndicOrThai(part)) text.advances[i] += advance(part) * (Graphemes.extendsLast(part) ? 1 : 0.5);
            }
        }
    }

    private static boolean isIndicOrThai(int codePoint) {
        return codePoint >= 0x900 && codePoint < 0xF00;
    }

    /** Hebrew and Arabic. An Arabic letter loses its tail when it joins the next. */
    private static double semiticAdvance(int letter, boolean tailed) {
        if ("ויןاأإآ،".indexOf(letter) >= 0) return 0.27;
        if ("גזנرزدذوؤةء".indexOf(letter) >= 0) return 0.43;
        if ("بتثنيئىلپی".indexOf(letter) >= 0) return tailed ? 0.72 : 0.28;
        if ("سشصض".indexOf(letter) >= 0) return tailed ? 1.05 : 0.75;
        return letter >= 0x600 && !tailed ? 0.5 : 0.6;
    }

    private static boolean isSpacingVowel(int sign) {
        int place = sign & 0x7F;
        return sign >= 0xE00 ? place == 0x33 : (place >= 0x3E && place <= 0x40) || (place >= 0x49 && place <= 0x4C);
    }

    @Override
    public double kerning(int left, int right) {
        return 0;
    }
}
