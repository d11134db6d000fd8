package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adventure by each kind of controller, and its save. Its own scenario plays it to the end by keys. */
@NoPage
class LanternQuestTest {
    private static final Path GAME = Fixtures.ROOT.resolve("static/games/lantern-quest");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'keys':['space'] | 'keys':[] | 'keys':['left']
            'gamepads':[{'buttons':['a']}] | 'gamepads':[{}] | 'gamepads':[{'axes':{'left_x':-1}}]
            'touches':[{'id':1,'x':400,'y':295}] | 'touches':[{'id':2,'x':150,'y':200}] | 'touches':[{'id':2,'x':90,'y':200}]
            """)
    void eachControllerStartsWalksAndSwings(String act, String rest, String left, Games games) {
        GameDriver game = games.start(GAME).step();
        step(game, act, 1);
        step(game, rest, 3);
        assertEquals("meadow", game.scene());

        step(game, left, 30);
        assertEquals(13.5 - 2.4, game.actor("hero").x(), 0.01);
        assertEquals("walk_side", game.actor("hero").string("animation", "current_clip"));
        step(game, act, 1);
        assertTrue(game.actor("hero").number("hero", "swing") > 0);
    }

    @Test
    void aSaveContinuesInTheCaveWithWhatWasFound(Games games) {
        GameDriver game = games.start(GAME).step().tap("space").step(3);
        game.set("hero", "at", "x", 37.5).set("hero", "at", "y", 19.5).step(2);
        game.set("hero", "at", "x", 31.5)
                .set("hero", "at", "y", 4.5)
                .hold("up")
                .step(25)
                .release()
                .step(5);
        assertEquals("cave", game.scene());

        GameDriver later = games.start(GAME, StartOptions.defaults().saves(game.saves()))
                .step()
                .tap("space")
                .step(3);
        assertEquals("cave", later.scene());
        later.hold("down").step(20).release().step(2);
        assertEquals("meadow", later.scene());
        assertEquals(1, later.actors("pickup").size(), "the shard is left, and the key is not back");
    }

    private static void step(GameDriver game, String input, int ticks) {
        Json reply = game.send(("{'cmd':'step','frames':" + ticks + "," + input + "}").replace('\'', '"'));
        assertTrue(reply.require("ok").asBoolean(), reply::toString);
    }
}
