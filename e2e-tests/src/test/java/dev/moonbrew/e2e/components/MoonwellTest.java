package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Guide;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.BrowserKind;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.Suite;
import dev.moonbrew.testkit.suite.TestFile;
import dev.moonbrew.testkit.suite.TestResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The platformer: how it handles, its menus and saves, and its whole play in every browser. */
class MoonwellTest {
    private static final Path GAME = Fixtures.ROOT.resolve("static/games/moonwell");

    private static Json step(GameDriver game, String input, int ticks) {
        Json reply = game.send(("{'cmd':'step','ui':true,'frames':" + ticks + "," + input + "}").replace('\'', '"'));
        assertTrue(reply.require("ok").asBoolean(), reply::toString);
        return reply;
    }

    /** On the flat start of the second level, with a chasm from x = 9 to 21. */
    private static GameDriver onTheRidge(Games games) {
        GameDriver game = games.start(GAME);
        game.send("{\"cmd\": \"reset\", \"scene\": \"ridge\"}");
        return game.step(10);
    }

    /** The tests of the examples play it in Chromium. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CHROMIUM")
    void theReplayFromTitleToEndingPassesInEveryBrowserOnBothTargets(BrowserKind kind, @TempDir Path out) {
        GameFolder game = GameFolder.open(GAME);
        TestFile replay = TestFile.find(game).stream()
                .filter(test -> test.name().equals("title-to-ending"))
                .findFirst()
                .orElseThrow();
        try (GameBrowser browser = GameBrowser.launch(kind)) {
            for (boolean wasm : List.of(false, true)) {
                TestResult result =
                        new Suite(game, StartOptions.defaults().wasm(wasm), out, false).run(replay, browser);
                assertFalse(result.failed(), result::text);
            }
        }
    }

    @NoPage
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
    'keys':['space']                     | 'keys':[]                            | 'keys':['right','space']
    'gamepads':[{'buttons':['a']}]       | 'gamepads':[{}]                      | 'gamepads':[{'axes':{'left_x':1},'buttons':['a']}]
    'touches':[{'id':1,'x':192,'y':114}] | 'touches':[]                         | 'touches':[{'id':2,'x':90,'y':180},{'id':3,'x':340,'y':180}]
    """)
    void eachControllerStartsRunsAndJumps(String choose, String rest, String leap, Games games) {
        GameDriver game = games.start(GAME).step(2);
        step(game, choose, 1);
        step(game, rest, 40);
        assertEquals("dewfield", game.scene());

        step(game, leap.replace("'x':90", "'x':60"), 1);
        step(game, leap, 15);
        assertTrue(game.actor("hero").x() > 3.5 && game.actor("hero").y() < 8, game::state);
    }

    @NoPage
    @Test
    void aTapJumpsLowerThanAHold(Games games) {
        assertEquals(
                9.1,
                onTheRidge(games)
                        .hold("space")
                        .step(4)
                        .release()
                        .step(8)
                        .actor("hero")
                        .y(),
                0.3);
        assertEquals(7.3, onTheRidge(games).hold("space").step(21).actor("hero").y(), 0.1);
    }

    @NoPage
    @ParameterizedTest
    @CsvSource({"4, true", "9, false"})
    void aLateJumpCountsForATenthOfASecond(int late, boolean jumps, Games games) {
        GameDriver game = onTheRidge(games)
                .set("hero", "1", "x", 18.5)
                .step(late)
                .hold("space")
                .step(2);

        assertEquals(jumps, game.actor("hero").number("body", "vy") < 0);
    }

    @NoPage
    @ParameterizedTest
    @CsvSource({"14, true", "2, false"})
    void anEarlyJumpIsKeptUntilTheLanding(int falling, boolean jumps, Games games) {
        GameDriver game = onTheRidge(games)
                .hold("space")
                .step(21 + falling)
                .release()
                .step()
                .hold("space")
                .step(24 - falling);

        assertEquals(jumps, game.actor("hero").number("body", "vy") < 0);
    }

    @NoPage
    @Test
    void theLevelAndTheOptionsAreKeptForTheNextVisit(Games games) {
        GameDriver game = onTheRidge(games).tap("escape").step(2);
        step(game, "'click':'Options'", 2);
        step(game, "'widgets':[{'do':'set','key':'Music','value':0.2}]", 2);
        step(game, "'click':'Jump'", 2);
        step(game, "'taps':['k']", 2);
        step(game, "'click':'Back'", 2);

        GameDriver later =
                games.start(GAME, StartOptions.defaults().saves(game.saves())).step(2);
        Fixtures.assertContains("\"label\":\"Music\",\"value\":0.2", step(later, "'click':'Options'", 2));
        step(later, "'click':'Back'", 2);
        step(later, "'click':'Continue'", 40);
        assertEquals("ridge", later.scene());
        assertTrue(later.hold("k").step(5).actor("hero").number("body", "vy") < 0);
    }

    @ExtendWith(Moonbrew.class)
    @Test
    void theReadmesPicture(Games games) {
        GameDriver game = games.start(GAME);
        game.send("{\"cmd\": \"reset\", \"scene\": \"cave\"}");
        game.set("hero", "1", "x", 39.5)
                .set("hero", "1", "y", 6)
                .step(190)
                .hold("right", "space")
                .step(14);

        Guide.assertLooksLike("moonwell.png", game, 768, 432);
    }
}
