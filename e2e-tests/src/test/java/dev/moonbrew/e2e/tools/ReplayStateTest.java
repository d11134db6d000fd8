package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.suite.ReplayCheck;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a replay sees. Each game has a number {@code v}, which is 1 when recorded, and 2 in the 7th tick when checked. */
@NoPage
@ExtendWith(Moonbrew.class)
class ReplayStateTest {
    private static final String V = "local n, v = 0, 1 local function tick() n = n + 1 v = n == 7 and ODD or 1 end\n";

    private static Json verdict(Games games, Function<String, MemoryGame> style, String script) {
        MemoryGame recorded = style.apply(V.replace("ODD", "1") + script);
        String text = games.start(recorded).step(3).step(9).replay().text();
        Replay replay = Replay.parse("r", text.getBytes(UTF_8));
        assertContains("\"ok\":true", ReplayCheck.verify(replay, games.start(recorded), recorded));
        MemoryGame changed = style.apply(V.replace("ODD", "2") + script);
        GameDriver game = games.start(changed);
        Json verdict = ReplayCheck.verify(replay, game, changed);
        assertEquals(verdict.get("frame"), Json.of(game.frame()));
        return verdict;
    }

    private static MemoryGame withAssets(String hero) {
        return Fixtures.game(hero)
                .put("audio/tune.wav", Fixtures.wav(1))
                .put("images/sheet.png", Fixtures.square(0xff00ff00))
                .put("spritesheets.json", "{\"spritesheets\": {\"images/sheet.png\": {\"rows\": 2, \"columns\": 2}}}");
    }

    private static void assertDiffers(String words, Json verdict) {
        assertContains("tick 7: record 2 (step) differs at /", verdict.get("error"));
        assertContains(words, verdict.require("error").asString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            self.a = { b = { c = { d = { e = { 5, v } } } } }       | /ai/a/b/c/d/e/[2]: expected 1, actual 2
            self.t = { v = v } self.t.me = self.t                   | /ai/t/v: expected 1, actual 2
            self.extra = v == 2 and "x" or nil                      | /ai/extra: expected nothing, actual "x"
            self.lost = v == 1 and "x" or nil                       | /ai/lost: expected "x", actual nothing
            self.late = n == 7 and v == 1 or nil                    | /ai/late: expected true, actual nothing
            self.big = (1 << 60) + v                                | expected "1152921504606846977"
            self.at = Vector2(v, 0)                                 | /ai/at/x: expected 1, actual 2
            self.by = { [self.actor] = v }                          | /ai/by/[hero#
            self.actor:GetComponent("Transform").x = v / 10         | /t/x: expected 0.1, actual 0.2
            local t = {} for i = 1, 50 do t[i] = i == 50 and v or 0 end Event.Publish("e", t) | /e/[50]: expected 1, actual 2
            Text.Draw("Score " .. v, 0, 0, "f", 9, 0, 0, 0, 255)    | expected "Score 1", actual "Score 2"
            Image.Draw("square", v, 0)                              | /x: expected 1, actual 2
            Camera.SetPosition(v, 0)                                | /drawn/camera/x: expected 1, actual 2
            Save.Write("s", 1, { v = v })                           | /saves/
            self.set = { [{ hp = v }] = true }                      | /ai/set/[table 1]/(key)/hp: expected 1, actual 2
            UI.Bar("Life", v, 0, 1000)                              | /ui/2/value: expected 1, actual 2
            UI.Scroll({ height = 9 }, function() UI.Button("a") UI.Button("b" .. v) end) | /label: expected "b1", actual "b2"
            UI.SetTheme({ radius = v }) UI.Button("a")              | /radius: expected 1, actual 3
            Shape.Rect(0, 0, 9, 9, { radius = v })                  | /radius: expected 1, actual 2
            Image.Draw("sheet", 0, 0, { cell = v == 2 and { 1, 1 } or nil }) | /from_width: expected 20, actual 10
            Application.OpenURL("https://game.invalid/" .. v)       | /open_url: expected "https://game.invalid/1"
            if v == 2 then Input.HideCursor() end                   | /show_cursor: expected nothing, actual false
            if n == 7 then Music.Play("tune", true, { loop_start = v / 4 }) end | /music/loop_start: expected 0.25, actual 0.5
            self.actor:GetComponent("Transform").x = v - 1          | /t/x: expected 0, actual 1
            self.actor:GetComponent("Transform").x = 2 - v          | /t/x: expected 1, actual 0
            self.actor:GetComponent("Transform").scale_x = v        | /t/scale_x: expected 1, actual 2
            self.actor:GetComponent("SpriteRenderer").enabled = v == 1 | /s/enabled: expected true, actual false
            if v == 2 then Image.DrawRect(5, 5, 9, 9, 0, 0, 0, 255) end | /rectangle: expected nothing, actual "filled"
            self.row = ("a"):rep(500) .. v .. ("b"):rep(500)        | actual "(from 480) ...aaaaaaaaaaaaaaaaaaaa2bbb
            self.row = ("a"):rep(500) .. (n == 7 and 3 - v or 1)    | actual "(from 480) ...aaaaaaaaaaaaaaaaaaaa1 (

            """)
    void inComponents(String line, String words, Games games) {
        assertDiffers(
                words,
                verdict(
                        games,
                        ReplayStateTest::withAssets,
                        "Hero = {} function Hero:OnUpdate() tick() " + line + " end"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            e.state.bag = { { v = v } }       |                                 | /state/bag/[1]/v: expected 1, actual 2
            trace("hit", { hp = v })          |                                 | /hit/hp: expected 1, actual 2
            e.body = { mine = v }             |                                 | /body/own/mine: expected 1, actual 2
            e.x = 0                           | hud.text(0, 0, "Score " .. v)   | expected "Score 1", actual "Score 2"
            """)
    void inKinds(String update, String draw, String words, Games games) {
        String script = "kinds.bat = { update = function(e) tick() " + update + " end }\n"
                + "function game.init() scene.spawn { kind = 'bat' } end\n"
                + "function game.draw() " + (draw == null ? "" : draw) + " end";
        assertDiffers(words, verdict(games, Fixtures::kinds, script));
    }

    @Test
    void inASystemsData(Games games) {
        assertDiffers("/Purse/coins/gold: expected 1, actual 2", verdict(games, Fixtures::systems, """
                local id
                return { { name = "s", allow_closure = true, run = function(db)
                  tick() id = id or db:create() db:set(id, "Purse", { coins = { gold = v } })
                end } }"""));
    }

    @Test
    void amongMoreChangesThanAFileKeeps(Games games) {
        assertDiffers("/ai/all/[9999]: expected 7, actual 14", verdict(games, Fixtures::game, """
                Hero = { all = {} }
                function Hero:OnUpdate() tick() for i = 1, 10000 do self.all[i] = i == 9999 and n * v or n end end"""));
    }

    @Test
    void aLongChainOfTablesIsNoTrouble(Games games) {
        assertDiffers("/next/v: expected 1, actual 2", verdict(games, Fixtures::game, """
                Hero = {}
                function Hero:OnAwake() last = self for i = 1, 20000 do last.next = {} last = last.next end end
                function Hero:OnUpdate() tick() last.v = v end"""));
    }

    @Test
    void localsAndFunctionsAreNotState(Games games) {
        Json verdict = verdict(
                games,
                Fixtures::game,
                "Hero = {} function Hero:OnUpdate() tick() self.f = v == 2 and print or nil end");

        assertTrue(verdict.require("ok").asBoolean(), verdict.toString());
    }
}
