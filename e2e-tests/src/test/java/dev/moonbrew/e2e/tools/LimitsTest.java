package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.cli.Main;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartFailure;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit is refused by name, with the memory of the browser's scripts or of the command capped. */
class LimitsTest {
    private static GameBrowser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void launch() {
        browser = GameBrowser.launch("--js-flags=--max-old-space-size=768");
    }

    @AfterAll
    static void close() {
        browser.close();
    }

    private static String refusal(GameFolder game) {
        try (GameDriver driver = browser.start(game, StartOptions.defaults())) {
            return driver.send("{\"cmd\":\"step\",\"select\":{\"limit\":0}}").toString();
        } catch (StartFailure e) {
            return e.getMessage();
        }
    }

    @Test
    void aMillionEntities() {
        MemoryGame game = Fixtures.game(
                        "Hero = {} function Hero:OnAgentCommand() for _ = 1, 50000 do Actor.Instantiate('Dot') end end")
                .put("actor_templates/Dot.template", "{}");
        try (GameDriver driver = browser.start(game, StartOptions.defaults())) {
            for (int i = 0; i < 19; i++) driver.call("more");
            assertContains(
                    "limit of 1,000,000 entities",
                    driver.send("{\"cmd\":\"call\",\"name\":\"more\"}").get("error"));
        }
    }

    @Test
    void theSizeAndDepthOfAFile() {
        assertContains("8 MiB", refusal(Fixtures.game("Hero = {} --" + "x".repeat(8 << 20))));
        assertContains(
                "8 MiB", refusal(Fixtures.game("Hero = {} require('big')").put("big.lua", "--" + "x".repeat(8 << 20))));
        assertContains(
                "8 MiB",
                refusal(GameFolder.inMemory()
                        .put("game.config", "{\"script\": \"big.lua\"}")
                        .put("big.lua", "--" + "x".repeat(8 << 20))));
        assertContains("128", refusal(Fixtures.walker().put("scenes/main.scene", "[".repeat(100_000))));
        assertContains("limit", refusal(Fixtures.game("Hero = " + "{".repeat(100_000))));
        Fixtures.write(Fixtures.walker().put("scenes/main.scene", " ".repeat(64 << 20) + "{}"), folder);
        assertContains("64 MiB", export(folder));
    }

    @Test
    void theSideOfAnImage() {
        byte[] wide = Pictures.png(new BufferedImage(8193, 1, BufferedImage.TYPE_INT_ARGB));
        assertContains(
                "the limit for a side is 8192",
                refusal(Fixtures.game("Hero = {} function Hero:OnStart() Image.GetSize('wide') end")
                        .put("images/wide.png", wide)));
    }

    @Test
    void theFilesAndBytesOfAGame() {
        Map<String, byte[]> many = new HashMap<>();
        for (int i = 0; i <= 20_000; i++) many.put(i + ".txt", new byte[0]);
        byte[] bomb = Fixtures.zip(Map.of("game.config", new byte[1]), UTF_8);
        // The directory's entry, before the 22 bytes that end a zip, now declares 2 GB.
        ByteBuffer.wrap(bomb)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(bomb.length - 22 - "game.config".length() - 46 + 24, 2_000_000_000);

        Map.of("20,000 files", Fixtures.zip(many, UTF_8), "1 GiB", bomb).forEach((limit, zip) -> {
            assertContains(limit, export(Disk.write(folder.resolve("game.zip"), zip)));
            assertContains(
                    limit,
                    browser.sharedPage("js")
                            .evaluate(
                                    "zip => Moonbrew.start(document.createElement('div'), { game: new Blob([Uint8Array.from(atob(zip), (c) => c.charCodeAt(0))]) }).catch((error) => error.message)",
                                    Base64.getEncoder().encodeToString(zip)));
        });
    }

    private String export(Path game) {
        return Shell.run(
                1,
                folder,
                "",
                Shell.JAVA,
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "export",
                game,
                "site");
    }
}
