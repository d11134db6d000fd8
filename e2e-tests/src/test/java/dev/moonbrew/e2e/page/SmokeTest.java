package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.Until;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both bundles start a game, run its Lua and draw it. */
@ExtendWith(Moonbrew.class)
class SmokeTest {
    @ParameterizedTest
    @ValueSource(strings = {"js", "wasm"})
    void aGameStepsAndDraws(String target, Games games) {
        GameDriver game = games.start(Fixtures.walker(), StartOptions.defaults().wasm(target.equals("wasm")));
        assertEquals(0xffff0000, game.screenshot().getRGB(80, 60));

        game.hold("right").runUntil(100, Until.event("arrived"));

        assertEquals(50, game.actor("hero").number("ai", "ticks"));
        assertEquals(0.5, game.actor("hero").x());
        BufferedImage picture = game.screenshot();
        assertEquals(0xff0000ff, picture.getRGB(80, 60));
        assertEquals(0xffff0000, picture.getRGB(130, 60));
    }

    @ParameterizedTest
    @ValueSource(strings = {"js", "wasm"})
    void aLiveGameTakesRealKeys(String target, Games games) {
        GameDriver game = games.start(
                Fixtures.walker(), StartOptions.defaults().live(true).wasm(target.equals("wasm")));
        game.page().evaluate("Moonbrew.games[0].on('arrived', () => window.arrived = true) && 0");

        game.page().keyboard().down("ArrowRight");

        game.page().waitForFunction("window.arrived");
        game.pause();
        assertTrue(game.actor("hero").x() >= 0.5);
        assertEquals(0x0000ff, Fixtures.centre(game.page().locator("canvas")));
    }
}
