package dev.moonbrew.engine.base;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Text as editors save it. */
public final class Text {
    private Text() {}

    /** Reads UTF-8, or UTF-16 when a byte order mark says so. The mark is dropped. */
    public static String decode(byte[] bytes) {
        boolean little = startsWith(bytes, 0xFF, 0xFE);
        if (little || startsWith(bytes, 0xFE, 0xFF)) {
            char[] chars = new char[bytes.length / 2 - 1];
            for (int i = 0; i < chars.length; i++) {
                int first = bytes[2 * i + 2] & 0xFF;
                int second = bytes[2 * i + 3] & 0xFF;
                chars[i] = (char) (little ? second << 8 | first : first << 8 | second);
            }
            return new String(chars);
        }
        int start = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : 0;
        return new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8);
    }

    /** The bytes themselves, unless they have a byte order mark: then their text in plain UTF-8. */
    public static byte[] withoutMark(byte[] bytes) {
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return Arrays.copyOfRange(bytes, 3, bytes.length);
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return decode(bytes).getBytes(StandardCharsets.UTF_8);
        }
        return bytes;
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

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i >= bytes.length || (bytes[i] & 0xFF) != mark[i]) {
                return false;
            }
        }
        return true;
    }
}
