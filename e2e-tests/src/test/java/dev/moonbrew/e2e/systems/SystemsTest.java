package dev.moonbrew.e2e.systems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartFailure;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Systems as whole games meet them. The API itself is in the cases {@code data}, {@code systems} and {@code glm}. */
@ExtendWith(Moonbrew.class)
class SystemsTest {
    private static final String COUNTER = """
            return { { name = "count", params = { step = 1 }, run = function(db, _, params)
              local _, total = db:query("Total")()
              total = total or db:set(db:create(), "Total", { n = 0 })
              total.n = total.n + params.step
              Debug.Log("was " .. total.n)
            end } }""";

    @NoPage
    @Test
    void aBadUnitStopsTheStartAndNamesItsPlace(Games games) {
        assertRefused(games, "\nreturn {", "systems/unit.lua:2:");
        assertRefused(games, "return { name = 'x' }", "systems/unit.lua: unit 'unit' must be an array");
        assertRefused(
                games,
                "local n = 0 return { { name = 'x', run = function() return n end } }",
                "captures the variable 'n'");
        assertRefused(games, "return { { name = 'x', after = { 'x' }, run = print } }", "cycle: x after x");
    }

    @NoPage
    @Test
    void aSavedUnitIsSwappedInAndKeepsItsData(Games games) {
        MemoryGame files = Fixtures.systems(COUNTER);
        GameDriver game = games.start(files).step(2);

        files.put("systems/unit.lua", COUNTER.replace("was", "is").replace("step = 1", "step = 10"));
        game.reload();
        game.step();
        files.put("systems/unit.lua", COUNTER.replace("params = {", "after = { 'absent' }, params = {"));
        assertTrue(game.reload().toString().contains("runs after 'absent'"));

        assertEquals(List.of("was 1", "was 2", "is 12"), game.log().subList(0, 3));
    }

    @Test
    void aForgottenImageThatIsOnScreenKeepsShowing(Games games) {
        GameDriver game = games.start(
                Fixtures.game("Hero = {} function Hero:OnUpdate() image.forget('square') image.clearCache() end"));
        for (int tick = 0; tick < 3; tick++)
            assertEquals(0xffff0000, game.step().screenshot().getRGB(80, 60));
    }

    @NoPage
    @Test
    void mothNightGoesOnFromASaveAsIfItHadNotStopped(Games games) {
        GameDriver game = games.start(Fixtures.ROOT.resolve("static/games/moth-night"));
        game.step(2)
                .tap("return")
                .hold("right")
                .step(120)
                .release()
                .tap("escape")
                .step(2);
        Json paused = night(game);
        long moths = (long) game.actor("game").number("view", "moths");
        assertEquals(paused, night(game.step(30)));

        game.tap("down").step().tap("return").step(2);
        assertEquals(Json.object(), night(game));
        game.tap("return").step();

        assertEquals(paused, night(game));
        assertTrue(moths > 200);
        assertEquals(moths, game.actor("game").number("view", "moths"));
    }

    private static Json night(GameDriver game) {
        return game.send("{\"cmd\": \"observe\", \"game\": true}")
                .require("game")
                .items()
                .get(0)
                .require("value");
    }

    private static void assertRefused(Games games, String source, String expected) {
        String message = assertThrows(StartFailure.class, () -> games.start(Fixtures.systems(source)))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }
}
