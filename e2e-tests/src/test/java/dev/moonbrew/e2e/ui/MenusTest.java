package dev.moonbrew.e2e.ui;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Shell;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The manual's options screen by each device of the protocol, and the rules of menus. */
@NoPage
@ExtendWith(Moonbrew.class)
class MenusTest {
    private static GameDriver options(Games games) {
        return games.start(Shell.filesIn("docs/menus.md")).step();
    }

    private static void keys(GameDriver game, String... keys) {
        for (String key : keys) game.tap(key).step();
    }

    private static void pad(GameDriver game, String... buttons) {
        for (String button : buttons) {
            game.input("gamepads", List.of(Map.of("buttons", List.of(button)))).step();
            game.input("gamepads", List.of(Map.of())).step();
        }
    }

    private static void click(GameDriver game, String label, double share) {
        Widgets now = Widgets.of(game);
        game.mouse(now.x(label, share), now.y(label), 1)
                .step()
                .mouse(now.x(label, share), now.y(label))
                .step();
    }

    private static void touch(GameDriver game, double x, double... ys) {
        for (double y : ys)
            game.input("touches", List.of(Map.of("id", 1, "x", x, "y", y))).step();
        game.input("touches", List.of()).step();
    }

    @Test
    void byKeyboard(Games games) {
        GameDriver game = options(games);
        assertEquals("Music", Widgets.of(game).focused());
        keys(game, "left", "left", "down", "space", "down", "right", "down", "backspace");
        game.input("text", "é👍🏽x").step();
        keys(game, "left", "backspace", "tab", "return", "k", "up", "up", "up", "up", "up", "return", "k");

        Widgets now = Widgets.of(game);
        assertEquals("0.3 false Fast Adéx k", now.values());
        assertEquals(List.of("level 12", "jump"), game.log());
        assertTrue(now.y("Level 12") < 480, "the list follows the focus");
    }

    @Test
    void byGamepad(Games games) {
        GameDriver game = options(games);
        pad(game, "dpad_right", "dpad_down", "a", "dpad_down", "dpad_left", "dpad_down", "dpad_down", "a", "y");
        game.input("gamepads", List.of(Map.of("axes", Map.of("left_y", 1)))).step(3);
        pad(game, "a", "y");

        assertEquals("0.6 false Slow Ada y", Widgets.of(game).values());
        assertEquals(List.of("level 1", "jump"), game.log());
    }

    @Test
    void byMouse(Games games) {
        GameDriver game = options(games);
        click(game, "Music", 0.99);
        click(game, "Hints", 0.5);
        click(game, "Speed", 0.45);
        click(game, "Name", 0.9);
        game.input("text", "m and too much more").step();
        click(game, "Jump", 0.5);
        keys(game, "escape");
        game.input("mouse", Map.of("x", 320, "y", Widgets.of(game).y("Level 1"), "wheel", -2))
                .step();
        click(game, "Level 3", 0.5);

        assertEquals("1.0 false Slow Adam and too space", Widgets.of(game).values());
        assertEquals(List.of("level 3"), game.log());
    }

    @Test
    void byTouchADragScrollsAndClicksNothing(Games games) {
        GameDriver game = options(games);
        Widgets before = Widgets.of(game);
        double y = before.y("Level 1");
        touch(game, 320, before.y("Hints"));
        touch(game, 320, y, y - 20, y - (before.y("Level 4") - y));
        assertEquals(List.of(), game.log());
        touch(game, 320, y);

        assertEquals("0.5 false Normal Ada space", Widgets.of(game).values());
        assertEquals(List.of("level 4"), game.log());
    }

    @Test
    void byLabel(Games games) {
        GameDriver game = options(games);
        game.input("click", "Level 11")
                .step()
                .input("click", "Name")
                .input("text", "!")
                .step();
        game.input("widgets", List.of(Map.of("do", "set", "key", "Music", "value", 0.68)))
                .input("click", "Hint")
                .step();

        assertEquals("0.7 true Normal Ada! space", Widgets.of(game).values());
        assertEquals(List.of("level 11"), game.log());
        assertContains("no widget 'Hint' to click", game.warnings());
        assertContains("'Hints'", game.warnings());
    }

    @Test
    void inEachStyleAWidgetsClickDoesNotReachTheGameAndOthersDo(Games games) {
        String body = """
                UI.Panel({ anchor = "top_right", focus = false }, function() if UI.Button("Go") then Debug.Log("go") end end)
                if Input.GetMouseButtonDown(1) or Input.GetMouseButtonUp(1) then Debug.Log("mouse") end
                if Input.GetKeyDown("space") or Input.GetKeyDown("down") then Debug.Log("key") end
                """;
        for (var files : List.of(
                Fixtures.game("Hero = {} function Hero:OnUpdate() " + body + " end"),
                Fixtures.kinds("kinds.menu = { update = function() " + body
                        + " end } function game.init() scene.spawn { kind = 'menu' } end"),
                Fixtures.systems("return { { name = 'menu', run = function() " + body + " end } }"))) {
            GameDriver game = games.start(files).step(2);
            click(game, "Go", 0.5);
            keys(game, "down", "space");
            game.mouse(1, 1, 1).step();

            assertEquals(List.of("go", "key", "key", "mouse"), game.log());
        }
    }

    @Test
    void theKeyThatOpensAMenuDoesNotWorkIt(Games games) {
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate()
                  self.open = self.open or Input.GetKeyDown("return")
                  if self.open then UI.Panel(function() if UI.Button("Quit") then Debug.Log("quit") end end) end
                end"""));

        assertEquals(List.of(), game.hold("return").step(60).log());
        assertEquals(List.of("quit"), game.hold().step().tap("return").step().log());
    }

    @Test
    void arrowsCrossGridsAndRowsAndSkipWhatIsDisabled(Games games) {
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate()
                  UI.Panel(function()
                    UI.Grid({ columns = 3 }, function() for i = 1, 6 do UI.Button(i, { disabled = i == 2 }) end end)
                    UI.Row(function() UI.Button("No") UI.Button("Yes") end)
                  end)
                end""")).step();
        StringBuilder path = new StringBuilder();
        for (String key : List.of("right", "down", "down", "left", "down", "up"))
            path.append(Widgets.of(game.tap(key).step()).focused());

        assertEquals("36YesNo1No", path.toString());
    }

    @Test
    void mistakesAreNamedAndSpoilNothing(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
                function game.init() Debug.Log(select(2, pcall(UI.Button, "early"))) end
                function game.update()
                  pcall(UI.Panel, { anchor = "left" }, function() UI.Row(function() UI.Label("a") error("oops") end) end)
                  UI.Panel({ anchor = "right", widht = 3 }, function() UI.Button("b") end)
                end""")).step(2);

        assertContains("in each tick", game.log());
        assertContains("no option 'widht'", game.warnings());
        assertTrue(Widgets.of(game).x("b", 0) > 2 * Widgets.of(game).x("a", 1));
    }

    @Test
    void bindingsSavesAndDevicesAnswerScripts(Games games) {
        GameDriver game = games.start(Shell.filesIn("docs/menus.md").put("main.lua", """
                function game.init()
                  Save.Write("b", 1, {}) Save.Write("a", 1, Input.GetBindings("jump")) Save.Write("c", 1, {})
                  assert(Save.Delete("b").ok and Save.Delete("b").ok and table.concat(Save.List()) == "ac")
                  assert(not pcall(Input.Rebind, "jump", { keys = { "nokey" } }) and not pcall(Input.Rebind, "jump", { left = { "k" } }))
                  Input.Rebind("jump", { keys = { "k" }, mouse = { 1 } })
                  Input.Rebind("a", { keys = "j" })
                end
                function game.update()
                  if Input.GetKeyDown("r") then Input.Rebind("jump", Save.Read("a").data) end
                  Debug.Log(table.concat({ tostring(Input.GetActionDown("jump") or input.pressed("a")), Input.GetPressedKey() or "-", Input.GetText(), Input.GetLastDevice() }, " "))
                end"""));
        keys(game, "space", "k", "j", "r");
        game.mouse(1, 1, 1).step().input("text", "ß").tap("space").step();

        assertEquals(
                List.of(
                        "false space  keyboard",
                        "true k  keyboard",
                        "true j  keyboard",
                        "false r  keyboard",
                        "false -  mouse",
                        "true space ß keyboard"),
                game.log());
    }

    @Test
    void theManualsGameSlowsFreezesAndPauses(Games games) {
        GameDriver game = games.start(Shell.filesIn("docs/timing.md"));
        game.hold("s")
                .step(20)
                .hold()
                .step()
                .tap("f")
                .step(17)
                .tap("escape")
                .step(5)
                .input("click", "Resume")
                .step(2);

        assertEquals(
                List.of("6", "6", "7", "7", "8", "17", "17", "18"),
                List.of(20, 21, 22, 28, 29, 38, 43, 44).stream()
                        .map(game.log()::get)
                        .toList());
    }

    @NoPage
    @Test
    void aButtonForPlayDoesNotInheritTheFocusOfAMenuThatHasGone(Games games) {
        GameDriver game = games.start(Fixtures.game("""
    Hero = {}
    function Hero:OnUpdate()
      if self.playing then
        UI.Panel({ focus = false }, function() if UI.Button("Retry") then Debug.Log("retry") end end)
        if Input.GetKeyDown("space") then Debug.Log("jump") end
                    if Input.GetKeyDown("left") then Debug.Log("walk") end
                  else
        UI.Panel(function() self.playing = UI.Button("Play") end)
      end
    end"""));

        assertEquals(
                List.of("walk", "jump"),
                game.step(2)
                        .hold("left")
                        .tap("space")
                        .step(4)
                        .tap("space")
                        .step()
                        .log());
    }

    @Test
    void aDialogTakesTheFocusAndGivesItBack(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
function game.update()
  UI.Panel(function() UI.Button("Play") asks = UI.Button("Quit") or asks end)
  if asks then UI.Panel(function() asks = not UI.Button("No") UI.Button("Yes") end) end
end""")).step();
        pad(game, "dpad_down", "a");
        assertEquals("No", Widgets.of(game).focused());
        pad(game, "dpad_down", "dpad_down", "a");
        assertEquals("Quit", Widgets.of(game).focused());
    }

    @Test
    void aGamepadCrossesToAPanelBesideItsOwn(Games games) {
        GameDriver game = games.start(Fixtures.kinds("""
function game.update()
  UI.Panel({ anchor = "left", width = 60, focus = true }, function() UI.Button("Bag") end)
  UI.Panel({ anchor = "top_right", width = 60, focus = false }, function() UI.Button("Pause") end)
  UI.Panel({ anchor = "right", width = 60 }, function() UI.Button("Shop") end)
end""")).step();
        pad(game, "dpad_right");
        assertEquals("Shop", Widgets.of(game).focused());
        pad(game, "dpad_left");
        assertEquals("Bag", Widgets.of(game).focused());
    }

    @Test
    void aSystemCanHoldThePauseMenu(Games games) {
        GameDriver game = games.start(Fixtures.systems("""
return {
  { name = "menu", while_paused = true, run = function()
    if Input.GetKeyDown("escape") then Application.SetPaused(true) end
    if Application.IsPaused() and UI.Button("Resume") then Application.SetPaused(false) end
  end },
  { name = "play", run = function() print(Application.GetFrame()) end } }""")).step();
        keys(game, "escape");
        game.input("click", "Resume").step();
        assertEquals(List.of("0", "2"), game.log());
    }

    @Test
    void aClickOnAnotherWidgetEndsTypingInAPanelThatTakesNoFocus(Games games) {
        GameDriver game = games.start(Fixtures.game("""
        Hero = { name = "" }
        function Hero:OnUpdate()
          UI.Panel({ focus = false }, function() self.name = UI.TextField("Name", self.name) UI.Button("Send") end)
          if Input.GetKeyDown("k") then Debug.Log("k") end
        end""")).step();
        click(game, "Name", 0.9);
        game.input("text", "a").step();
        click(game, "Send", 0.5);
        game.input("text", "k").tap("k").step();

        assertEquals("a", game.actor("hero").string("ai", "name"));
        assertEquals(List.of("k"), game.log());
    }
}
