package dev.moonbrew.engine.base;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Text as editors save it. */
public final class Text {
    private Text() {}

    /**
     * A file's text: UTF-8, or UTF-16 when a byte order mark says so. The mark is dropped.
     *
     * @throws ProjectError at the first bytes that are not of that encoding
     */
    public static String read(String file, byte[] bytes) {
        Charset charset = charsetOf(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean failed =
                charset.newDecoder().decode(afterMark(bytes), text, true).isError();
        String read = new String(text.array(), 0, text.position());
        if (!failed) {
            return read;
        }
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
        ByteBuffer rest = afterMark(bytes);
        return new String(bytes, rest.position(), rest.remaining(), charsetOf(bytes));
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

    private static Charset charsetOf(byte[] bytes) {
        return startsWith(bytes, 0xFF, 0xFE)
                ? StandardCharsets.UTF_16LE
                : startsWith(bytes, 0xFE, 0xFF) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    private static ByteBuffer afterMark(byte[] bytes) {
        int mark = startsWith(bytes, 0xEF, 0xBB, 0xBF) ? 3 : charsetOf(bytes) == StandardCharsets.UTF_8 ? 0 : 2;
        return ByteBuffer.wrap(bytes, mark, bytes.length - mark);
    }
}
