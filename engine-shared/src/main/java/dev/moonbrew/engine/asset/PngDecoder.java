package dev.moonbrew.engine.asset;

import java.io.ByteArrayOutputStream;

/** Decodes PNGs of every colour type and depth, interlaced or not. Gamma and colour profiles are ignored. */
public final class PngDecoder {
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int GREY_ALPHA = 4;
    private static final int RGBA = 6;

    /** First x, first y, x step and y step of each pass. */
    private static final int[][] INTERLACED = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] SEQUENTIAL = {{0, 0, 1, 1}};

    private final Bytes in;
    private final Bitmap out;
    private final int depth;
    private final int type;
    private final int channels;
    private int palette = -1;
    private int transparency;
    private int transparencyLength;
    private byte[] lines = {};

    private PngDecoder(byte[] file, ImageHeader header) {
        in = new Bytes(file);
        depth = in.u8(24);
        type = in.u8(25);
        channels = switch (type) {
            case GREY, PALETTE -> 1;
            case GREY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> throw new DamagedFileException("it has an unknown colour type");
        };
        if (Integer.bitCount(depth) != 1 || depth > 16) {
            throw new DamagedFileException("it has an unknown bit depth");
        }
        out = new Bitmap(header.width(), header.height());
    }

    /** Throws {@link DamagedFileException} for anything but a whole PNG. */
    public static Bitmap decode(byte[] file) {
        ImageHeader header = ImageHeader.read(file);
        if (header.format() != ImageHeader.Format.PNG) {
            throw new DamagedFileException("it is not a PNG image");
        }
        PngDecoder decoder = new PngDecoder(file, header);
        decoder.unpack(decoder.readChunks(file));
        return decoder.out;
    }

    private byte[] readChunks(byte[] file) {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        for (int at = 8; !in.has(at + 4, "IEND"); at += in.i32(at) + 12) {
            if (in.has(at + 4, "IDAT")) {
                stream.write(file, at + 8, in.i32(at));
            } else if (in.has(at + 4, "PLTE")) {
                palette = at + 8;
            } else if (in.has(at + 4, "tRNS")) {
                transparency = at + 8;
                transparencyLength = in.i32(at);
            }
        }
        if (type == PALETTE && palette < 0) {
            throw new DamagedFileException("its palette is missing");
        }
        return stream.toByteArray();
    }

    private void unpack(byte[] stream) {
        int[][] passes = in.u8(28) == 1 ? INTERLACED : SEQUENTIAL;
        int size = 0;
        for (int[] pass : passes) {
            size += lineLength(pass) * ((out.height - pass[1] + pass[3] - 1) / pass[3]);
        }
        lines = Inflate.unpack(stream, size);
        int at = 0;
        for (int[] pass : passes) {
            int length = lineLength(pass);
            for (int y = pass[1]; y < out.height && length > 0; y += pass[3], at += length) {
                unfilter(at, length, y == pass[1]);
                for (int x = pass[0], first = 0; x < out.width; x += pass[2], first += channels) {
                    copyPixel(at + 1, first, x, y);
                }
            }
        }
    }

    /** Bytes in a line of that pass, with its filter byte; 0 for a pass that holds no pixel. */
    private int lineLength(int[] pass) {
        int pixels = (out.width - pass[0] + pass[2] - 1) / pass[2];
        return pixels == 0 ? 0 : 1 + (pixels * channels * depth + 7) / 8;
    }

    private void unfilter(int line, int length, boolean top) {
        int filter = lines[line];
        int step = (channels * depth + 7) / 8;
        for (int at = line + 1; filter != 0 && at < line + length; at++) {
            boolean leftmost = at - step <= line;
            int left = leftmost ? 0 : lines[at - step] & 0xFF;
            int up = top ? 0 : lines[at - length] & 0xFF;
            int predicted =
                    switch (filter) {
                        case 1 -> left;
                        case 2 -> up;
                        case 3 -> (left + up) >> 1;
                        case 4 -> paeth(left, up, top || leftmost ? 0 : lines[at - length - step] & 0xFF);
                        default -> throw new DamagedFileException("it has an unknown line filter");
                    };
            lines[at] = (byte) (lines[at] + predicted);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }

    private void copyPixel(int line, int first, int x, int y) {
        int red = sample(line, first);
        if (type == PALETTE) {
            int entry = palette + red * 3;
            int alpha = red < transparencyLength ? in.u8(transparency + red) : 255;
            out.set(x, y, in.u8(entry), in.u8(entry + 1), in.u8(entry + 2), alpha);
            return;
        }
        boolean grey = channels < 3;
        int green = grey ? red : sample(line, first + 1);
        int blue = grey ? red : sample(line, first + 2);
        boolean keyed = transparencyLength > 0
                && red == in.u16(transparency)
                && (grey || (green == in.u16(transparency + 2) && blue == in.u16(transparency + 4)));
        int alpha = channels % 2 == 0 ? toByte(sample(line, first + channels - 1)) : keyed ? 0 : 255;
        out.set(x, y, toByte(red), toByte(green), toByte(blue), alpha);
    }

    private int sample(int line, int index) {
        if (depth == 16) {
            return (lines[line + index * 2] & 0xFF) << 8 | (lines[line + index * 2 + 1] & 0xFF);
        }
        int bit = index * depth;
        return lines[line + (bit >> 3)] >> (8 - depth - (bit & 7)) & ((1 << depth) - 1);
    }

    private int toByte(int sample) {
        return depth >= 8 ? sample >> (depth - 8) : sample * 255 / ((1 << depth) - 1);
    }
}
