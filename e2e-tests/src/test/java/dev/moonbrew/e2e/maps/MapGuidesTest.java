package dev.moonbrew.e2e.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Shell;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The guides' examples play, and look like their pictures, which {@code -Dmoonbrew.update} takes anew. */
@ExtendWith(Moonbrew.class)
class MapGuidesTest {
    private static final Path IMAGES = Fixtures.ROOT.resolve("docs/pictures");

    private static MemoryGame guide(String page, String map) {
        MemoryGame game = Shell.filesIn("docs/" + page + ".md").put("maps/" + map, Disk.read(IMAGES.resolve(map)));
        for (String image : List.of("tiles.png", "hero.png"))
            game.put("images/" + image, Disk.read(IMAGES.resolve(image)));
        return game;
    }

    private static void assertLooksLike(String name, GameDriver game) {
        BufferedImage shot = game.screenshot(640, 240);
        if (System.getProperty("moonbrew.update") != null) Disk.write(IMAGES.resolve(name), Pictures.png(shot));
        assertTrue(Pictures.compare(Pictures.read(name, Disk.read(IMAGES.resolve(name))), shot)
                .matches());
        assertEquals(List.of(), game.warnings());
    }

    @Test
    void tiled(Games games) {
        GameDriver game = games.start(guide("tiled", "cave.tmx")).hold("right").step(100);

        assertEquals(2.5, game.actor("hero").y(), 0.01);
        assertLooksLike("tiled.png", game);
        assertEquals(4.5, game.step(90).actor("hero").y(), 0.01);
    }

    @Test
    void ldtk(Games games) {
        GameDriver game = games.start(guide("ldtk", "world.ldtk")).step(120);

        assertEquals(List.of("worth 5"), game.log());
        assertEquals(4.5, game.actor("Hero").y(), 0.01);
        assertLooksLike("ldtk.png", game);
    }

    @NoPage
    @Test
    void versionTwoByHand(Games games) {
        GameDriver game = games.start(
                guide("maps", "cave.tmx")
                        .put("game.config", "{\"initial_scene\": \"main\", \"pixels_per_unit\": 8}")
                        .put(
                                "scenes/main.scene",
                                Maps.quoted(
                                        "{'actors': [{'components': {'m': {'type': 'Tilemap', 'map_resource': 'ramp'}}}]}"))
                        .put(
                                "systems/ray.lua",
                                "return {{ name = 'ray', run = function() Debug.Log(Physics.Raycast(Vector2(0.5, -1), Vector2(0, 1), 4).point.y) end }}"));

        assertEquals(0.5, Double.parseDouble(game.step().log().get(0)), 1e-4);
    }
}
