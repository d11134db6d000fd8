package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import javax.imageio.ImageIO;

/** Reads, writes and compares screenshots. */
public final class Pictures {
    /** A pixel differs when one of its channels is off by more than this, of 255. */
    public static final int CHANNEL_TOLERANCE = 8;

    /** Pictures match while at most this share of their pixels differ: 1 in 10,000. */
    public static final double PIXEL_TOLERANCE = 0.0001;

    /** How two pictures differ. {@code diff} is the expected one, faded, with the differing pixels in red. */
    public record Comparison(int differing, int total, BufferedImage diff) {
        public boolean matches() {
            return differing <= total * PIXEL_TOLERANCE;
        }
    }

    private Pictures() {}

    /** The picture in a reply. */
    public static BufferedImage of(Json reply) {
        return read(
                "the screenshot",
                Base64.getDecoder()
                        .decode(reply.require("image").require("data").asString()));
    }

    public static BufferedImage read(String name, byte[] png) {
        try {
            BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
            if (image == null) throw new IOException("no reader");
            return image;
        } catch (IOException e) {
            throw new GameException(name + ": this is not a PNG, or it is damaged", e);
        }
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** A pixel that only one of the two has differs. */
    public static Comparison compare(BufferedImage expected, BufferedImage actual) {
        int width = Math.max(expected.getWidth(), actual.getWidth());
        int height = Math.max(expected.getHeight(), actual.getHeight());
        BufferedImage diff = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int differing = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean shared = x < Math.min(expected.getWidth(), actual.getWidth())
                        && y < Math.min(expected.getHeight(), actual.getHeight());
                boolean same = shared && close(expected.getRGB(x, y), actual.getRGB(x, y));
                if (!same) differing++;
                diff.setRGB(x, y, same ? (expected.getRGB(x, y) >> 2 & 0x3f3f3f) + 0xc0c0c0 : 0xff0000);
            }
        }
        return new Comparison(differing, width * height, diff);
    }

    private static boolean close(int a, int b) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs((a >> shift & 255) - (b >> shift & 255)) > CHANNEL_TOLERANCE) return false;
        }
        return true;
    }
}
