package dev.moonbrew.e2e.sprites;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.host.GameFolder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The images of a game as its players get them, on the JVM. */
final class Imported {
    static final int R = 0xFFFF0000;
    static final int G = 0xFF00FF00;
    static final int B = 0xFF0000FF;
    static final int W = 0xFFFFFFFF;

    final GameFiles files = new GameFiles().put("game.config", "{}");
    final Assets assets;
    final StringBuilder warnings = new StringBuilder();

    Imported(GameFolder folder) {
        folder.shipped().forEach(entry -> files.put(entry.path(), entry.read()));
        Game game = GameFactory.withAllFeatures()
                .newGame(files, 0, new Platform() {}, new Log().listen(record -> warnings.append(record.message)));
        assets = Assets.of(game);
    }

    /** With the file as the sprite {@code a}. */
    Imported(Ase file) {
        this(GameFolder.inMemory().put("images/a.aseprite", file.bytes()));
    }

    /** A letter for each of the four colours, a dot where it is clear, and otherwise AARRGGBB. Slashes part the rows. */
    String picture(String name) {
        Bitmap bitmap = assets.requireImage(name).pixels();
        return IntStream.range(0, bitmap.height)
                .mapToObj(y -> IntStream.range(0, bitmap.width)
                        .mapToObj(x -> letter(Integer.rotateRight(bitmap.get(x, y), 8)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    static byte[] png(int width, int... pixels) {
        BufferedImage image = new BufferedImage(width, pixels.length / width, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String letter(int color) {
        return switch (color) {
            case R -> "R";
            case G -> "G";
            case B -> "B";
            case W -> "W";
            case 0 -> ".";
            default -> String.format("%08x", color);
        };
    }
}
