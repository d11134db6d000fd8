package dev.moonbrew.e2e.components;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What each function of {@code Input} gives a script, tick by tick. */
@NoPage
class InputApiTest {
    private static final String ACTIONS = """
            {"version": 1, "actions": {"jump": {"type": "button", "keys": ["z"]},
              "walk": {"type": "axis2d", "left": ["left"], "up": ["up"]}}}""";

    /** The expressions' values in the tick of each input, a tick's joined by spaces. */
    private static List<String> seen(Games games, String expressions, String... inputs) {
        MemoryGame files = Fixtures.game("""
                Hero = {}
                local function states(get, ...)
                  return (Input[get](...) and "H" or "-") .. (Input[get .. "Down"](...) and "D" or "-") .. (Input[get .. "Up"](...) and "U" or "-")
                end
                function Hero:OnUpdate()
                  local values = table.pack(%s)
                  for i = 1, values.n do values[i] = tostring(values[i]) end
                  Debug.Log(table.concat(values, " "))
                end
                """.formatted(expressions)).put("actions.json", ACTIONS);
        GameDriver game = games.start(files);
        for (String input : inputs) {
            game.send(("{'cmd':'step'," + input + "}").replace('\'', '"'));
        }
        return game.log();
    }

    @Test
    void keysAndActions(Games games) {
        assertEquals(
                List.of("HD- HD- true -1.0 0.0 false", "H-- H-- true 0.0 -1.0 false", "--U --U false 0.0 0.0 false"),
                seen(
                        games,
                        "states('GetKey', 'Z'), states('GetAction', 'jump'), Input.GetAnyKeyDown(), Input.GetActionValue('walk'), Input.GetActionVector('walk').y, (pcall(Input.GetAction, 'fly'))",
                        "'keys':['z','left']",
                        "'keys':['z','up']",
                        "'keys':[]"));
    }

    @Test
    void mouse(Games games) {
        assertEquals(
                List.of("--- --- 0.0 0.0", "HD- --- 7.0 -2.0", "--U --- 7.0 0.0"),
                seen(
                        games,
                        "states('GetMouseButton', 3), states('GetMouseButton', 4), Input.GetMousePosition().y, Input.GetMouseScrollDelta()",
                        "'keys':[]",
                        "'mouse':{'x':5,'y':7,'buttons':[3],'wheel':-2}",
                        "'mouse':{'buttons':[]}"));
    }

    @Test
    void gamepadsCountFromOneAndZeroIsAny(Games games) {
        assertEquals(
                List.of("--- HD- HD- 0.5 true false", "--- --U --U 0.0 false false"),
                seen(
                        games,
                        "states('GetGamepadButton', 1, 'x'), states('GetGamepadButton', 2, 'x'), states('GetGamepadButton', 0, 'x'), Input.GetGamepadAxis(0, 'right_trigger'), Input.IsGamepadConnected(2), (pcall(Input.GetGamepadAxis, 1, 'z'))",
                        "'gamepads':[{},{'buttons':['x'],'axes':{'right_trigger':0.5}}]",
                        "'gamepads':[]"));
    }

    @Test
    void aTouchBeginsIsHeldAndEnds(Games games) {
        assertEquals(
                List.of("began 4 1.0 1.0", "held 4 9.0 1.0", "ended 4 9.0 1.0", "none"),
                seen(
                        games,
                        "(function(t) if t then return t.phase, t.id, t.x, t.start_x end return 'none' end)(Input.GetTouches()[1])",
                        "'touches':[{'id':4,'x':1,'y':2}]",
                        "'touches':[{'id':4,'x':9,'y':2}]",
                        "'touches':[]",
                        "'touches':[]"));
    }
}
