package dev.moonbrew.e2e.sprites;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.sprites.Imported.B;
import static dev.moonbrew.e2e.sprites.Imported.G;
import static dev.moonbrew.e2e.sprites.Imported.R;
import static dev.moonbrew.e2e.sprites.Imported.W;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Guide;
import dev.moonbrew.e2e.tools.Shell;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Moonbrew.class)
class SpritesInGamesTest {
    private static final String HERO = "images/hero.aseprite";
    private static final String SCRIPT = """
            Hero = { ticks = 0 }
            function Hero:OnUpdate() self.ticks = self.ticks + 1 end
            function Hero:OnAnimationEvent(e) Debug.Log(self.ticks .. " " .. e.type .. e.frame .. e.marker) end
            function Hero:OnAgentCommand(name, args)
              local sprite = self.actor:GetComponent("SpriteRenderer")
              if name == "data" then return { sprite:GetUserData(), sprite:GetUserData("walk") } end
              return sprite:GetSlice(name) or "absent"
            end""";

    @TempDir
    Path folder;

    private static MemoryGame game(Ase hero, String clip) {
        return Fixtures.game(SCRIPT).put(HERO, hero.bytes()).put("scenes/main.scene", """
                {"actors": [{"name": "hero", "components": {"ai": {"type": "Hero"}, "t": {"type": "Transform"},
                  "a": {"type": "SpriteAnimation", "clip": "%s"}, "s": {"type": "SpriteRenderer", "sprite": "hero"}}}]}""".formatted(clip));
    }

    private static Ase filled(int color, String tag) {
        int[] pixels = new int[64];
        Arrays.fill(pixels, color);
        return new Ase(8, 8, 32)
                .layer()
                .tags(new Ase.Tag(tag, 0, 1, 0, 0))
                .cel(0, 0, 0, 8, pixels)
                .frame(100)
                .link(0, 0, 0);
    }

    @NoPage
    @Test
    void durationsCarryOverAndNoEventIsSkipped(Games games) {
        Ase hero = new Ase(1, 1, 32)
                .layer()
                .layer(0, 0, 0, 0, 255)
                .tags(new Ase.Tag("walk", 1, 3, 0, 2))
                .frame(110)
                .frame(2)
                .dot(0, 255, 0, R)
                .userText("a")
                .dot(1, 255, 0, R)
                .userText("b")
                .frame(110);
        // The frames begin at 0, 110, 112, 222, 332 and 334 ms, and it ends at 444. Events come before a tick's update.
        assertEquals(
                List.of(
                        "0 frame1",
                        "6 frame2a",
                        "6 frame2b",
                        "6 frame3",
                        "13 frame4",
                        "19 frame5a",
                        "19 frame5b",
                        "20 frame6",
                        "26 completed6"),
                games.start(game(hero, "walk")).step(40).log());
    }

    @NoPage
    @Test
    void aSpriteWithoutTagsPlaysByItselfAndAnotherSpriteTakesOverAClip(Games games) {
        GameDriver game = games.start(game(new Ase(1, 1, 32).frame(100), "")
                        .put("images/other.aseprite", filled(R, "walk").bytes()))
                .step(7);
        assertEquals(2, game.actor("hero").number("a", "frame"));
        assertEquals(1, game.actor("hero").number("a", "elapsed_ticks"));
        assertEquals(2, game.set("hero", "s", "sprite", "other").actor("hero").number("a", "frame"));
        assertEquals(0, game.set("hero", "s", "sprite", "square").actor("hero").number("a", "frame"));
    }

    @NoPage
    @Test
    void aSliceFollowsTheFrameAndTheMirror(Games games) {
        Ase hero = new Ase(8, 8, 32)
                .palette(R)
                .userText("mine")
                .tags(new Ase.Tag("walk", 0, 1, 0, 0))
                .userText("slow")
                .slice("hand", 1, 6, 0, 2, 4, 2, 1)
                .chunk(
                        0x2020,
                        new Ase.Out()
                                .put(4, 4, 0, 1, 0, 1)
                                .text("damage")
                                .put(2, 6)
                                .put(4, 3))
                .frame(100);
        GameDriver game = games.start(
                        game(hero, "walk").put("game.config", "{\"initial_scene\": \"main\", \"pixels_per_unit\": 4}"))
                .step();
        assertEquals(Json.of("absent"), game.call("hand"));
        Json slice = game.step(6).call("hand");
        assertEquals(List.of(6.0, 0.0, 2.0, 4.0, 2.0, 1.0), box(slice));
        assertEquals(List.of(0.75, -0.5, 0.5, 1.0, 1.0, -0.75), box(slice.require("units")));
        assertEquals(3, slice.require("properties").require("damage").asLong());
        assertEquals(
                List.of(-1.5, -0.5, 1.0, 1.0, -2.0, -0.75),
                box(game.set("hero", "s", "scale_x", -2).call("hand").require("units")));
        assertEquals(Fixtures.json("[{'text':'mine'},{'text':'slow'}]"), game.call("data"));
    }

    private static List<Double> box(Json slice) {
        return Stream.of("x", "y", "w", "h", "pivot_x", "pivot_y")
                .map(key -> slice.require(key).asDouble())
                .toList();
    }

    @Test
    void theGuidesExamplePlaysAndLooksLikeItsPicture(Games games) {
        GameDriver game = games.start(Shell.filesIn("docs/aseprite.md")
                .put("images/slime.aseprite", Disk.read(Fixtures.ROOT.resolve("docs/pictures/slime.aseprite"))));

        game.step(3).tap("space").step(10);

        assertEquals(List.of("reaches 0.75"), game.log());
        Guide.assertLooksLike("aseprite.png", game, 576, 144);
        assertEquals(
                "idle",
                game.step(30)
                        .actor("slime")
                        .component("animation")
                        .require("current_clip")
                        .asString());
    }

    @Test
    void anAtlasFrameIsDrawnAboutItsPivotInTheGamesUnits(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = {} function Hero:OnUpdate() Image.DrawUI('things#a', 0, 0) end")
                        .put("game.config", "{\"initial_scene\": \"main\", \"pixels_per_unit\": 10}")
                        .put("images/things.png", Imported.png(1, R, G))
                        .put(
                                "images/things.json",
                                "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 1}, \"rotated\": true, \"pivot\": {\"x\": 0, \"y\": 1}}}}"));
        BufferedImage shot = game.set("hero", "s", "sprite", "things#a")
                .set("hero", "t", "x", 2)
                .step()
                .screenshot();
        assertArrayEquals(new int[] {R, G, B}, shot.getRGB(0, 0, 3, 1, null, 0, 3));
        assertArrayEquals(new int[] {B, R, G, B}, shot.getRGB(99, 59, 4, 1, null, 0, 4));
        assertArrayEquals(
                new int[] {G, R, B, B},
                game.set("hero", "s", "scale_x", -1).step().screenshot().getRGB(98, 59, 4, 1, null, 0, 4));
    }

    @Test
    void aSavedSpriteIsSwappedInAndTheLastGoodOneStays(Games games) {
        Fixtures.write(game(filled(R, "walk"), "walk"), folder);
        Server server =
                DevServer.start(0, GameFolder.open(folder), new PlayerPage("t", false, false, false), line -> {});
        try {
            Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(320, 240));
            page.navigate(server.url());
            GameDriver game = games.attach(page).set("hero", "t", "x", 0.01);

            Disk.write(folder.resolve(HERO), filled(G, "walk").bytes());
            page.waitForCondition(() -> game.screenshot().getRGB(80, 60) == G);
            Disk.write(folder.resolve(HERO), Arrays.copyOf(filled(W, "walk").bytes(), 150));
            assertContains("is cut short", page.innerText("[role=alert]"));
            assertEquals(G, game.screenshot().getRGB(80, 60));
            Disk.write(folder.resolve(HERO), filled(W, "walk").bytes());
            page.waitForCondition(() -> game.screenshot().getRGB(80, 60) == W
                    && page.locator("[role=alert]").count() == 0);
            assertTrue(game.actor("hero").component("a").require("playing").asBoolean());

            game.set("hero", "s", "sprite", "square");
            Disk.write(folder.resolve("images/square.png"), Arrays.copyOf(Fixtures.square(G), 50));
            assertContains("images/square.png cannot be used: the file is cut short", page.innerText("[role=alert]"));
            assertEquals(R, game.screenshot().getRGB(80, 60));
            assertEquals(0.01, game.actor("hero").number("t", "x"), 1e-6);
        } finally {
            server.close();
        }
    }
}
