package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Guide;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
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
}
