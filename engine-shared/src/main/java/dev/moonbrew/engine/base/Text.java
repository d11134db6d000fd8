package dev.moonbrew.engine.base;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Text as editors save it. */
public final class Text {
    private static final char REPLACEMENT = 0xFFFD;

    private Text() {}

    /**
     * A file's text: UTF-8, or UTF-16 when a byte order mark says so. The mark is dropped.
     *
     * @throws ProjectError at the first bytes that are not of that encoding
     */
    public static String read(String file, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text = decode(bytes);
        int fault = firstFault(text, bytes);
        if (fault < 0) {
            return text;
        }
        String read = text.substring(0, fault);
        int line = 1;
        for (int at = read.indexOf('\n'); at >= 0; at = read.indexOf('\n', at + 1)) {
            line++;
        }
        throw new ProjectError(
                file,
                line,
                read.length() - read.lastIndexOf('\n'),
                "the text here is not " + charset.name() + "; save the file as UTF-8");
    }

    /** As {@link #read}, with U+FFFD for what is not text. It is for showing bytes that need not be text, as a script's. */
    public static String decode(byte[] bytes) {
        int mark = markLength(bytes);
        return new String(bytes, mark, bytes.length - mark, charsetOf(bytes));
    }

    /** The first U+FFFD that the file does not itself hold, or -1. A strict decoder would add 4 KB to the download. */
    private static int firstFault(String text, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        boolean utf8 = charset.equals(StandardCharsets.UTF_8);
        int[] spelt = utf8
                ? new int[] {0xEF, 0xBF, 0xBD}
                : charset.equals(StandardCharsets.UTF_16LE) ? new int[] {0xFD, 0xFF} : new int[] {0xFF, 0xFD};
        int offset = markLength(bytes);
        for (int from = 0, at = text.indexOf(REPLACEMENT); at >= 0; from = at, at = text.indexOf(REPLACEMENT, at + 1)) {
            offset += utf8 ? utf8Length(text.substring(from, at)) : 2 * (at - from);
            if (!holdsAt(bytes, offset, spelt)) return at;
        }
        return -1;
    }

    public static int utf8Length(String text) {
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            length += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
        }
        return length;
    }

    /** Orders strings as their UTF-8 bytes would be ordered. */
    public static int compareBytewise(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            char x = a.charAt(i);
            char y = b.charAt(i);
            if (x != y) {
                return rank(x) - rank(y);
            }
        }
        return a.length() - b.length();
    }

    private static int rank(char c) {
        return Character.isSurrogate(c) ? c + 0x10000 : c;
    }

    private static boolean holdsAt(byte[] bytes, int offset, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (offset + i >= bytes.length || (bytes[offset + i] & 0xFF) != mark[i]) {
                return false;
            }
        }
        return true;
    }

    private static Charset charsetOf(byte[] bytes) {
        return holdsAt(bytes, 0, 0xFF, 0xFE)
                ? StandardCharsets.UTF_16LE
                : holdsAt(bytes, 0, 0xFE, 0xFF) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    private static int markLength(byte[] bytes) {
        return holdsAt(bytes, 0, 0xEF, 0xBB, 0xBF) ? 3 : charsetOf(bytes) == StandardCharsets.UTF_8 ? 0 : 2;
    }
}
