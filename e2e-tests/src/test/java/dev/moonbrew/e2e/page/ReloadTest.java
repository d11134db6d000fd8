package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.page.Fixtures.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hot reload and the protocol's reload commands, which share their code. */
@ExtendWith(Moonbrew.class)
class ReloadTest {
    private static final String HERO = "component_types/Hero.lua";
    private static final String RELOAD = "{\"cmd\":\"reload_scripts\",\"types\":[\"Hero\"]}";
    private static final String COUNTER = """
            local calls = 0
            Total = 0
            Hero = { n = 0 }
            function Hero:OnStart() Debug.Log("start") Event.Subscribe("ping", self, self.OnPing) end
            function Hero:OnPing() Debug.Log("ping 1") end
            function Hero:OnUpdate() self.n = self.n + 1 calls = calls + 1 self.calls = calls Total = Total + 1 self.total = Total end
            """;

    @NoPage
    @Test
    void instancesKeepTheirDataAndGainDefaultsAndMethods(Games games) {
        MemoryGame files = Fixtures.game(COUNTER);
        GameDriver game = games.start(files).step(5);
        files.put(
                HERO,
                COUNTER.replace("n = 0 }", "n = 100, fresh = {1, 2} }")
                                .replace("self.n + 1", "self.n + 10")
                                .replace("ping 1", "ping 2")
                        + "function Hero:OnLateUpdate() self.late = true end");

        assertEquals(
                json("{'types':['Hero'],'instances_updated':1,'diagnostics':[]}"),
                game.send(RELOAD).get("reload"));
        game.publish("ping", null).step();

        assertEquals(
                json("{'calls':1,'enabled':true,'fresh':[1,2],'late':true,'n':15,'total':6}"),
                game.actor("hero").component("ai"));
        assertEquals(List.of("start", "ping 2"), game.log());
        assertEquals(
                json("'checkpoint_unavailable'"),
                game.send("{\"cmd\":\"checkpoint\"}").get("code"));
    }

    @NoPage
    @Test
    void aRemovedMethodEndsItsCallbackAndItsSubscription(Games games) {
        MemoryGame files = Fixtures.game(COUNTER);
        GameDriver game = games.start(files).step(2);
        files.put(HERO, "Hero = { n = 0 }");

        assertEquals(json("true"), game.send(RELOAD).get("ok"));
        game.publish("ping", null).step(3);

        assertEquals(2, game.actor("hero").number("ai", "n"));
        assertEquals(List.of("start"), game.log());
    }

    @NoPage
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Hero = {\\nn = = 1 }                               | load     | 2 | unexpected symbol
            Hero = {} error('boom')                            | load     | 1 | boom
            Other = {}                                         | load     | 0 | must define a global table
            Hero = {} while true do end                        | load     | 1 | does not finish
            Hero = {} Actor.Destroy(Actor.Find('hero'))        | validate | 1 | uses Actor.Find
            Hero = { n = math.random(5) }                      | validate | 1 | uses math.random
            Hero = {} pcall(Application.Quit)                  | validate | 1 | uses pcall
            Hero = setmetatable({}, { __index = {} })          | validate | 0 | inherits
            """)
    void aRefusedFileLeavesTheOldCodeRunning(String source, String stage, int line, String words, Games games) {
        MemoryGame files = Fixtures.game(COUNTER);
        GameDriver game = games.start(files).step(2);
        files.put(HERO, source.replace("\\n", "\n"));

        Json reply = game.send(RELOAD);

        assertEquals(json("'script_reload_failed'"), reply.get("code"));
        Json diagnostic = reply.require("diagnostics").items().get(0);
        assertEquals(
                List.of("Hero", HERO, stage),
                Stream.of("type", "resource", "stage")
                        .map(key -> diagnostic.require(key).asString())
                        .toList());
        assertEquals(Json.of(line), diagnostic.get("line"));
        assertContains(words, diagnostic.get("message"));
        assertEquals(3, game.step().actor("hero").number("ai", "n"));
    }

    @NoPage
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Event.Subscribe('e', self, function() end) | anonymous
            self.deep = { later = function() end }     | instance's data
            """)
    void codeThatWouldStayOldRestartsTheGameAndSaysWhy(String statement, String words, Games games) {
        String source = "Hero = {} function Hero:OnStart() " + statement + " end";
        MemoryGame files = Fixtures.game(source);
        GameDriver game = games.start(files).step(2);
        files.put(HERO, source + " -- edited");

        assertContains(words, game.send(RELOAD).get("error"));
        Json result = game.reload();

        assertEquals(json("'restarted'"), result.get("outcome"));
        assertContains(words, result.get("message"));
        assertEquals(0, game.frame());
    }

    @NoPage
    @Test
    void typesAreSwappedTogetherOrNotAtAll(Games games) {
        MemoryGame files = Fixtures.game(COUNTER).put("component_types/Other.lua", "Other = {}");
        GameDriver game = games.start(files).step();
        files.put(HERO, COUNTER.replace("self.n + 1", "self.n + 10")).put("component_types/Other.lua", "Other = nil");

        assertEquals(
                json("false"),
                game.send("{\"cmd\":\"reload_scripts\",\"types\":[\"Hero\",\"Other\"]}")
                        .get("ok"));
        assertContains(
                "built in",
                game.send("{\"cmd\":\"reload_scripts\",\"types\":[\"Transform\"]}")
                        .get("error"));

        assertEquals(2, game.step().actor("hero").number("ai", "n"));
    }

    @NoPage
    @Test
    void aModuleKeepsItsStateAndTakesEditedConstantsAndFunctions(Games games) {
        String module = """
                local M = { hits = 0 }
                local random, count, STEP = math.random, 0, 1
                local function label() return "old" end
                local mode = label
                function M.bump() count = count + STEP M.hits = M.hits + 1 return mode() .. " " .. count .. " " .. M.hits .. " " .. random(1) end
                return M
                """;
        MemoryGame files = Fixtures.game(
                        "local bump = require('lib.score').bump Hero = {} function Hero:OnUpdate() Debug.Log(bump()) end")
                .put("lib/score.lua", module);
        GameDriver game = games.start(files).step(2);

        files.put("lib/score.lua", "\n" + module.replace("0, 1", "0, 10").replace("old", "new"));
        assertEquals(json("'applied'"), game.reload().get("outcome"));
        game.step();
        files.put("lib/score.lua", module.replace("0, 1", "0, 100"));
        assertEquals(json("'applied'"), game.reload().get("outcome"));

        assertEquals(
                List.of("old 1 1 1", "old 2 2 1", "new 12 3 1", "old 112 4 1"),
                game.step().log());
    }

    @NoPage
    @Test
    void kindsKeepTheirStateAndTheMainScriptItsLocals(Games games) {
        String main = """
        local score, SPEED = 0, 1
        invariant("sane", function() return score >= 0 end)
        kinds.walker = { init = function(e) e.state.steps = 0 end }
        function kinds.walker.update(e) e.x = e.x + SPEED e.state.steps = e.state.steps + 1 end
        function game.init() print("init") scene.spawn{ kind = "walker", name = "w" } end
        function game.update() score = score + 1 print("score " .. score) end
        """;
        MemoryGame files = GameFolder.inMemory()
                .put("game.config", "{\"script\": \"main.lua\"}")
                .put("main.lua", main);
        GameDriver game = games.start(files).step(2);

        files.put("main.lua", main.replace("0, 1", "0, 10").replace("score \"", "points \""));
        assertEquals(json("'applied'"), game.reload().get("outcome"));
        game.step();
        files.put("main.lua", main.replace("function game.update", "local function unused"));
        assertEquals(json("'applied'"), game.reload().get("outcome"));
        game.step();

        assertEquals(List.of("init", "score 1", "score 2", "points 3"), game.log());
        assertEquals(13, game.actor("w").x());
        assertEquals(
                json("{'steps':4}"),
                game.observe().require("entities").items().get(0).get("state"));
    }

    @NoPage
    @Test
    void systemsAreReplacedAndTheirDataStays(Games games) {
        String unit = """
        return { { name = "count", params = { by = 1 }, run = function(db, _, params)
          for _, tally in db:query("Tally") do tally.n = tally.n + params.by print("n " .. tally.n) return end
          db:set(db:create(), "Tally", { n = 0 })
        end } }
        """;
        MemoryGame files = GameFolder.inMemory().put("game.config", "{}").put("systems/count.lua", unit);
        GameDriver game = games.start(files).step(3);

        files.put("systems/count.lua", unit.replace("by = 1", "by = 10").replace("\"n \"", "\"now \""));
        assertEquals(json("'applied'"), game.reload().get("outcome"));

        assertEquals(List.of("n 1", "n 2", "now 12"), game.step().log());
    }

    @Test
    void imagesAreSwappedByEitherWay(Games games) {
        MemoryGame files = Fixtures.walker();
        GameDriver game = games.start(files).step(3);
        assertEquals(0xffff0000, game.screenshot().getRGB(80, 60));

        files.put("images/square.png", Fixtures.square(0xff00ff00));
        assertEquals(
                json("{'images':1,'spritesheet_metadata':false}"),
                game.send("{\"cmd\":\"reload_assets\"}").get("reload_assets"));
        assertEquals(0xff00ff00, game.screenshot().getRGB(80, 60));

        files.put("images/square.png", Fixtures.square(0xffffffff));
        assertEquals(json("'applied'"), game.reload().get("outcome"));
        assertEquals(0xffffffff, game.screenshot().getRGB(80, 60));
        assertEquals(3, game.frame());
    }

    @NoPage
    @Test
    void aSoundIsSwappedWithoutARestart(Games games) {
        MemoryGame files = Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate() if Input.GetKeyDown("space") then Audio.Play(0, "beep", false) end self.playing = Audio.IsPlaying(0) end
                """).put("audio/beep.wav", Fixtures.wav(0.1));
        GameDriver game = games.start(files).tap("space").step(30);
        assertFalse(game.actor("hero").bool("ai", "playing"));

        files.put("audio/beep.wav", Fixtures.wav(2));
        assertEquals(json("'applied'"), game.reload().get("outcome"));

        assertTrue(game.tap("space").step(30).actor("hero").bool("ai", "playing"));
    }

    @NoPage
    @Test
    void aSceneRestartsTheGameUnlessItIsBroken(Games games) {
        MemoryGame files = Fixtures.walker();
        GameDriver game = games.start(files).step(3);

        files.put("scenes/main.scene", "{\"actors\": [\n {\"name\" 1}]}");
        assertContains("scenes/main.scene:2:", game.reload().get("message"));
        assertEquals(4, game.step().frame());

        files.put("scenes/main.scene", "{\"actors\": [{\"name\": \"other\"}]}");
        assertContains("Restarted: scenes/main.scene", game.reload().get("message"));
        assertEquals("other", game.actors().get(0).name());
    }
}
