package dev.moonbrew.e2e.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small games for the tests of the page and the commands. */
public final class Fixtures {
    public static final Path ROOT = Path.of(System.getProperty("moonbrew.root"));

    private Fixtures() {}

    /** A 160x120 blue game whose one actor, "hero", has a red square and the component {@code ai}, of type Hero. */
    public static MemoryGame game(String hero) {
        return GameFolder.inMemory()
                .put(
                        "game.config",
                        "{\"game_title\": \"Fixture\", \"initial_scene\": \"main\", \"save_namespace\": \"fixture\"}")
                .put("rendering.config", """
                        {"x_resolution": 160, "y_resolution": 120, "clear_color_r": 0, "clear_color_g": 0, "clear_color_b": 255}""")
                .put("scenes/main.scene", """
                        {"actors": [{"name": "hero", "components": {"ai": {"type": "Hero"}, "t": {"type": "Transform"},
                          "s": {"type": "SpriteRenderer", "sprite": "square"}}}]}""")
                .put("images/square.png", square(0xffff0000))
                .put("component_types/Hero.lua", hero);
    }

    /** A game of kinds with an empty scene, whose script is {@code main.lua}. */
    public static MemoryGame kinds(String main) {
        return GameFolder.inMemory()
                .put("veduta.json", "{\"name\": \"test\", \"script\": \"main.lua\"}")
                .put("assets/scenes/main.vscene", "{\"camera\": {\"position\": [0, 0, 9], \"look_at\": [0, 0, 0]}}")
                .put("main.lua", main);
    }

    /** A game of systems with no scene, whose one unit is {@code systems/unit.lua}. */
    public static MemoryGame systems(String unit) {
        return GameFolder.inMemory().put("game.config", "{}").put("systems/unit.lua", unit);
    }

    /** Walks right while "right" is held, counts ticks and presses of space, and publishes "arrived" at x = 0.5. */
    public static MemoryGame walker() {
        return game(WALKER);
    }

    public static final String WALKER = """
            Hero = { ticks = 0, steps = 0, jumps = 0, roll = 0 }
            function Hero:OnUpdate()
              self.ticks = self.ticks + 1
              if Input.GetKey("right") then
                self.steps = self.steps + 1
                self.actor:GetComponent("Transform").x = self.steps / 100
                if self.steps == 50 then Event.Publish("arrived", { ticks = self.ticks }) end
              end
              if Input.GetKeyDown("space") then
                self.jumps = self.jumps + 1
                self.roll = math.random(1000000)
              end
            end
            """;

    /** Steps with the clock a hundred times too fast, so that the five seconds of the tick limit pass quickly. */
    public static Json stepOnAFastClock(GameDriver game) {
        game.execute("const now = performance.now.bind(performance); performance.now = () => now() * 100");
        try {
            return game.send("{\"cmd\": \"step\"}");
        } finally {
            game.execute("delete performance.now");
        }
    }

    public static byte[] square(int argb) {
        BufferedImage image = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 400; i++) image.setRGB(i % 20, i / 20, argb);
        return Pictures.png(image);
    }

    /** Seconds of a steady level, as 8 kHz PCM. */
    public static byte[] wav(double seconds) {
        int samples = (int) (seconds * 8000);
        ByteBuffer wav = ByteBuffer.allocate(44 + samples).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(UTF_8))
                .putInt(36 + samples)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        wav.putInt(8000)
                .putInt(8000)
                .putShort((short) 1)
                .putShort((short) 8)
                .put("data".getBytes(UTF_8))
                .putInt(samples);
        while (wav.hasRemaining()) wav.put((byte) 160);
        return wav.array();
    }

    public static Path write(GameFolder game, Path folder) {
        game.scan().forEach((path, entry) -> Disk.write(folder.resolve(path), entry.read()));
        return folder;
    }

    /** The game as a zip with every name behind a prefix. */
    public static byte[] zip(GameFolder game, String prefix) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        game.scan().forEach((path, entry) -> files.put(prefix + path, entry.read()));
        return zip(files, UTF_8);
    }

    public static byte[] zip(Map<String, byte[]> files, Charset names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The colour at the centre of what a person sees of an element, as 0xRRGGBB. */
    public static int centre(Locator element) {
        BufferedImage image = Pictures.read("element", element.screenshot());
        return image.getRGB(image.getWidth() / 2, image.getHeight() / 2) & 0xffffff;
    }

    public static int gzipped(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.size();
    }

    public static Json json(String text) {
        return JsonReader.read("", text.replace('\'', '"'));
    }

    public static void assertContains(String part, Object text) {
        assertTrue(String.valueOf(text).contains(part), () -> "expected to find <" + part + "> in <" + text + ">");
    }
}
