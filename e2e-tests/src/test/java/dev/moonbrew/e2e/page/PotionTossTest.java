package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The physics game in a plain page, played by real keys and a real mouse. Only its animation frames are ours. */
@ExtendWith(Moonbrew.class)
class PotionTossTest {
    private static final Path GAME = Fixtures.ROOT.resolve("static/games/potion-toss");
    private static final Map<String, String> KEYS = Map.of(
            "up",
            "ArrowUp",
            "down",
            "ArrowDown",
            "left",
            "ArrowLeft",
            "right",
            "ArrowRight",
            "space",
            "Space",
            "return",
            "Enter");
    private static final int GOLD = 0xffd95a;

    /** Runs that many ticks, in as few animation frames as the loop allows. */
    private static final String RUN_TICKS =
            "(count) => { for (; count > 0; count -= 5) frame(window.clock += Math.min(count, 5) * 1000 / 60); }";

    private Page page;

    private GameDriver open(Games games, Host host) {
        page = games.newPage(new Browser.NewContextOptions().setViewportSize(960, 540));
        page.addInitScript(Host.HAND_CRANKED);
        MemoryGame files = GameFolder.inMemory();
        GameFolder.open(GAME).shipped().forEach(file -> files.put(file.path(), file.read()));
        // Software GL would take minutes to draw every frame of a whole play.
        String config =
                new String(GameFolder.open(GAME).scan().get("game.config").read(), StandardCharsets.UTF_8);
        files.put("game.config", Fixtures.json(config).put("max_fps", 1).toString());
        host.open(page, files, "<body style='margin:0'>" + Host.SCRIPT_TAG);
        GameDriver game = games.attach(page);
        page.evaluate("document.querySelector('canvas').focus(); frames60(1)");
        return game;
    }

    private void run(int ticks, String... keys) {
        Arrays.stream(keys).forEach(key -> page.keyboard().down(KEYS.get(key)));
        page.evaluate(RUN_TICKS, ticks);
        Arrays.stream(keys).forEach(key -> page.keyboard().up(KEYS.get(key)));
    }

    /** How many pixels of the canvas, as the page shows it, have that colour within a rectangle. */
    private long count(int color, int x, int y, int width, int height) {
        run(120);
        BufferedImage picture = Pictures.read("canvas", page.screenshot());
        return Arrays.stream(picture.getRGB(x, y, width, height, null, 0, width))
                .filter(pixel -> (pixel & 0xffffff) == color)
                .count();
    }

    @Test
    void realKeysPlayItFromTheTitleToTheWin(Games games) throws IOException {
        try (Host host = new Host()) {
            GameDriver game = open(games, host);
            assertEquals("title", game.scene());
            assertTrue(count(GOLD, 230, 160, 500, 100) > 5000, "the title's letters");

            Json plan = JsonReader.read("win", Files.readAllBytes(GAME.resolve("scenarios/win.scenario.json")));
            for (Json step : plan.require("script").items()) {
                List<Json> keys = step.has("keys") ? step.require("keys").items() : List.of();
                run(
                        step.require("frames").asInt(1, 3600),
                        keys.stream().map(Json::asString).toArray(String[]::new));
            }

            assertEquals("victory", game.scene());
            assertTrue(game.actor("victory").number("victory", "score") > 25_000);
            assertTrue(count(GOLD, 390, 190, 70, 65) > 500, "the star of the victory panel");
            assertEquals(List.of(), game.errors());
            assertTrue(page.evaluate("localStorage.getItem('moonbrew/potion-toss/slots/best')")
                    .toString()
                    .contains("score"));
        }
    }

    @Test
    void aDragAimsAndLettingGoTosses(Games games) {
        try (Host host = new Host()) {
            GameDriver game = open(games, host);
            run(2);
            page.mouse().click(480, 362);
            run(5);
            page.mouse().click(480, 362);
            run(30);
            assertEquals("level1", game.scene());
            page.mouse().move(305, 205);
            page.mouse().down();
            run(5);
            assertEquals(45, game.actor("cauldron").number("cauldron", "angle"), 0.5);
            assertEquals(0, game.actors("potion").size());

            page.mouse().up();
            run(20);
            assertTrue(game.actor("potion").x() > -5);
        }
    }
}
