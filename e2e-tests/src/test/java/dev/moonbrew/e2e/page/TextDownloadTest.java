package dev.moonbrew.e2e.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import dev.moonbrew.engine.asset.PlainText;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When {@code moonbrew-text.js} is fetched. Three joined behs are 130 wide in the "blocks" font, and 270 without it. */
@ExtendWith(Moonbrew.class)
class TextDownloadTest {
    private static final String JOINED = "130";

    /** No search of the script finds these. */
    private static final String COMPUTED = "utf8['ch' .. 'ar'](1576):rep(3)";

    private final Host host = new Host();

    @AfterEach
    void stop() {
        host.close();
    }

    /** Measures that text, or what has been typed, in each tick, and notes each new width. */
    private static MemoryGame measuring(String text) {
        return Fixtures.game("""
                Hero = { widths = "" }
                function Hero:OnUpdate()
                  local text = %s
                  if text == "" then return end
                  Text.Draw(text, 0, 0, { font = "blocks", color = "#00ff00" })
                  local width = ("%%d"):format(Text.Measure(text, { font = "blocks", size = 100 }).x)
                  if width ~= self.last then self.widths, self.last = self.widths .. width, width end
                end""".formatted(text))
                .put(
                        "fonts/blocks.otf",
                        Disk.read(Fixtures.ROOT.resolve("engine-shared/src/test/resources/assets/blocks.otf")));
    }

    private static String widths(GameDriver game) {
        return game.actor("hero").string("ai", "widths");
    }

    private void forbidEval() {
        host.headers.put("Content-Security-Policy", "script-src 'self'; style-src 'self'");
    }

    /** A policy does not bind what Playwright calls, so under one the request that would feed {@code eval} fails instead. */
    private Page newPage(Games games) {
        Page page = games.newPage();
        if (!host.headers.isEmpty())
            page.addInitScript("XMLHttpRequest.prototype.send = () => { throw new Error('forbidden'); }");
        return page;
    }

    private long downloads() {
        return host.requests.stream().filter(Packed.TEXT::equals).count();
    }

    private GameDriver open(Games games, MemoryGame game) {
        return games.attach(host.open(newPage(games), game, Host.SCRIPT_TAG.replace("></", " data-manual></")));
    }

    @Test
    void aGameOfPlainLatinNeverAsksForIt(Games games) {
        GameDriver game =
                open(games, measuring("'AV' .. Input.GetText() --[[ 森 ]]").put("README.md", "森"));

        game.step().input("text", "é…").step().screenshot();

        assertTrue(widths(game).startsWith("110"));
        assertEquals(0, downloads());
    }

    @Test
    void norDoesAnyExample() {
        for (String name : Packed.list("static/games")) {
            for (GameFolder.Entry file :
                    GameFolder.open(Packed.path("static/games/" + name)).shipped())
                assertTrue(PlainText.coversFile(file.path(), file.read()), name + "/" + file.path());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'ببب'", "('\\u{628}'):rep(3)", "utf8.char(1576):rep(3)"})
    void itIsThereForTheFirstTickEvenWherePolicyForbidsEvalAndWebAssembly(String text, Games games) {
        forbidEval();

        assertEquals(JOINED, widths(open(games, measuring(text)).step()));
        assertEquals(1, downloads());
    }

    @Test
    void theProtocolsTextAndThenASaveEachWaitForIt(Games games) {
        forbidEval();
        GameDriver game = open(games, measuring("""
                Input.GetText()
                if text ~= "" then Save.Write("name", 1, { text }) end
                text = Save.Read("name").ok and Save.Read("name").data[1] or ''"""));

        assertEquals(JOINED, widths(game.input("text", "ببب").step()));
        game.page().reload();
        assertEquals(JOINED, widths(games.attach(game.page()).step()));
    }

    @Test
    void aPlayersTypingWaitsForIt(Games games) {
        forbidEval();
        Page page = newPage(games);
        page.addInitScript(Host.HAND_CRANKED);
        GameDriver game = games.attach(host.open(page, measuring("Input.GetText()"), Host.SCRIPT_TAG))
                .resume();

        page.evaluate("""
                async () => {
                  frames60(3);
                  for (const key of "ببب") document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyF" }));
                  frames60(3);
                  await Moonbrew.games[0].send({ cmd: "observe" });
                  frames60(3);
                }""");

        assertEquals(JOINED, widths(game));
    }

    @Test
    void textThatNothingForetoldGetsItWithinItsTickAndOffTheScriptsClock(Games games) {
        GameDriver game = open(games, measuring(COMPUTED + " Text.Measure(text) for i = 1, 1e6 do end"));
        assertEquals(0, downloads());
        game.execute("""
                const { send } = XMLHttpRequest.prototype, now = performance.now.bind(performance);
                XMLHttpRequest.prototype.send = function () { send.call(this); performance.now = () => now() + 60000; }""");

        assertEquals(JOINED, widths(game.step()));
    }

    @NoPage
    @Test
    void soItDoesUnderNode(Games games) {
        assertEquals(JOINED, widths(games.start(measuring(COMPUTED)).step()));
    }

    @Test
    void wherePolicyForbidsThatItComesLater(Games games) {
        forbidEval();

        assertEquals(
                "270" + JOINED, widths(open(games, measuring(COMPUTED)).step().step()));
    }

    @Test
    void aPageWithoutTheFileStillShowsItsTextAndWarnsOnce(Games games) {
        host.hidden = Packed.TEXT::equals;
        Page page = games.newPage();
        List<String> warnings = new ArrayList<>();
        page.onConsoleMessage(message -> {
            if (message.text().contains(Packed.TEXT)) warnings.add(message.text());
        });
        GameDriver game =
                games.attach(host.open(page, measuring("'ببب'"), Host.SCRIPT_TAG.replace("></", " data-manual></")));

        assertEquals(0xff00ff00, game.step(5).screenshot().getRGB(20, 11));
        assertEquals("270", widths(game));
        assertEquals(1, warnings.size(), warnings.toString());
        assertEquals(1, downloads());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExportHasItAndPlays(boolean singleFile, Games games, @TempDir Path folder) {
        Path index =
                new Export(measuring("'ببب'"), new PlayerPage("A", false, false, false), singleFile).toFolder(folder);
        Page page = games.newPage();
        page.navigate(
                singleFile ? index.toUri().toString() : host.folder(folder).url("index.html"));

        assertEquals(JOINED, widths(games.attach(page).step()));
    }

    @Test
    void aSingleFileHoldsItOnlyIfTheGameMayNeedIt(@TempDir Path folder) {
        for (String text : List.of("'AV'", "Input.GetText()", "'\\xD8\\xA8'")) {
            Path page = new Export(measuring(text), new PlayerPage("A", false, false, false), true)
                    .toPage(folder.resolve("a.html"));

            assertEquals(!text.equals("'AV'"), new String(Disk.read(page), UTF_8).contains("hb_shape"), text);
        }
    }
}
