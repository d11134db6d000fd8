package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real input events, with the frames cranked by hand. */
@ExtendWith(Moonbrew.class)
class DevicesTest {
    /** Publishes the edges of a few inputs. */
    static final String WITNESS = """
            Hero = {}
            local function say(text) Event.Publish("saw", text) end
            function Hero:OnUpdate()
              for _, key in ipairs({ "right", "up", "space", "q", "a", "lshift", "keypad 1", "return", "[", "f1" }) do
                if Input.GetKeyDown(key) then say("+" .. key) end
                if Input.GetKeyUp(key) then say("-" .. key) end
              end
              local at = Input.GetMousePosition()
              for button = 1, 3 do
                if Input.GetMouseButtonDown(button) then say(("+%d at %d,%d"):format(button, at.x, at.y)) end
                if Input.GetMouseButtonUp(button) then say("-" .. button) end
              end
              if Input.GetMouseScrollDelta() ~= 0 then say("wheel " .. Input.GetMouseScrollDelta()) end
              if Input.GetGamepadButtonDown(1, "a") then say("pad " .. Input.GetGamepadAxis(1, "left_y")) end
              if Input.GetGamepadButtonUp(1, "a") then say("-pad") end
              self.fingers = #Input.GetTouches()
            end
            """;

    private final Host host = new Host();
    private Page page;

    @AfterEach
    void stop() {
        host.close();
    }

    private GameDriver open(Games games, Browser.NewContextOptions options, String body) {
        page = games.newPage(options);
        page.addInitScript(Host.HAND_CRANKED);
        host.open(
                page,
                Fixtures.game(WITNESS),
                "<style>body { margin: 0; height: 5000px }</style><div style='width:320px'>" + body + "</div><input>");
        GameDriver game = games.attach(page);
        page.evaluate("window.saw = []; Moonbrew.games[0].on('saw', (text) => saw.push(text)); frames60(1)");
        return game;
    }

    private GameDriver open(Games games) {
        GameDriver game = open(games, new Browser.NewContextOptions(), Host.SCRIPT_TAG);
        page.evaluate("document.querySelector('canvas').focus()");
        return game;
    }

    /** Runs a few ticks and gives what the game saw in them. */
    private Object saw() {
        return page.evaluate("async () => { frames60(3); await null; return saw.splice(0).join(' '); }");
    }

    @Test
    void eachPressReachesExactlyOneTickUnderItsSdlName(Games games) {
        open(games);
        page.keyboard().down("ArrowRight");
        page.keyboard().down("ArrowRight");
        assertEquals("+right", saw());

        for (String key : List.of("Space", "ShiftLeft", "Numpad1", "Enter", "BracketLeft", "F1"))
            page.keyboard().press(key);

        assertEquals("+space -space +lshift -lshift +keypad 1 -keypad 1 +return -return +[ -[ +f1 -f1", saw());
    }

    @Test
    void aKeyOfAnImitatedFrenchLayoutAnswersOnlyToItsPlace(Games games) {
        open(games);

        page.evaluate("document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', key: 'a' }))");

        assertEquals("+q", saw());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "document.querySelector('input').focus()",
                "dispatchEvent(new Event('blur'))",
                "document.dispatchEvent(new Event('visibilitychange'))"
            })
    void leavingReleasesEverythingWithReleaseEvents(String leave, Games games) {
        open(games);
        page.keyboard().down("ArrowRight");
        page.mouse().move(20, 40);
        page.mouse().down();
        assertEquals("+right +1 at 10,20", saw());

        page.evaluate(leave);

        assertEquals("-right -1", saw());
    }

    @Test
    void gameKeysScrollThePageOnlyWhileTheGameLacksTheFocus(Games games) {
        open(games);
        page.evaluate(
                "window.cancelled = []; addEventListener('keydown', (event) => event.defaultPrevented && cancelled.push(event.code))");
        for (String key : List.of("Space", "ArrowDown", "Control+KeyC", "F6", "Tab"))
            page.keyboard().press(key);
        assertEquals(List.of("Space", "ArrowDown"), page.evaluate("cancelled"));
        assertEquals(List.of(0, "INPUT"), page.evaluate("[scrollY, document.activeElement.tagName]"));

        page.evaluate("document.activeElement.blur()");
        page.keyboard().press("Space");

        page.waitForFunction("scrollY > 0", null, new Page.WaitForFunctionOptions().setPollingInterval(20));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void theBufferIsAsDenseAsTheScreenAndClicksLandOnGamePixels(double density, Games games) {
        open(games, new Browser.NewContextOptions().setDeviceScaleFactor(density), Host.SCRIPT_TAG);

        page.mouse()
                .click(
                        101,
                        61,
                        new com.microsoft.playwright.Mouse.ClickOptions()
                                .setButton(com.microsoft.playwright.options.MouseButton.RIGHT));

        assertEquals("+3 at 50,30 -3", saw());
        assertEquals((int) (320 * density), page.evaluate("document.querySelector('canvas').width"));
        page.evaluate("document.activeElement.dispatchEvent(new WheelEvent('wheel', { deltaY: -200 }))");
        assertEquals("wheel 2.0", saw());
    }

    @Test
    void aGamepadIsPolled(Games games) {
        open(games);

        page.evaluate(
                "void (navigator.getGamepads = () => [null, { connected: true, axes: [0, -0.5], buttons: [{ pressed: true, value: 1 }] }])");
        assertEquals("pad -0.5", saw());
        page.evaluate("void (navigator.getGamepads = () => [])");
        assertEquals("-pad", saw());
    }

    @Test
    void rumbleReachesTheMotorsOfThePadThatItNames(Games games) {
        Page shaken = games.newPage();
        shaken.addInitScript(Host.HAND_CRANKED + """
        window.effects = [];
        const pad = (name) => ({ connected: true, axes: [], buttons: [], vibrationActuator: name && {
          playEffect: async (type, { duration, strongMagnitude, weakMagnitude }) => effects.push([name, type, duration, strongMagnitude, weakMagnitude].join(" ")),
        } });
        navigator.getGamepads = () => [null, pad("first"), pad("second"), pad(undefined)];""");
        GameDriver played = games.attach(host.open(shaken, Fixtures.game("""
        Hero = {}
        function Hero:OnUpdate()
          if not Input.GetKeyDown("space") then return end
          Input.Rumble(2, 0.5, 0.25)
          Input.Rumble(1, 7, 60)
          Input.Rumble(3, 1, 1) -- It has no motor.
          Input.Rumble(4, 1, 1) -- It is not plugged in.
        end"""), Host.SCRIPT_TAG))
                .resume();

        shaken.locator("canvas").focus();
        shaken.keyboard().down("Space");
        shaken.evaluate("frames60(4)");

        assertEquals(
                List.of("second dual-rumble 250 0.5 0.5", "first dual-rumble 5000 1 1"), shaken.evaluate("effects"));
        assertEquals(List.of(), played.errors());
    }

    @Test
    void fingersAreTouchesAndWorkTheOnScreenControls(Games games) {
        GameDriver game = open(
                games,
                new Browser.NewContextOptions().setHasTouch(true),
                Host.SCRIPT_TAG.replace("></", " data-touch-controls></"));

        page.touchscreen().tap(161, 21);
        page.evaluate("frames60(1)");
        assertEquals(1, game.actor("hero").number("ai", "fingers"), "a tap between two ticks is seen by one");
        assertEquals("+1 at 80,10 -1", saw());
        assertEquals(0, game.actor("hero").number("ai", "fingers"));

        var pad = page.locator("[data-moonbrew-control=pad]").boundingBox();
        var button = page.locator("[data-moonbrew-control=a]").boundingBox();
        CDPSession screen = page.context().newCDPSession(page);
        String both = "{type: touchStart, touchPoints: [{id: 1, x: %s, y: %s}, {id: 2, x: %s, y: %s}]}"
                .formatted(pad.x + 100, pad.y + 30, button.x + 30, button.y + 30);
        screen.send("Input.dispatchTouchEvent", JsonParser.parseString(both).getAsJsonObject());
        assertEquals("+right +up +space", saw());
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: touchEnd, touchPoints: []}").getAsJsonObject());
        assertEquals("-right -up -space", saw());
    }

    @Test
    void ticksFollowElapsedTimeAtAnyDisplayRateAndDropWhatWasHidden(Games games) {
        GameDriver game = open(games);
        for (int rate : List.of(30, 60, 144)) {
            int before = game.frame();
            page.evaluate("rate => { for (let i = 0; i < rate; i++) frame(clock += 1000 / rate); }", rate);
            assertEquals(60, game.frame() - before, 1, rate + " Hz");
        }

        int before = game.frame();
        page.evaluate("frame(clock += 600000); frames60(1)");
        assertEquals(6, game.frame() - before);

        page.evaluate(
                "Object.defineProperty(document, 'hidden', { value: true, configurable: true }); frames60(50); delete document.hidden; frame(clock += 600000)");
        assertEquals(7, game.frame() - before);
    }
}
