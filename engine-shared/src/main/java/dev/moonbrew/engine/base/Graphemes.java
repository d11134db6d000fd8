package dev.moonbrew.engine.base;

/**
 * Finds what a reader takes for one character: a letter with its marks, an emoji with its modifiers and joined parts, or
 * a flag. The rules are our own tables, since a browser's change with its version. Indices count UTF-16 units.
 */
public final class Graphemes {
    private static final int JOINER = 0x200D;

    /** Ranges, as first and last, of what extends the character before it. */
    private static final int[] EXTENDERS = {
        0x300, 0x36F, 0x483, 0x489, 0x591, 0x5BD, 0x5BF, 0x5BF, 0x5C1, 0x5C2, 0x5C4, 0x5C5, 0x5C7, 0x5C7, 0x610, 0x61A,
        0x64B, 0x65F, 0x670, 0x670, 0x6D6, 0x6DC, 0x6DF, 0x6E4, 0x6E7, 0x6E8, 0x6EA, 0x6ED, 0xE31, 0xE31, 0xE33, 0xE3A,
        0xE47, 0xE4E, 0xEB1, 0xEB1, 0xEB3, 0xEBC, 0xEC8, 0xECE, 0x1160, 0x11FF, 0x1AB0, 0x1AFF, 0x1DC0, 0x1DFF, 0x200C,
        0x200D, 0x20D0, 0x20FF, 0x3099, 0x309A, 0xFE00, 0xFE0F, 0xFE20, 0xFE2F, 0xFF9E, 0xFF9F, 0x1F3FB, 0x1F3FF,
        0xE0020, 0xE007F, 0xE0100, 0xE01EF
    };

    private Graphemes() {}

    /** The end of the character that begins at that index. */
    public static int after(String text, int start) {
        if (start >= text.length()) return text.length();
        int last = text.codePointAt(start);
        int end = start + Character.charCount(last);
        boolean halfFlag = isRegionLetter(last);
        while (end < text.length() && text.charAt(end) >= EXTENDERS[0]) {
            int next = text.codePointAt(end);
            boolean joined = (last == JOINER && isPictograph(next))
                    || (halfFlag && isRegionLetter(next))
                    || (isIndic(last) && (last & 0x7F) == 0x4D && isIndic(next));
            if (!joined && !extendsLast(next)) break;
            halfFlag = false;
            last = next;
            end += Character.charCount(next);
        }
        return end;
    }

    /** The start of the character that ends at that index. */
    public static int before(String text, int end) {
        int start = 0;
        for (int next = after(text, 0); next < end; next = after(text, next)) start = next;
        return start;
    }

    public static int count(String text) {
        int count = 0;
        for (int at = 0; at < text.length(); at = after(text, at)) count++;
        return count;
    }

    /** No more than that many characters from the start. */
    public static String first(String text, int count) {
        int end = 0;
        for (int i = 0; i < count && end < text.length(); i++) end = after(text, end);
        return text.substring(0, end);
    }

    public static boolean extendsLast(int codePoint) {
        if (isIndic(codePoint)) {
            // These scripts' blocks share one plan, with the signs and vowels at the same places in each.
            int place = codePoint & 0x7F;
            return place <= 3
                    || (place >= 0x3A && place <= 0x4F && place != 0x3D)
                    || (place >= 0x51 && place <= 0x57)
                    || place == 0x62
                    || place == 0x63;
        }
        for (int i = 0; i < EXTENDERS.length && codePoint >= EXTENDERS[i]; i += 2) {
            if (codePoint <= EXTENDERS[i + 1]) return true;
        }
        return false;
    }

    public static boolean isPictograph(int codePoint) {
        return (codePoint >= 0x2190 && codePoint <= 0x2BFF) || (codePoint >= 0x1F000 && codePoint <= 0x1FAFF);
    }

    private static boolean isIndic(int codePoint) {
        return codePoint >= 0x900 && codePoint < 0xD80;
    }

    private static boolean isRegionLetter(int codePoint) {
        return codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    }
}
