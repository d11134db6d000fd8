package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import org.junit.jupiter.api.Test;

/** The limit holds where the time goes to the engine and not to Lua. Each case takes the whole limit. */
@NoPage
class TickLimitTest {
    private static String stop(Games games, String script) {
        return games.start(Fixtures.kinds(script))
                .withoutReplay()
                .send("{\"cmd\": \"step\", \"frames\": 600}")
                .require("error")
                .asString();
    }

    @Test
    void inPhysics(Games games) {
        String error = stop(
                games,
                "function game.init() for _ = 1, 1500 do scene.spawn {}.actor:AddComponent('Rigidbody') end end");
        assertTrue(
                error.matches("physics, with \\d+ contacts among 1500 bodies .* ran past the tick limit of 5 s"),
                error);
    }

    @Test
    void inALoopOfSlowCalls(Games games) {
        assertEquals("main.lua:4: the script ran past the tick limit of 5 s", stop(games, """
    function game.init() for _ = 1, 50000 do scene.spawn {} end end
    function game.update()
      for _ = 1, 1e6 do end
      while true do scene.entities() end
    end"""));
    }
}
