package dev.moonbrew.engine.asset;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.draw.TextLayout;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;

/** The readers of image, font and sound files, against files that other programs wrote. */
class FileReadersTest {
    /** 2x2, run-length coded, bottom row first: two red pixels, then green and half-clear blue. */
    private static final byte[] TGA = {
        0, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 32, 8, -127, 0, 0, -1, -1, 1, 0, -1, 0, -1, -1, 0, 0, -128
    };

    private final Random random = new Random(1);

    @Test
    void pngsOfEveryTypeAndDepthDecodeToTheirOwnValues() throws IOException {
        for (boolean interlaced : List.of(false, true)) {
            for (int side : List.of(1, 3, 37)) {
                for (BufferedImage image : List.of(
                        new BufferedImage(side, side + 2, BufferedImage.TYPE_INT_ARGB),
                        new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB),
                        new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY),
                        new BufferedImage(side, side, BufferedImage.TYPE_USHORT_GRAY),
                        paletted(side, 1),
                        paletted(side, 2),
                        paletted(side, 4),
                        paletted(side, 8))) {
                    assertDecodes(noisy(image), interlaced);
                }
            }
        }
    }

    @Test
    void inflateUndoesEveryLevelOfDeflate() {
        byte[] data = new byte[70_000];
        for (int i = 0; i < data.length; i++) {
            data[i] = i > 20_000 && i % 900 < 600
                    ? data[i - 1 - i / 4]
                    : (byte) (i % 5000 < 700 ? 7 : random.nextInt(40));
        }
        for (int length : List.of(12, data.length)) {
            for (int level : List.of(0, 1, 9)) {
                Deflater deflater = new Deflater(level);
                deflater.setInput(data, 0, length);
                deflater.finish();
                byte[] packed = new byte[80_000];
                assertArrayEquals(
                        Arrays.copyOf(data, length),
                        Inflate.unpack(Arrays.copyOf(packed, deflater.deflate(packed)), length));
            }
        }
    }

    @Test
    void everyImageFormatGivesItsSizeWhateverItIsCalled() throws IOException {
        for (String format : List.of("png", "jpeg", "gif", "bmp")) {
            ImageHeader header =
                    ImageHeader.read(encode(new BufferedImage(21, 13, BufferedImage.TYPE_INT_RGB), format, false));
            assertEquals(new ImageHeader(ImageHeader.Format.valueOf(format.toUpperCase()), 21, 13), header);
        }
        for (String name : List.of("lossy.webp", "lossless.webp", "alpha.webp")) {
            assertEquals(new ImageHeader(ImageHeader.Format.WEBP, 21, 13), ImageHeader.read(sample(name)));
        }
        Bitmap targa = TgaDecoder.decode(TGA);
        assertEquals(
                List.of(0x00ff00ff, 0x0000ff80, 0xff0000ff),
                List.of(targa.get(0, 0), targa.get(1, 0), targa.get(1, 1)));
    }

    @Test
    void anImageThatIsCutShortOrTooLargeIsRefused() throws IOException {
        byte[] png = encode(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "png", false);
        assertEquals(
                "the file is cut short",
                assertThrows(DamagedFileException.class, () -> ImageHeader.read(Arrays.copyOf(png, png.length - 14)))
                        .reason());
        byte[] wide = encode(new BufferedImage(8193, 1, BufferedImage.TYPE_INT_RGB), "png", false);
        assertTrue(assertThrows(DamagedFileException.class, () -> ImageHeader.read(wide))
                .reason()
                .contains("8192"));
    }

    @Test
    void textIsMeasuredAndWrappedWithTheFontsAdvancesAndKerning() throws IOException {
        FontMetrics font = new TrueTypeMetrics(sample("kerned.ttf"));
        assertEquals(
                List.of(1.0, 0.25, 1.0, 0.5),
                List.of(font.ascent(), font.descent(), font.advance('A'), font.advance(' ')));
        assertEquals(1.0, font.advance(0x1F319));
        assertEquals(22, new TextLayout("AVA", FontsTest.face(font), 8, 0).width());
        assertEquals(24, new TextLayout("AAA\r\nA", FontsTest.face(font), 8, 0).width());
        assertEquals(
                List.of("A A", "AAA", "AA", "", "A"),
                new TextLayout("A A  AAAAA\n\nA", FontsTest.face(font), 8, 24).lines());
    }

    @Test
    void clipsGiveTheirLengths() throws IOException {
        assertEquals(0.25, AudioHeaders.seconds(wave()));
        assertEquals(0.5, AudioHeaders.seconds(sample("tone.ogg")));
        assertEquals(0.5, AudioHeaders.seconds(sample("tone.mp3")), 0.08);
        for (byte[] bad : List.of(
                Arrays.copyOf(wave(), 500), Arrays.copyOf(sample("tone.ogg"), 3900), new byte[900], new byte[0])) {
            assertEquals(Double.NaN, AudioHeaders.seconds(bad));
        }
    }

    @Test
    void mangledFilesAreReadOrRefusedButNeverCrashAReader() throws IOException {
        BufferedImage image = noisy(new BufferedImage(9, 7, BufferedImage.TYPE_INT_RGB));
        mangle(encode(image, "png", true), PngDecoder::decode);
        mangle(encode(noisy(paletted(9, 4)), "png", false), PngDecoder::decode);
        mangle(encode(image, "jpeg", false), ImageHeader::read);
        mangle(sample("alpha.webp"), ImageHeader::read);
        mangle(TGA, file -> {
            if (ImageHeader.read(file).width() < 99) {
                TgaDecoder.decode(file);
            }
        });
        mangle(
                sample("kerned.ttf"),
                file -> new TextLayout("AV é\uD83C\uDF19", FontsTest.face(new TrueTypeMetrics(file)), 9, 20).height());
        for (byte[] clip : List.of(wave(), sample("tone.ogg"), sample("tone.mp3"))) {
            mangle(clip, AudioHeaders::seconds);
        }
    }

    private void mangle(byte[] file, Consumer<byte[]> reader) {
        for (int round = 0; round < 400; round++) {
            byte[] copy = Arrays.copyOf(file, round % 4 == 0 ? 1 + random.nextInt(file.length) : file.length);
            for (int i = 0; i < 3; i++) {
                copy[random.nextInt(Math.min(copy.length, i == 0 ? 400 : copy.length))] = (byte) random.nextInt();
            }
            try {
                reader.accept(copy);
            } catch (DamagedFileException refusal) {
                assertTrue(refusal.reason().length() > 10);
            }
        }
    }

    private static void assertDecodes(BufferedImage image, boolean interlaced) throws IOException {
        Bitmap decoded = PngDecoder.decode(encode(image, "png", interlaced));
        boolean grey =
                image.getType() == BufferedImage.TYPE_BYTE_GRAY || image.getType() == BufferedImage.TYPE_USHORT_GRAY;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int level = image.getRaster().getSample(x, y, 0)
                        >> (image.getSampleModel().getSampleSize(0) - 8);
                assertEquals(
                        grey ? level * 0x01010100 + 0xff : Integer.rotateLeft(image.getRGB(x, y), 8),
                        decoded.get(x, y));
            }
        }
    }

    private BufferedImage paletted(int side, int bits) {
        int[] colors = random.ints(1 << bits).toArray();
        return new BufferedImage(
                side,
                side,
                bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(bits, colors.length, colors, 0, true, -1, 0));
    }

    /** Ramps with a little noise, so that an encoder has a use for every filter. */
    private BufferedImage noisy(BufferedImage image) {
        for (int band = 0; band < image.getRaster().getNumBands(); band++) {
            int mask = (1 << image.getSampleModel().getSampleSize(band)) - 1;
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    image.getRaster()
                            .setSample(x, y, band, (x * (y / 4) * 261 + y * 7 + random.nextInt(1 + y % 3 * 9)) & mask);
                }
            }
        }
        return image;
    }

    private static byte[] encode(BufferedImage image, String format, boolean interlaced) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (format.equals("png")) {
            settings.setProgressiveMode(interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return bytes.toByteArray();
    }

    /** A quarter of a second, behind a chunk of odd length. */
    private static byte[] wave() {
        ByteBuffer wave = ByteBuffer.allocate(2056).order(ByteOrder.LITTLE_ENDIAN);
        wave.put("RIFF....WAVELIST".getBytes(StandardCharsets.US_ASCII))
                .putInt(3)
                .putInt(0);
        wave.put("fmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putInt(0x10001)
                .putInt(8000)
                .putInt(8000)
                .putInt(0x80001);
        return wave.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2000).array();
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = FileReadersTest.class.getResourceAsStream("/assets/" + name)) {
            return in.readAllBytes();
        }
    }
}
