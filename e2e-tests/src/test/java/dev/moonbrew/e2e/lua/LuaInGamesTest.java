package dev.moonbrew.e2e.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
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
