package dev.moonbrew.importers.font;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Undoes WOFF2's transforms, which spread the outlines over seven streams and drop what can be worked out from them. */
final class GlyphTables {
    private final Map<String, byte[]> tables;
    private final int count;
    private final ByteBuffer contours;
    private final ByteBuffer points;
    private final ByteBuffer flags;
    private final ByteBuffer steps;
    private final ByteBuffer parts;
    private final ByteBuffer boxes;
    private final ByteBuffer instructions;
    private final ByteBuffer hasBox;
    private final @Nullable ByteBuffer overlaps;
    private final ByteArrayOutputStream glyf = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(glyf);

    GlyphTables(Map<String, byte[]> tables) {
        this.tables = tables;
        ByteBuffer in = table("glyf").position(36);
        count = in.getChar(4);
        contours = take(in, in.getInt(8));
        points = take(in, in.getInt(12));
        flags = take(in, in.getInt(16));
        steps = take(in, in.getInt(20));
        parts = take(in, in.getInt(24));
        boxes = take(in, in.getInt(28));
        instructions = take(in, in.getInt(32));
        hasBox = take(boxes, (count + 31) / 32 * 4);
        overlaps = (in.getChar(2) & 1) == 0 ? null : take(in, (count + 7) / 8);
    }

    /** Replaces {@code glyf} and {@code loca}, and if asked {@code hmtx}. */
    void restore(boolean metricsToo) throws IOException {
        ByteBuffer loca = ByteBuffer.allocate(4 * count + 4).putInt(0);
        for (int glyph = 0; glyph < count; glyph++) {
            int outlines = contours.getShort();
            if (outlines < 0) composite();
            else if (outlines > 0) simple(glyph, outlines);
            out.write(new byte[-out.size() & 3]);
            loca.putInt(out.size());
        }
        tables.put("glyf", glyf.toByteArray());
        tables.put("loca", loca.array());
        table("head").putShort(50, (short) 1);
        if (metricsToo) metrics(loca);
    }

    private void composite() throws IOException {
        int end = parts.position();
        boolean hinted = false;
        for (int flag = 0x20; (flag & 0x20) != 0; ) {
            flag = parts.getChar(end);
            hinted |= (flag & 0x100) != 0;
            end += 4
                    + ((flag & 1) != 0 ? 4 : 2)
                    + ((flag & 8) != 0 ? 2 : (flag & 0x40) != 0 ? 4 : (flag & 0x80) != 0 ? 8 : 0);
        }
        out.writeShort(-1);
        copy(boxes, 8);
        copy(parts, end - parts.position());
        if (hinted) hints();
    }

    private void simple(int glyph, int outlines) throws IOException {
        int[] ends = new int[outlines];
        int total = 0;
        for (int i = 0; i < outlines; i++) {
            total += shortened(points);
            ends[i] = total - 1;
        }
        ByteBuffer kinds = take(flags, total);
        byte[] marks = new byte[total];
        ByteBuffer[] moves = {ByteBuffer.allocate(2 * total), ByteBuffer.allocate(2 * total)};
        int[] at = {0, 0};
        int[] box = {Short.MAX_VALUE, Short.MAX_VALUE, Short.MIN_VALUE, Short.MIN_VALUE};
        for (int i = 0; i < total; i++) {
            int mark = (kinds.get(i) < 0 ? 0 : 1) | (i == 0 && overlaps != null && isSet(overlaps, glyph) ? 0x40 : 0);
            int[] step = step(kinds.get(i) & 0x7F);
            for (int axis = 0; axis < 2; axis++) {
                int move = step[axis];
                at[axis] += move;
                box[axis] = Math.min(box[axis], at[axis]);
                box[axis + 2] = Math.max(box[axis + 2], at[axis]);
                if (Math.abs(move) > 255) {
                    moves[axis].putShort((short) move);
                } else {
                    if (move != 0) moves[axis].put((byte) Math.abs(move));
                    mark |= ((move != 0 ? 2 : 0) | (move >= 0 ? 0x10 : 0)) << axis;
                }
            }
            marks[i] = (byte) mark;
        }
        out.writeShort(outlines);
        boolean stated = isSet(hasBox, glyph);
        for (int side : box) out.writeShort(stated ? boxes.getShort() : side);
        for (int end : ends) out.writeShort(end);
        hints();
        out.write(marks);
        for (ByteBuffer axis : moves) out.write(axis.array(), 0, axis.position());
    }

    /** The move to the next point. Its kind says how many bits each of x and y has, what to add to them, and their signs. */
    private int[] step(int kind) {
        int first = next();
        int signX = (kind & 1) * 2 - 1;
        int signY = (kind & 2) - 1;
        if (kind < 10) return new int[] {0, signX * (kind / 2 * 256 + first)};
        if (kind < 20) return new int[] {signX * ((kind - 10) / 2 * 256 + first), 0};
        if (kind < 84)
            return new int[] {
                signX * (1 + (kind - 20) / 16 * 16 + first / 16), signY * (1 + (kind - 20) / 4 % 4 * 16 + first % 16)
            };
        int second = next();
        if (kind < 120)
            return new int[] {
                signX * (1 + (kind - 84) / 12 * 256 + first), signY * (1 + (kind - 84) % 12 / 4 * 256 + second)
            };
        if (kind < 124) return new int[] {signX * (first * 16 + second / 16), signY * (second % 16 * 256 + next())};
        return new int[] {signX * (first * 256 + second), signY * steps.getChar()};
    }

    /** A left side bearing that was dropped is the least x of its glyph. */
    private void metrics(ByteBuffer loca) {
        ByteBuffer in = table("hmtx");
        ByteBuffer outlines = table("glyf");
        int dropped = in.get();
        int withAdvance = table("hhea").getChar(34);
        ByteBuffer advances = take(in, 2 * withAdvance);
        ByteBuffer hmtx = ByteBuffer.allocate(2 * withAdvance + 2 * count);
        for (int glyph = 0; glyph < count; glyph++) {
            if (glyph < withAdvance) hmtx.putShort(advances.getShort());
            int at = loca.getInt(4 * glyph);
            if ((dropped & (glyph < withAdvance ? 1 : 2)) == 0) hmtx.putShort(in.getShort());
            else hmtx.putShort(at == loca.getInt(4 * glyph + 4) ? 0 : outlines.getShort(at + 2));
        }
        tables.put("hmtx", hmtx.array());
    }

    private void hints() throws IOException {
        int length = shortened(steps);
        out.writeShort(length);
        copy(instructions, length);
    }

    private int next() {
        return steps.get() & 0xFF;
    }

    private void copy(ByteBuffer from, int length) throws IOException {
        byte[] bytes = new byte[length];
        from.get(bytes);
        out.write(bytes);
    }

    private ByteBuffer table(String tag) {
        return ByteBuffer.wrap(tables.getOrDefault(tag, new byte[0]));
    }

    private static ByteBuffer take(ByteBuffer from, int length) {
        ByteBuffer part = from.slice(from.position(), length);
        from.position(from.position() + length);
        return part;
    }

    private static boolean isSet(ByteBuffer bits, int index) {
        return (bits.get(index / 8) & 0x80 >> index % 8) != 0;
    }

    /** A number of one to three bytes, which the format calls 255UInt16. */
    private static int shortened(ByteBuffer in) {
        int code = in.get() & 0xFF;
        if (code < 253) return code;
        return code == 253 ? in.getChar() : (in.get() & 0xFF) + (code == 255 ? 253 : 506);
    }
}
