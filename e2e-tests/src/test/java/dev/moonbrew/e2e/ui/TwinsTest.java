package dev.moonbrew.e2e.ui;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.e2e.tools.Shell;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The manual's options screen in a page, as a player, a screen reader and a locator meet it. */
@ExtendWith(Moonbrew.class)
class TwinsTest {
    private final Host host = new Host();
    private Page page;
    private GameDriver game;

    @AfterEach
    void stop() {
        host.close();
    }

    private void open(Games games, Browser.NewContextOptions options, GameFolder files) {
        page = games.newPage(options);
        page.addInitScript(Host.HAND_CRANKED);
        host.open(
                page,
                files,
                "<meta name=viewport content='width=device-width'><style>body { margin: 0 }</style><div style='height:100vh'>"
                        + Host.SCRIPT_TAG + "</div>");
        game = games.attach(page);
        page.evaluate("window.heard = []; void Moonbrew.games[0].on('level', (level) => heard.push(level))");
        frames();
    }

    private void open(Games games, Browser.NewContextOptions options) {
        var files = Shell.filesIn("docs/menus.md");
        String script = new String(files.scan().get("main.lua").read(), java.nio.charset.StandardCharsets.UTF_8);
        open(
                games,
                options,
                files.put(
                        "main.lua", script.replace("Debug.Log(\"level \" .. level)", "Event.Publish('level', level)")));
    }

    private void frames() {
        page.evaluate("async () => { frames60(3); await null; }");
    }

    private Locator twin(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private void keys(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
            frames();
        }
    }

    private void keep(String picture) {
        Disk.write(Fixtures.ROOT.resolve("e2e-tests/target/pictures/" + picture + ".png"), page.screenshot());
    }

    @Test
    void locatorsWorkEachWidgetOnceAndAxeFindsNoFault(Games games) {
        open(games, new Browser.NewContextOptions().setViewportSize(900, 600));
        keep("options-desktop");
        twin(AriaRole.CHECKBOX, "Hints").uncheck();
        frames();
        twin(AriaRole.SLIDER, "Music").fill("0.2");
        twin(AriaRole.COMBOBOX, "Speed").selectOption("Fast");
        frames();
        twin(AriaRole.TEXTBOX, "Name").fill("<b>勇者");
        // A request waits for the text libraries, as the game does.
        game.observe();
        frames();
        twin(AriaRole.BUTTON, "Jump: space").click();
        frames();
        keys("KeyK");
        twin(AriaRole.BUTTON, "Level 9").click();
        frames();
        twin(AriaRole.BUTTON, "Level 2").evaluate("button => button.click()");
        frames();

        assertEquals("0.2 false Fast <b>勇者 k", Widgets.of(game).values());
        assertEquals(List.of(9, 2), page.evaluate("heard"));
        page.addScriptTag(
                new Page.AddScriptTagOptions().setPath(Fixtures.ROOT.resolve("node_modules/axe-core/axe.min.js")));
        assertEquals(
                List.of(),
                page.evaluate(
                        "async () => (await axe.run('[data-moonbrew]')).violations.map((fault) => fault.id + fault.nodes[0].html)"));
    }

    @Test
    void theKeyboardsFocusIsThePagesAndAnUnchangedMenuTouchesNoElement(Games games) {
        open(games, new Browser.NewContextOptions().setViewportSize(640, 480));
        page.evaluate("document.querySelector('canvas').focus()");
        keys("ArrowRight", "ArrowDown", "Space", "Tab", "ArrowLeft", "ArrowDown", "End", "Backspace");
        page.keyboard().type("e s");
        page.keyboard().insertText("é");
        keys("ArrowDown", "ArrowDown", "Enter");

        assertEquals("0.6 false Slow Ade sé space", Widgets.of(game).values());
        assertEquals(List.of(1), page.evaluate("heard"));
        assertEquals("Level 1", page.evaluate("document.activeElement.textContent"));
        assertEquals(0, page.getByText("Click to play").count());
        assertEquals(0, page.evaluate("""
                () => {
                  const watcher = new MutationObserver(() => {});
                  watcher.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
                  frames60(10);
                  return watcher.takeRecords().length;
                }"""));
        assertContains("\"widgets\"", page.evaluate("async () => String(await Moonbrew.games[0].replay())"));
    }

    @Test
    void aFieldTakesWhatAnInputMethodComposesAndWhatIsPasted(Games games) {
        open(games, new Browser.NewContextOptions().setPermissions(List.of("clipboard-read", "clipboard-write")));
        twin(AriaRole.TEXTBOX, "Name").fill("");
        frames();
        CDPSession method = page.context().newCDPSession(page);
        for (String draft : List.of("ゆ", "ゆう")) {
            method.send(
                    "Input.imeSetComposition",
                    JsonParser.parseString("{text: '%s', selectionStart: 1, selectionEnd: 1}".formatted(draft))
                            .getAsJsonObject());
            game.observe();
            frames();
        }
        page.keyboard().insertText("勇");
        frames();
        page.evaluate("navigator.clipboard.writeText('者 A')");
        keys("ControlOrMeta+KeyV");

        assertEquals("0.5 true Normal 勇者 A space", Widgets.of(game).values());
    }

    @Test
    void fingersWorkItOnAPhone(Games games) {
        open(
                games,
                new Browser.NewContextOptions()
                        .setViewportSize(844, 390)
                        .setHasTouch(true)
                        .setIsMobile(true)
                        .setDeviceScaleFactor(2));
        for (Locator twin : List.of(
                twin(AriaRole.CHECKBOX, "Hints"), twin(AriaRole.BUTTON, "Level 1"), twin(AriaRole.TEXTBOX, "Name"))) {
            assertTrue(twin.boundingBox().height >= 43.5, "a target is 44 pixels high");
            twin.tap();
            frames();
        }
        keep("options-phone");

        assertEquals("0.5 false Normal Ada space", Widgets.of(game).values());
        assertEquals(List.of(1), page.evaluate("heard"));
        assertEquals("Name", page.evaluate("document.activeElement.ariaLabel"));
    }

    @Test
    void aMenuThatClosesGivesTheKeysBackToTheGame(Games games) {
        open(games, new Browser.NewContextOptions().setViewportSize(640, 360), Shell.filesIn("docs/timing.md"));
        page.evaluate("document.querySelector('canvas').focus()");
        keys("Escape");
        keep("pause");
        assertEquals("Resume", page.evaluate("document.activeElement.textContent"));
        keys("Enter");

        assertEquals(0, page.getByRole(AriaRole.BUTTON).count());
        assertEquals("CANVAS", page.evaluate("document.activeElement.tagName"));
    }

    @Test
    void aMenuThatIsDrawnAgainLooksTheSameAndOneThatChangesDoesNot(Games games) {
        GameDriver game = games.start(
                        Fixtures.game("Hero = { label = 'One' } function Hero:OnUpdate() UI.Button(self.label) end"))
                .step();
        BufferedImage first = game.screenshot();
        for (int i = 0; i < 3; i++)
            assertTrue(Pictures.compare(first, game.step().screenshot()).matches());

        assertFalse(Pictures.compare(
                        first, game.set("hero", "ai", "label", "Two").step().screenshot())
                .matches());
    }
}
