package dev.moonbrew.engine.asset;

/** Decodes Targa images, which browsers cannot: colour-mapped, true-colour and grey, plain or run-length coded. */
final class TgaDecoder {
    private static final int MAPPED = 1;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;

    private TgaDecoder() {}

    /** The format has no signature, so this asks whether the header is plausible. */
    static boolean accepts(Bytes in) {
        if (in.length() < 18 || in.u8(1) > 1) {
            return false;
        }
        int type = in.u8(2) & ~RUN_LENGTH;
        int depth = in.u8(16);
        return type >= MAPPED && type <= GREY && (depth == 15 || (depth % 8 == 0 && depth >= 8 && depth <= 32));
    }

    static Bitmap decode(byte[] file) {
        Bytes in = new Bytes(file);
        int type = in.u8(2) & ~RUN_LENGTH;
        boolean packed = (in.u8(2) & RUN_LENGTH) != 0;
        int palette = 18 + in.u8(0);
        int entrySize = (in.u8(7) + 7) / 8;
        int pixelSize = (in.u8(16) + 7) / 8;
        boolean fromRight = (in.u8(17) & 0x10) != 0;
        boolean fromTop = (in.u8(17) & 0x20) != 0;
        Bitmap out = new Bitmap(in.u16Little(12), in.u16Little(14));
        int at = palette + in.u8(1) * in.u16Little(5) * entrySize;
        int leftInPacket = 0;
        boolean repeating = false;
        for (int i = 0; i < out.width * out.height; i++) {
            if (packed && leftInPacket == 0) {
                repeating = in.u8(at) >= 0x80;
                leftInPacket = (in.u8(at++) & 0x7F) + 1;
            }
            int x = fromRight ? out.width - 1 - i % out.width : i % out.width;
            int y = fromTop ? i / out.width : out.height - 1 - i / out.width;
            if (type == MAPPED) {
                int index = pixelSize == 1 ? in.u8(at) : in.u16Little(at);
                copyColor(in, palette + (index - in.u16Little(3)) * entrySize, entrySize, out, x, y);
            } else if (type == GREY) {
                out.set(x, y, in.u8(at), in.u8(at), in.u8(at), pixelSize == 2 ? in.u8(at + 1) : 255);
            } else {
                copyColor(in, at, pixelSize, out, x, y);
            }
            if (--leftInPacket == 0 || !repeating) {
                at += pixelSize;
            }
        }
        return out;
    }

    private static void copyColor(Bytes in, int at, int size, Bitmap out, int x, int y) {
        if (size == 2) {
            int bits = in.u16Little(at);
            out.set(x, y, (bits >> 10 & 31) * 255 / 31, (bits >> 5 & 31) * 255 / 31, (bits & 31) * 255 / 31, 255);
        } else {
            out.set(x, y, in.u8(at + 2), in.u8(at + 1), in.u8(at), size == 4 ? in.u8(at + 3) : 255);
        }
    }
}
