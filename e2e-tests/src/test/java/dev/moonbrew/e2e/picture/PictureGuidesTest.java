package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Guide;
import dev.moonbrew.e2e.tools.ToolPictures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The guides to picture and sound. Each adds to the level of the guide to Tiled. */
@ExtendWith(Moonbrew.class)
class PictureGuidesTest {
    private static MemoryGame guide(String page) {
        return Guide.game("tiled", page).put("maps/cave.tmx", Guide.file("cave.tmx"));
    }

    @Test
    void shapes(Games games) {
        Guide.assertLooksLike("shapes.png", games.start(Guide.game("shapes")).step(), 640, 240);
    }

    @Test
    void light(Games games) {
        Guide.assertLooksLike(
                "light.png", games.start(guide("light")).hold("right").step(40), 640, 240);
    }

    @Test
    void shaders(Games games) {
        Guide.assertLooksLike(
                "shaders.png",
                games.start(guide("shaders")).step(30).hold("space").step(3),
                640,
                240);
    }

    @Test
    void camera(Games games) {
        Guide.assertLooksLike(
                "camera.png", games.start(guide("camera")).hold("right").step(100), 640, 240);
    }

    @NoPage
    @Test
    void sound(Games games) {
        MemoryGame files = guide("sound");
        for (String clip : List.of("theme", "chase", "step")) files.put("audio/" + clip + ".wav", Fixtures.wav(8));
        GameDriver game = games.start(files).step(2);

        Json reply =
                game.send("{\"cmd\": \"step\", \"keys\": [\"space\"], \"events\": [\"audio.play\", \"music.play\"]}");

        Fixtures.assertContains("\"clip\":\"step\"", reply);
        Fixtures.assertContains("\"clip\":\"chase\"", reply);
        assertEquals(List.of(), game.warnings());
    }

    /** The browser's sans-serif face differs between machines, so these pictures are taken and not compared. */
    @Test
    void menusAndDialogue(Games games) {
        keep("options", games.start(Guide.game("menus")).step(2), 640, 480);
        keep("pause", games.start(Guide.game("timing")).step().tap("escape").step(2), 640, 360);
        keep(
                "dialogue",
                games.start(Guide.game("text")
                                .put("images/coin.png", Packed.read("static/templates/sprites/images/star.png"))
                                .put("game.config", "{\"initial_scene\": \"main\"}")
                                .put("rendering.config", "{\"x_resolution\": 320, \"y_resolution\": 86}")
                                .put(
                                        "scenes/main.scene",
                                        "{\"actors\": [{\"components\": {\"talk\": {\"type\": \"Dialogue\"}}}]}"))
                        .step(120),
                640,
                172);
    }

    private static void keep(String name, GameDriver game, int width, int height) {
        BufferedImage shot = game.screenshot(width, height);
        assertNotEquals(shot.getRGB(0, 0), shot.getRGB(width / 2, height / 2), name);
        assertEquals(List.of(), game.warnings());
        ToolPictures.keep(name, () -> Pictures.png(shot));
    }
}
