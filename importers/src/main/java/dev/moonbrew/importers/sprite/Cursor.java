package dev.moonbrew.importers.sprite;

import dev.moonbrew.engine.base.ProjectError;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads one stretch of a little-endian file. Its errors say which stretch, and where that begins. */
final class Cursor {
    private final String path;
    private final String what;
    private final int start;
    private final ByteBuffer in;

    Cursor(String path, byte[] file) {
        this(path, "the file", ByteBuffer.wrap(file));
    }

    private Cursor(String path, String what, ByteBuffer in) {
        this.path = path;
        this.what = what;
        this.in = in.order(ByteOrder.LITTLE_ENDIAN);
        start = in.position();
    }

    /** The next bytes, which this cursor then skips. */
    Cursor take(long length, String name) {
        Cursor part = new Cursor(path, name, in.duplicate());
        part.need(length);
        part.in.limit(in.position() + (int) length);
        skip((int) length);
        return part;
    }

    ProjectError error(String problem) {
        return new ProjectError(path, what + (start == 0 ? "" : ", at byte " + start + ",") + " " + problem);
    }

    Cursor skip(int length) {
        need(length).position(in.position() + length);
        return this;
    }

    int u8() {
        return need(1).get() & 0xFF;
    }

    int i16() {
        return need(2).getShort();
    }

    int u16() {
        return i16() & 0xFFFF;
    }

    int i32() {
        return need(4).getInt();
    }

    long u32() {
        return Integer.toUnsignedLong(i32());
    }

    long i64() {
        return need(8).getLong();
    }

    /** Four bytes of red, green, blue and alpha, as 0xAARRGGBB. */
    int color() {
        return Integer.rotateRight(Integer.reverseBytes(i32()), 8);
    }

    String text() {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes(u16())))
                    .toString();
        } catch (CharacterCodingException e) {
            throw error("has text that is not UTF-8");
        }
    }

    byte[] bytes(int length) {
        need(length);
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    /** The first bytes of what the rest of the stretch holds, raw or as a zlib stream. It may be asked again. */
    byte[] rest(int length, boolean compressed) {
        if (!compressed) return new Cursor(path, what, in.duplicate()).bytes(length);
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(in.duplicate());
            byte[] bytes = new byte[length];
            for (int at = 0; at < length; ) {
                int count = inflater.inflate(bytes, at, length - at);
                if (count == 0) throw error("has fewer pixels than its size says");
                at += count;
            }
            if (inflater.inflate(new byte[1]) > 0) throw error("has more pixels than its size says");
            return bytes;
        } catch (DataFormatException e) {
            throw error("has damaged pixels");
        } finally {
            inflater.end();
        }
    }

    private ByteBuffer need(long length) {
        if (length < 0 || length > in.remaining()) throw error("is cut short");
        return in;
    }
}
