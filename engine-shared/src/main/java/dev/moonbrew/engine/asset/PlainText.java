package dev.moonbrew.engine.asset;

import dev.moonbrew.engine.base.Text;

/**
 * Tells plain Latin text, which the engine sets by itself, from text that needs the {@link dev.moonbrew.engine.TextLibraries}.
 * The searches of sources only say when to fetch them early: a wrong answer changes no layout.
 */
public final class PlainText {
    /** Ranges, as first and last: Latin letters, punctuation, currencies, arrows, boxes, stars, suits, a tick and icons. */
    private static final int[] RANGES = {
        0, 0x24F, 0x1E00, 0x1EFF, 0x2010, 0x2027, 0x202F, 0x203A, 0x20A0, 0x20BF, 0x2122, 0x2122, 0x2190, 0x21FF,
        0x2212, 0x2212, 0x2500, 0x25FF, 0x2605, 0x2606, 0x2660, 0x2667, 0x2713, 0x2713, 0xFFFC, 0xFFFD
    };

    /** A file with a zero among this many first bytes is not text. */
    private static final int SNIFFED = 512;

    private PlainText() {}

    public static boolean has(int codePoint) {
        for (int i = 0; i < RANGES.length && codePoint >= RANGES[i]; i += 2) {
            if (codePoint <= RANGES[i + 1]) return true;
        }
        return false;
    }

    public static boolean covers(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!has(text.charAt(i))) return false;
        }
        return true;
    }

    /** Whether a game's file gives it no other text to show. */
    public static boolean coversFile(String path, byte[] bytes) {
        String ending = path.substring(path.lastIndexOf('.') + 1);
        if (ending.equalsIgnoreCase("md") || ending.equalsIgnoreCase("fnt") || ending.equalsIgnoreCase("frag"))
            return true;
        for (int i = 0; i < Math.min(bytes.length, SNIFFED); i++) {
            if (bytes[i] == 0) return true;
        }
        // Decoding a large map would delay the start.
        boolean suspect = false;
        for (int i = 1; i < bytes.length && !suspect; i++)
            suspect = bytes[i] < 0
                    || (bytes[i - 1] == '\\' && bytes[i] == 'u')
                    || (bytes[i - 1] == 'f' && bytes[i] == '8');
        return !suspect || coversSource(Text.decode(bytes), ending.equalsIgnoreCase("lua"));
    }

    /** Reads the escapes of JSON and Lua. In a script it skips comments, and takes {@code utf8.char} for any character. */
    public static boolean coversSource(String source, boolean script) {
        char quote = 0;
        for (int at = 0; at < source.length(); at++) {
            char next = source.charAt(at);
            if (!has(next) || (next == '\\' && !has(escaped(source, ++at)))) return false;
            if (!script) continue;
            if (quote != 0) {
                if (next == quote || next == '\n') quote = 0;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if (next == '-' && source.startsWith("--", at)) {
                at = source.indexOf(source.startsWith("--[[", at) ? "]]" : "\n", at);
                if (at < 0) break;
            } else if (next == 'u' && source.startsWith("utf8.char(", at)) {
                return false;
            }
        }
        return true;
    }

    /** The code point that follows a backslash as {@code uXXXX} or {@code u{X}}, or 0. */
    private static int escaped(String source, int at) {
        if (!source.startsWith("u", at)) return 0;
        boolean braced = source.startsWith("{", at + 1);
        int codePoint = 0;
        for (int i = at + (braced ? 2 : 1); i < source.length() && (braced || i <= at + 4); i++) {
            int digit = Character.digit(source.charAt(i), 16);
            if (digit < 0) break;
            codePoint = codePoint * 16 + digit;
        }
        return codePoint;
    }
}
