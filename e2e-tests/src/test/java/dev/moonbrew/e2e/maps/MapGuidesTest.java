package dev.moonbrew.e2e.maps;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.tools.Guide;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The guides' examples play, and look like their pictures. */
@ExtendWith(Moonbrew.class)
class MapGuidesTest {
    private static MemoryGame guide(String page, String map) {
        return Guide.game(page).put("maps/" + map, Guide.file(map));
    }

    @Test
    void tiled(Games games) {
        GameDriver game = games.start(guide("tiled", "cave.tmx")).hold("right").step(100);

        assertEquals(2.5, game.actor("hero").y(), 0.01);
        Guide.assertLooksLike("tiled.png", game, 640, 240);
        assertEquals(4.5, game.step(90).actor("hero").y(), 0.01);
    }

    @Test
    void ldtk(Games games) {
        GameDriver game = games.start(guide("ldtk", "world.ldtk")).step(120);

        assertEquals(List.of("worth 5"), game.log());
        assertEquals(4.5, game.actor("Hero").y(), 0.01);
        Guide.assertLooksLike("ldtk.png", game, 640, 240);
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
