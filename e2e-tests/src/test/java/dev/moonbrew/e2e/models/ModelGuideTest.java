package dev.moonbrew.e2e.models;

import static dev.moonbrew.e2e.models.Squares.assertSquareAt;
import static dev.moonbrew.e2e.models.Squares.game;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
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
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The keeper and the guides' pictures are made anew by {@code -Dmoonbrew.update}. */
@ExtendWith(Moonbrew.class)
class ModelGuideTest {
    private static final String KEEPER = "static/games/lantern-isle/assets/models/keeper.glb";

    /** The committed file, after writing it if that is asked for. */
    private static byte[] stored(String path, byte[] made) {
        if (System.getProperty("moonbrew.update") != null) Disk.write(Fixtures.ROOT.resolve(path), made);
        return Disk.read(Fixtures.ROOT.resolve(path));
    }

    private static void assertLooksLike(String name, GameDriver game) {
        BufferedImage shot = game.screenshot();
        assertTrue(Pictures.compare(Pictures.read(name, stored("docs/pictures/" + name, Pictures.png(shot))), shot)
                .matches());
        assertEquals(List.of(), game.warnings());
    }

    @NoPage
    @Test
    void theKeeperIsWhatItsScriptMakes() {
        assertArrayEquals(KeeperModel.make(), stored(KEEPER, KeeperModel.make()));
    }

    @Test
    void models(Games games) {
        GameDriver game = games.start(Shell.filesIn("docs/models.md").put("models/keeper.glb", KeeperModel.make()));

        game.step(5).hold("right").step(34);

        assertEquals(
                "walk", game.actor("hero").component("model").require("clip").asString());
        assertLooksLike("models.png", game);
    }

    @Test
    void edges(Games games) {
        assertLooksLike(
                "terrain-edges.png",
                games.start(Shell.filesIn("docs/terrain.md")).step());
    }

    @Test
    void aStoredModelOfVersionOneStillShows(Games games) {
        MemoryGame game = game("'model': 'a', 'clip': 'Up'", "")
                .put(
                        "models/a.glb.rig",
                        Disk.read(Fixtures.ROOT.resolve("e2e-tests/src/test/resources/models/slider-1.glb.rig")));

        assertSquareAt(games.start(game).step().screenshot(), 0, 4);
    }
}
