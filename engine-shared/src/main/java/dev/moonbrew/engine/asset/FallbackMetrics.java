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
        if (codePoint == 0xA0) return advance(' ');
        if (codePoint >= 0x5D0 && codePoint < 0x780) return joinedAdvance(codePoint, 0);
        if (codePoint >= 0x900 && codePoint < 0xF00 && Graphemes.extendsLast(codePoint)) return isSpacingVowel(codePoint) ? 0.27 : 0;
        if (codePoint >= 0xFF61 && codePoint < 0xFFA0) return 0.5;
        if ((codePoint >= 0xFB00 && codePoint < 0xFE00) || (codePoint >= 0xFE70 && codePoint < 0xFF00)) return 0.57;
        if (codePoint >= FIRST_WIDE || codePoint == '\u2014' || codePoint == '\u2026') {
            return 1;
        }
        boolean capital = (codePoint >= 0xC0 && codePoint < 0xDF) || (codePoint >= 0x400 && codePoint < 0x430);
        return capital ? 0.722 : 0.57;
    }

    @Override
    public void shape(Shaping text) {
        for (int i = 0; i < text.letters.length; i++) text.advances[i] = advance(text, i);
    }

    double advance(Shaping text, int index) {
        return text.joins[index] == 0 ? advance(text.letters[index]) : joinedAdvance(text.letters[index], text.joins[index]);
    }

    /** Hebrew and Arabic. An Arabic letter loses its tail when it joins the next. */
    private static double joinedAdvance(int letter, int joins) {
        boolean tailed = (joins & Shaping.JOINS_AFTER) == 0;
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
