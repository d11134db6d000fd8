package dev.moonbrew.e2e;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The smallest test of a game in each style, to copy from, and what a test with no page is refused. */
@NoPage
class NoPageTest {
    @Test
    void aComponentSeesTheKeysThatAreHeld(Games games) {
        GameDriver game = games.start(Fixtures.game("""
                Hero = { steps = 0 }
                function Hero:OnUpdate() if Input.GetKey("right") then self.steps = self.steps + 1 end end"""));

        game.hold("right").step(3).release().step();

        assertEquals(3, game.actor("hero").number("ai", "steps"));
    }

    @Test
    void aKindIsUpdatedInEachTick(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
                kinds.bat = { update = function() Debug.Log("flap") end }
                function game.init() scene.spawn { kind = "bat" } end"""));

        assertEquals(List.of("flap", "flap"), game.step(2).log());
    }

    @Test
    void aSystemRunsInEachTick(Games games) {
        GameDriver game = games.start(Fixtures.systems("""
                return { { name = "drip", run = function() Debug.Log("drop") end } }"""));

        assertEquals(List.of("drop", "drop"), game.step(2).log());
    }

    @Test
    void aLongLineOfAnyCharactersCrossesThePipeWhole(Games games) {
        GameDriver game = games.start(Fixtures.game(
                "Hero = {} function Hero:OnAgentCommand() return #'%s' .. 'é月' end".formatted("月".repeat(100_000))));

        assertEquals("300000é月", game.call("measure").asString());
    }

    @Test
    void whatNeedsABrowserIsRefusedAndTheGameGoesOn(Games games) {
        assumeFalse(StartOptions.defaults().wasm(), "WebAssembly runs in a browser");
        GameDriver game = games.start(Fixtures.walker()).step();

        for (Runnable use : List.<Runnable>of(
                game::page,
                games::newPage,
                () -> games.start(Fixtures.walker(), StartOptions.defaults().live(true)),
                () -> games.start(Fixtures.walker(), StartOptions.defaults().wasm(true)))) {
            assertContains("@NoPage", assertThrows(IllegalStateException.class, use::run));
        }
        assertContains("@NoPage", assertThrows(Throwable.class, game::screenshot));

        assertEquals(2, game.step().frame());
    }
}
