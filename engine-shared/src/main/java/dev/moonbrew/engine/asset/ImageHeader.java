package dev.moonbrew.engine.asset;

/** An image file's format and size in pixels. The format comes from the content, since files are often misnamed. */
public record ImageHeader(Format format, int width, int height) {
    public static final int MAX_SIDE = 8192;

    /** The formats that games may use. */
    public enum Format {
        PNG,
        JPEG,
        GIF,
        BMP,
        WEBP,
        TGA
    }

    /** Reads the header without decoding any pixel; throws {@link DamagedFileException}. */
    public static ImageHeader read(byte[] file) {
        ImageHeader header = detect(new Bytes(file));
        if (header.width < 1 || header.height < 1) {
            throw new DamagedFileException("the image has no pixels");
        }
        if (header.width > MAX_SIDE || header.height > MAX_SIDE) {
            throw new DamagedFileException("the image is " + header.width + "x" + header.height
                    + " pixels, and the limit for a side is " + MAX_SIDE);
        }
        return header;
    }

    /** As {@link #read}, and also throws for a file that ends before its pixels do, which a browser might show in part. */
    public static void checkWhole(byte[] file) {
        Bytes in = new Bytes(file);
        int end = file.length;
        while (end > 0 && file[end - 1] == 0) end--;
        boolean whole =
                switch (read(file).format) {
                    case JPEG -> endsItsScan(in, file.length);
                    case GIF -> file[end - 1] == ';';
                    case BMP -> in.i32Little(2) <= file.length;
                    default -> true;
                };
        if (!whole) throw new DamagedFileException("it is cut short");
    }

    /** Looks only past the frame's header, since a thumbnail before it has an end of its own. */
    private static boolean endsItsScan(Bytes in, int length) {
        int at = 2;
        while (!isJpegFrame(in, at)) {
            at = nextJpegSegment(in, at);
        }
        while (at + 1 < length && in.u16(at) != 0xFFD9) at++;
        return at + 1 < length;
    }

    private static ImageHeader detect(Bytes in) {
        if (in.has(0, "\u0089PNG")) {
            ImageHeader header = new ImageHeader(Format.PNG, in.i32(16), in.i32(20));
            for (int at = 8; !in.has(at + 4, "IEND"); at += in.i32(at) + 12) {
                in.require(at + 12, in.i32(at));
            }
            return header;
        }
        if (in.has(0, "\u00ff\u00d8")) {
            int at = 2;
            int orientation = 0;
            while (!isJpegFrame(in, at)) {
                if (orientation == 0 && in.u16(at) == 0xFFE1 && in.has(at + 4, "Exif")) {
                    orientation = exifOrientation(in, at + 10, at + 2 + in.u16(at + 2));
                }
                at = nextJpegSegment(in, at);
            }
            boolean onItsSide = orientation >= 5 && orientation <= 8;
            return new ImageHeader(Format.JPEG, in.u16(at + (onItsSide ? 5 : 7)), in.u16(at + (onItsSide ? 7 : 5)));
        }
        if (in.has(0, "GIF8")) {
            return new ImageHeader(Format.GIF, in.u16Little(6), in.u16Little(8));
        }
        if (in.has(0, "BM")) {
            return in.i32Little(14) == 12
                    ? new ImageHeader(Format.BMP, in.u16Little(18), in.u16Little(20))
                    : new ImageHeader(Format.BMP, in.i32Little(18), Math.abs(in.i32Little(22)));
        }
        if (in.has(0, "RIFF") && in.has(8, "WEBP")) {
            in.require(8, in.i32Little(4));
            return webp(in);
        }
        if (TgaDecoder.accepts(in)) {
            return new ImageHeader(Format.TGA, in.u16Little(12), in.u16Little(14));
        }
        throw new DamagedFileException("it is not a PNG, JPEG, BMP, TGA, GIF or WebP image");
    }

    /** The turn, 1 to 8, that the TIFF block between these offsets asks a viewer for; 0 if it names none. */
    private static int exifOrientation(Bytes in, int tiff, int end) {
        if (tiff + 8 > end) {
            return 0;
        }
        boolean little = in.has(tiff, "II");
        int offset = little ? in.i32Little(tiff + 4) : in.i32(tiff + 4);
        if (offset < 0 || offset > end - tiff - 2) {
            return 0;
        }
        int left = u16(in, tiff + offset, little);
        for (int entry = tiff + offset + 2; left-- > 0 && entry + 12 <= end; entry += 12) {
            if (u16(in, entry, little) == 0x0112) {
                return u16(in, entry + 8, little);
            }
        }
        return 0;
    }

    private static int u16(Bytes in, int at, boolean little) {
        return little ? in.u16Little(at) : in.u16(at);
    }

    private static boolean isJpegFrame(Bytes in, int at) {
        int marker = in.u8(at + 1);
        return in.u8(at) == 0xFF && marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
    }

    private static int nextJpegSegment(Bytes in, int at) {
        boolean padding = in.u8(at) != 0xFF || in.u8(at + 1) == 0xFF;
        return padding ? at + 1 : at + 2 + in.u16(at + 2);
    }

    private static ImageHeader webp(Bytes in) {
        if (in.has(12, "VP8X")) {
            return new ImageHeader(Format.WEBP, (in.i32Little(24) & 0xFFFFFF) + 1, (in.i32Little(26) >>> 8) + 1);
        }
        if (in.has(12, "VP8L")) {
            int sides = in.i32Little(21);
            return new ImageHeader(Format.WEBP, (sides & 0x3FFF) + 1, (sides >> 14 & 0x3FFF) + 1);
        }
        return new ImageHeader(Format.WEBP, in.u16Little(26) & 0x3FFF, in.u16Little(28) & 0x3FFF);
    }
}
