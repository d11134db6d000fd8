package dev.moonbrew.e2e.picture;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.Games;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/**
 * A small game from a file in {@code lua-js-bridge/src/test/lua/pictures}. {@code --- title} begins a case, whose
 * Lua either defines {@code test} or is its body; that runs across ticks with the helpers of {@code harness.lua}.
 * {@code --: path} begins a file of the game, or of every game if it stands before the first case. {@code --: log}
 * lists texts that the warnings and errors must hold, and there may be no others.
 */
record Case(String title, MemoryGame files, List<String> logged, boolean checksPixels) {
    static final Path ROOT = Path.of(System.getProperty("moonbrew.root"));

    private static final Map<Character, Integer> PALETTE = Map.of(
            'R',
            0xffff0000,
            'G',
            0xff00ff00,
            'B',
            0xff0000ff,
            'Y',
            0xffffff00,
            'W',
            0xffffffff,
            'K',
            0xff000000,
            '.',
            0);

    static List<Case> readAll(String topic) {
        String[] cases = text(topic + ".cases").split("(?m)^--- ");
        return Arrays.stream(cases).skip(1).map(text -> parse(cases[0], text)).toList();
    }

    /** A PNG from a line with the size of a square in pixels, then rows of the palette's letters. */
    static byte[] png(String drawing) {
        String[] lines = drawing.strip().split("\\s+");
        int side = Integer.parseInt(lines[0]);
        BufferedImage image =
                new BufferedImage(lines[1].length() * side, (lines.length - 1) * side, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, PALETTE.get(lines[1 + y / side].charAt(x / side)));
            }
        }
        return encode(image, "png");
    }

    static byte[] encode(BufferedImage image, String format) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(image, format, bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a game in an element of that size, in a page whose frames come only when a test asks for them. */
    static Page openStage(Host host, Games games, GameFolder game, int width, int height) {
        Page page = host.open(games.newPage(), game, """
                <script>%s</script><div id=a style='width:%dpx;height:%dpx'></div>
                <script src=moonbrew.js></script><script>Moonbrew.start('#a', {game: 'game/', target: '%s'})</script>""".formatted(Host.HAND_CRANKED, width, height, Host.TARGET));
        page.waitForFunction(
                "window.Moonbrew?.games[0]", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
        return page;
    }

    /** A file of the checkout. */
    static byte[] bytes(String path) {
        try {
            return Files.readAllBytes(ROOT.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Case parse(String shared, String text) {
        String[] own = text.split("(?m)^--: ");
        String lua = "-- " + own[0];
        MemoryGame files = GameFolder.inMemory()
                .put("harness.lua", text("harness.lua"))
                .put(
                        "main.lua",
                        "dofile('harness.lua') "
                                + (lua.contains("function test()") ? lua : "function test() " + lua + "\nend"))
                .put("fonts/pixel.ttf", bytes("static/games/bunnymark/fonts/pixel.ttf"));
        List<String> sections =
                new ArrayList<>(Arrays.stream(shared.split("(?m)^--: ")).skip(1).toList());
        sections.addAll(Arrays.asList(own).subList(1, own.length));
        List<String> logged = new ArrayList<>();
        for (String section : sections) {
            String[] parts = section.split("\n", 2);
            if (parts[0].equals("log")) {
                logged.addAll(parts[1].strip().lines().toList());
            } else if (parts[0].endsWith(".png")) {
                files.put(parts[0], png(parts[1]));
            } else {
                files.put(parts[0], parts[1]);
            }
        }
        return new Case(text.lines().findFirst().orElseThrow(), files, logged, text.contains("pixels"));
    }

    private static String text(String name) {
        return new String(bytes("lua-js-bridge/src/test/lua/pictures/" + name), StandardCharsets.UTF_8);
    }
}
