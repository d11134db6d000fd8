package dev.moonbrew.e2e.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game's Lua has of its own: generator, clock and time limit; and its calls of bindings. */
@NoPage
class LuaInGamesTest {
    private static final String DRAWS = "Hero = {} function Hero:OnUpdate() Debug.Log(math.random(1000000)) end";

    @Test
    void eachGameHasItsOwnGeneratorWhichGivesTheNumbersOfLua54(Games games) {
        GameDriver one =
                games.start(Fixtures.game(DRAWS), StartOptions.defaults().seed(42));
        GameDriver other =
                games.start(Fixtures.game(DRAWS), StartOptions.defaults().seed(42));
        for (int i = 0; i < 3; i++) {
            one.step();
            other.step();
        }
        assertEquals(List.of("161510", "545842", "154966"), one.log());
        assertEquals(one.log(), other.log());
    }

    @Test
    void theClockFollowsTicks(Games games) {
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                local clock, time = os.clock(), os.time()
                function Hero:OnUpdate()
                  if Application.GetFrame() == 180 then Debug.Log(("%.2f %d"):format(os.clock() - clock, os.time() - time)) end
                end"""));
        assertEquals(List.of("3.00 3"), game.step(181).log());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMoveThatTheQuickWayRefusesIsDoneOnceAndWarnsOfItsLine(boolean interpret, Games games) {
        GameDriver game =
                games.start(Fixtures.game("""
                Hero = {}
                local moves = 0
                local function move(t, x)
                  moves = moves + 1
                  t:SetLocalPosition(x, 0.5)
                  t.rotation = t.rotation + 1
                end
                function Hero:OnStart()
                  local all = { self.actor:GetComponent("Transform"), self.actor:AddComponent("Transform") }
                  local bound, spare = table.unpack(all, 1, 2)
                  if spare.key < bound.key then bound, spare = spare, bound end
                  for i = 1, 5000 do move(bound, i + 0.5) end
                  move(bound, 0 / 0)
                  for i = 1, 5000 do move(i % 2 == 0 and bound or spare, i + 0.5) end
                  Debug.Log(table.concat({ moves, bound.x, bound.rotation, spare.x, spare.rotation }, " "))
                end"""), StartOptions.defaults().interpret(interpret));
        assertEquals(List.of("10001 5000.5 7501.0 4999.5 2500.0"), game.step().log());
        Fixtures.assertContains(
                "Hero.lua:5: 'SetLocalPosition' was given a number that is not finite", game.warnings());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrowdHeedsWhatChangesAmongItWithinATick(boolean interpret, Games games) {
        MemoryGame files = Fixtures.game("""
                Hero = {}
                function Hero:OnStart()
                  for i = 1, 1000 do ALL[i] = Actor.Instantiate("Ant"):GetComponent("Ant") ALL[i].i = i end
                end
                function Hero:OnLateUpdate()
                  if Application.GetFrame() >= 9 then Debug.Log(SUM) end
                  SUM, ACT, Ant.OnUpdate = 0, ACTS[Application.GetFrame() - 8], ONCE
                end""")
                .put(
                        "actor_templates/Ant.template",
                        "{\"name\": \"ant\", \"components\": {\"a\": {\"type\": \"Ant\"}}}")
                .put("component_types/Ant.lua", """
                        Ant, ALL, SUM = { i = 0 }, {}, 0
                        local function twice() SUM = SUM + 2 end
                        local function once(self)
                          if self.i == 500 and ACT then ACT() end
                          SUM = SUM + 1
                        end
                        Ant.OnUpdate, ONCE = once, once
                        ACTS = {
                          function() ALL[501].enabled = false end,
                          function() Actor.Destroy(ALL[502].actor) end,
                          function() ALL[503].OnUpdate = twice end,
                          function() setmetatable(ALL[504], { __index = { OnUpdate = twice } }) end,
                          function() Ant.OnUpdate = twice end,
                          function() error("stumbled") end,
                        }""");
        GameDriver game = games.start(files, StartOptions.defaults().interpret(interpret));
        assertEquals(
                List.of("1000", "999", "998", "999", "1000", "1496"),
                game.step(15).log());
        Fixtures.assertContains(
                "ant : component_types/Ant.lua:14: stumbled",
                game.send(Json.object().put("cmd", "step")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHotFunctionSeesEachNewStateOfAnEntity(boolean interpret, Games games) {
        GameDriver game =
                games.start(Fixtures.kinds("""
                kinds.bat = {}
                local function sum(e)
                  local total = 0
                  for _ = 1, 5000 do total = total + (e.state and e.state.n or 0) end
                  return total
                end
                function game.update()
                  local bat, rock = scene.spawn { kind = "bat", state = { n = 1 } }, scene.spawn { state = { n = 2 } }
                  local sums = { sum(bat), sum(rock), sum(scene.spawn {}) }
                  bat.state, rock.state = { n = 3 }, nil
                  Debug.Log(table.concat(sums, " ") .. " " .. sum(bat) .. " " .. sum(rock))
                end"""), StartOptions.defaults().interpret(interpret));
        assertEquals(List.of("5000 10000 0 15000 0"), game.step().log());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkMeetsNeitherNewcomersNorTheDeadThoughQueriesWithinItAreUpToDate(boolean interpret, Games games) {
        GameDriver game =
                games.start(Fixtures.systems("""
                local function count(db)
                  local found = 0
                  for _ in db:query("N") do found = found + 1 end
                  return found
                end
                return { { name = "walk", run = function(db)
                  local ids, sum, counts = {}, 0, 0
                  for i = 1, 2000 do ids[i] = db:create() db:set(ids[i], "N", { i = i }) end
                  for _, n in db:query("N") do
                    sum = sum + n.i
                    db:destroy(ids[n.i + 1])
                    db:set(db:create(), "N", { i = 0 })
                    if n.i % 10 == 1 then counts = counts + count(db) end
                  end
                  Debug.Log(sum .. " " .. counts)
                end } }"""), StartOptions.defaults().interpret(interpret));
        assertEquals(List.of("1000000 400000"), game.step().log());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bindingsTakeAndGiveTheSameInBothTiers(boolean interpret, Games games) {
        GameDriver game =
                games.start(Fixtures.game("""
                Hero = {}
                local function move(t, x, y)
                  t:SetLocalPosition(x, y)
                  t.x = t.x + 1
                  return t.x + t.y
                end
                function Hero:OnStart()
                  local t, sum = self.actor:GetComponent("Transform"), 0
                  for i = 1, 5000 do sum = sum + move(t, i, 0.5) end
                  Debug.Log(sum .. " " .. move(t, "2", 1 << 60))
                  Debug.Log(select(2, pcall(move, t, 1)):match(":%d+:.*"))
                  Debug.Log(select(2, pcall(move, { SetLocalPosition = t.SetLocalPosition })):match(":%d+:.*"))
                  Debug.Log(Json.Encode(Json.Decode(Json.Encode({ 1 << 31, 1700000000000, math.maxinteger }))))
                end"""), StartOptions.defaults().interpret(interpret));
        assertEquals(
                List.of(
                        "12510000.0 1.1529215046068e+18",
                        ":3: bad argument #2 to 'SetLocalPosition' (number expected, got nil)",
                        ":3: calling 'SetLocalPosition' on bad self (Transform expected, got table)",
                        "[2147483648,1700000000000,9223372036854775807]"),
                game.step().log());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingOutlastsTheTickLimit(boolean interpret, Games games) {
        List<String> endless = List.of(
                "while true do end",
                "while true do pcall(function() while true do end end) end",
                "xpcall(function() while true do end end, function() while true do end end)",
                "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
                "local function f(n) return n > 0 and f(n - 1) + f(n - 1) or 1 end f(200)",
                "local function f() return f() end f()",
                "pcall(string.find, ('a'):rep(200), ('a*'):rep(30) .. 'b')",
                "table.move({}, 1, 1 << 50, 2)");
        for (String code : endless) {
            String script = "Hero = {} function Hero:OnUpdate()\n" + code + "\nDebug.Log('went on') end";
            try (GameDriver game =
                    games.start(Fixtures.game(script), StartOptions.defaults().interpret(interpret))) {
                Json reply = Fixtures.stepOnAFastClock(game);
                assertEquals("lua_instruction_limit", reply.require("code").asString(), code);
                assertTrue(reply.require("error").asString().contains("Hero.lua:2:"), code + " gave " + reply);
                assertEquals(List.of(), game.log(), code);
            }
        }
    }
}
