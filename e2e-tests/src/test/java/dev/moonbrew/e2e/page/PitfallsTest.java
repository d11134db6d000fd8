package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.Actor;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which browser games break for their players, beyond those of {@link DevicesTest}. */
@ExtendWith(Moonbrew.class)
class PitfallsTest {
    private static final String ENGINE = "<div id=a style='width:160px'></div><script src=moonbrew.js></script>";
    private static final String VISITS = """
            Hero = {}
            function Hero:OnStart()
              local saved = Save.Read("slot")
              self.visits = (saved.ok and saved.data.visits or 0) + 1
              self.wrote = Save.Write("slot", 1, { visits = self.visits, pad = ("x"):rep(self.visits * 100) }).code or "ok"
              self.reread = Save.Read("slot").data.visits
            end
            """;

    private final Host host = new Host();

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void soundWaitsForAGestureDropsEarlierOneShotsAndComesBackAfterAnInterruption() {
        // The page tells its own state, since evaluating anything in it would count as a gesture.
        String spy = """
                <script>
                  const Real = AudioContext, start = AudioBufferSourceNode.prototype.start;
                  window.AudioContext = class extends Real { constructor() { super(); window.context = this; } };
                  AudioBufferSourceNode.prototype.start = function (...args) { console.log(this.loop ? "loop" : "shot"); start.apply(this, args); };
                  setInterval(() => window.Moonbrew?.games[0] && window.context && console.log(context.state), 30);
                </script>""";
        MemoryGame game = Fixtures.game(
                        "Hero = {} function Hero:OnStart() Audio.Play(0, 'beep', false) Music.Play('beep', true) end")
                .put("audio/beep.wav", Fixtures.wav(30));
        try (GameBrowser strict = GameBrowser.launch("--autoplay-policy=document-user-activation-required")) {
            Page page = strict.playwright().newPage();
            List<String> said = new ArrayList<>();
            page.onConsoleMessage(message -> said.add(message.text()));
            host.open(page, game, spy + Host.SCRIPT_TAG);
            page.waitForCondition(() -> Collections.frequency(said, "suspended") >= 5);
            assertFalse(said.contains("running"));

            page.mouse().click(40, 40);
            page.waitForCondition(() -> said.contains("running") && said.contains("loop"));
            assertFalse(said.contains("shot"));

            page.evaluate("context.suspend()");
            page.keyboard().press("a");
            page.waitForFunction("context.state === 'running'");
        }
    }

    @Test
    void aLostContextPausesTheGameAndComesBackWithImagesLoadedMeanwhile(Games games) {
        GameDriver game = games.start(
                Fixtures.walker().put("images/green.png", Fixtures.square(0xff00ff00)),
                StartOptions.defaults().live(true));
        Page page = game.page();
        Locator canvas = page.locator("canvas");
        page.waitForCondition(() -> Fixtures.centre(canvas) == 0xff0000);
        page.evaluate("""
                () => new Promise((lost) => {
                  const { canvas } = Moonbrew.games[0];
                  canvas.addEventListener("webglcontextlost", () => setTimeout(lost));
                  (window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext();
                })""");
        int frame = game.frame();
        game.set("hero", "s", "sprite", "green");
        page.evaluate(
                "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))");
        assertEquals(frame, game.frame());

        page.evaluate("loser.restoreContext()");

        page.waitForCondition(() -> Fixtures.centre(canvas) == 0x00ff00 && game.frame() > frame);
    }

    @Test
    void aGameInAnotherSitesFrameTakesTheKeyboardWhenClicked(Games games, @TempDir Path folder) {
        new Export(Fixtures.walker(), new PlayerPage("t", false, false, false), false).toFolder(folder);
        try (Host outer = new Host()) {
            Page page = games.newPage();
            page.navigate(outer.page(
                            "index.html",
                            "<input autofocus><iframe src="
                                    + host.folder(folder).url("index.html") + "></iframe>")
                    .url("index.html"));
            var frame = page.frames().get(1);
            frame.waitForFunction("window.Moonbrew?.games.length");
            page.click("input");
            page.keyboard().press("Space");

            frame.click("canvas");
            page.keyboard().press("Space");

            frame.evaluate("Moonbrew.games[0].loadTools()");
            String jumps = "Moonbrew.games[0].tool('glance', {}).actors[0].components[0].properties.jumps";
            frame.waitForFunction(jumps + " > 0");
            assertEquals(1, frame.evaluate(jumps));
            assertEquals(" ", page.inputValue("input"));
        }
    }

    @Test
    void aWhiteSpriteWithClearBlackMarginsHasNoDarkOutline(Games games) {
        BufferedImage sprite = new BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 100; i++) sprite.setRGB(5 + i % 10, 5 + i / 10, i % 10 == 0 ? 0x80ffffff : -1);
        GameDriver game = games.start(Fixtures.walker().put("images/square.png", Pictures.png(sprite)));
        game.set("hero", "t", "rotation", 33.0).set("hero", "s", "scale_x", 3.3).step();
        assertEquals(-1, game.screenshot().getRGB(80, 60));

        GameDriver white = games.start(Fixtures.walker()
                .put("images/square.png", Pictures.png(sprite))
                .put("rendering.config", "{\"x_resolution\": 160, \"y_resolution\": 120}"));
        white.set("hero", "t", "rotation", 33.0)
                .set("hero", "s", "scale_x", 3.3)
                .step();

        assertTrue(Arrays.stream(white.screenshot(400, 300).getRGB(0, 0, 400, 300, null, 0, 400))
                .allMatch(pixel -> pixel == -1));
    }

    @Test
    void noLinesShowBetweenTilesAtFractionalPansAndZooms(Games games) {
        BufferedImage atlas = new BufferedImage(24, 24, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 576; i++)
            atlas.setRGB(i % 24, i / 24, i % 24 / 8 == 1 && i / 24 / 8 == 1 ? 0xff00ff00 : 0xffff00ff);
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                function Hero:OnUpdate() local n = Application.GetFrame() Camera.SetPosition(2 + n * 0.01337, 2 + n * 0.00713) Camera.SetZoom(0.71 + n * 0.377) end
                """)
                .put("images/atlas.png", Pictures.png(atlas))
                .put("rendering.config", "{\"x_resolution\": 160, \"y_resolution\": 120, \"clear_color_g\": 0}")
                .put("maps/a.tilemap.json", """
{"version": 1, "width": 40, "height": 40, "cell_size": 0.11, "atlas": {"image": "atlas.png", "columns": 3, "rows": 3, "tile_width_px": 8, "tile_height_px": 8},
 "layers": {"ground": {"sorting_order": 0, "cells": %s}, "solid": {"sorting_order": 0, "cells": %s}}}""".formatted(Collections.nCopies(1600, 5), Collections.nCopies(1600, 0)))
                .put("scenes/main.scene", """
                        {"actors": [{"components": {"h": {"type": "Hero"}, "t": {"type": "Transform"}, "m": {"type": "Tilemap", "map_resource": "a.tilemap.json"}}}]}"""));

        for (int i = 0; i < 8; i++) {
            int[] pixels = game.step().screenshot(333, 251).getRGB(0, 0, 333, 251, null, 0, 333);
            assertTrue(Arrays.stream(pixels).allMatch(pixel -> pixel == 0xff00ff00), "at frame " + i);
        }
    }

    @Test
    void withStorageBlockedSavesLastTheVisitAndThePlayerIsTold(Games games) {
        host.headers.put("Access-Control-Allow-Origin", "*");
        host.page("inner.html", Host.SCRIPT_TAG);
        Page page = host.open(
                games.newPage(), Fixtures.game(VISITS), "<iframe sandbox=allow-scripts src=inner.html></iframe>");
        var frame = page.frames().get(1);

        assertContains("saves last only until it closes", frame.innerText("[role=alert]"));
        assertEquals(
                1, frame.evaluate("Moonbrew.games[0].tool('glance', {}).actors[0].components[0].properties.reread"));
    }

    @Test
    void savesFollowTheGameNotItsAddressAndAFullStorageKeepsTheOldOne(Games games) {
        MemoryGame other = Fixtures.game(VISITS)
                .put("game.config", "{\"initial_scene\": \"main\", \"save_namespace\": \"other\"}");
        Map.of("one/", Fixtures.game(VISITS), "moved/", Fixtures.game(VISITS), "other/", other)
                .forEach((folder, game) -> host.game(folder, game).page(folder, Host.SCRIPT_TAG));
        Page page = games.newPage();
        Function<String, Actor> visit = folder -> {
            page.navigate(host.url(folder));
            return games.attach(page).step().actor("hero");
        };

        assertEquals(
                List.of(1.0, 2.0, 1.0),
                Stream.of("one/", "moved/", "other/")
                        .map(folder -> visit.apply(folder).number("ai", "visits"))
                        .toList());

        page.evaluate(
                "() => { for (let size = 2 ** 22, n = 0; size >= 1; ) try { localStorage[n++] = 'x'.repeat(size); } catch { size /= 2; } }");
        Actor hero = visit.apply("one/");
        assertEquals("io_error", hero.string("ai", "wrote"));
        assertEquals(2, hero.number("ai", "reread"));
        assertContains("storage is full", page.innerText("[role=alert]"));
    }

    @Test
    void underAFolderOfAStrictHostNamesResolveAndAMissingFileIsNamed(Games games) {
        host.missing = 403;
        host.game("a/b/", Fixtures.game("Hero = {} function Hero:OnAwake() self.width = Image.GetSize('SQUARE').x end"))
                .page("index.html", "<script src=a/b/moonbrew.js data-game=a/b/game></script>");
        Page page = games.newPage();
        page.navigate(host.url("index.html"));
        assertEquals(20, games.attach(page).actor("hero").number("ai", "width"));

        host.hidden = path -> path.endsWith("square.png");
        page.reload();

        assertContains("images/square.png: could not be downloaded (HTTP 403", page.innerText("[role=alert]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "data-target=wasm", "data-interpret"})
    void aPolicyWithoutEvalStillPlays(String attribute, Games games) {
        host.headers.put("Content-Security-Policy", "script-src 'self'; style-src 'self'");
        host.file(
                "spy.js",
                "window.violations = []; addEventListener('securitypolicyviolation', (e) => violations.push(e.blockedURI))"
                        .getBytes(UTF_8));
        Page page = host.open(
                games.newPage(),
                Fixtures.game(
                        "Hero = {} function Hero:OnUpdate() local n = 0 for i = 1, 20000 do n = n + i end self.n = n end"),
                "<script src=spy.js></script>" + "<script src=moonbrew.js data-game=game/ " + attribute + "></script>");

        GameDriver game = games.attach(page).step(20);

        assertEquals(200_010_000, game.actor("hero").number("ai", "n"));
        assertEquals(0xff0000, Fixtures.centre(page.locator("canvas")));
        if (attribute.equals("data-interpret")) assertEquals(List.of(), page.evaluate("violations"));
    }

    @Test
    void twoGamesKeepTheirKeysAndRandomNumbersApart(Games games) {
        Page page = host.open(games.newPage(), Fixtures.walker(), ENGINE);
        page.evaluate(
                "async () => { for (const seed of [1, 2]) await Moonbrew.start('#a', { game: 'game/', seed }); }");
        GameDriver first = games.attach(page, 0);
        GameDriver second = games.attach(page, 1);

        page.locator("canvas").nth(1).click();
        page.keyboard().press("Space");
        page.waitForCondition(() -> second.actor("hero").number("ai", "jumps") == 1);
        assertEquals(0, first.actor("hero").number("ai", "jumps"));
        first.tap("space").step();
        second.tap("space").step();

        GameDriver solo = games.start(Fixtures.walker(), StartOptions.defaults().seed(2))
                .tap("space")
                .step()
                .tap("space")
                .step();
        assertEquals(
                solo.actor("hero").number("ai", "roll"), second.actor("hero").number("ai", "roll"));
    }

    @NoPage
    @Test
    void randomNumbersDoNotCycleAndIntegersKeepSixtyFourBits(Games games) {
        GameDriver game = games.start(Fixtures.game("""
                Hero = {}
                function Hero:OnAgentCommand(name, args)
                  if name == "cycle" then
                    local first = math.random(0)
                    for _ = 1, 1000000 do if math.random(0) == first then return true end end
                    return false
                  end
                  Save.Write("slot", 1, Json.Decode(Json.Encode(args)))
                  local back = Save.Read("slot").data
                  return ("%d %d %d"):format(back.a, back.b, back.c)
                end
                """));

        assertEquals(Json.of(false), game.call("cycle"));
        assertEquals(
                Json.of("2147483648 1735689600123 9223372036854775807"),
                game.call("round", Map.of("a", 1L << 31, "b", 1_735_689_600_123L, "c", Long.MAX_VALUE)));
    }

    @Test
    void requireMakesNoRequestDuringATick(Games games) {
        Page page = host.open(
                games.newPage(),
                Fixtures.game("Hero = {} function Hero:OnUpdate() self.n = require('late') end")
                        .put("late.lua", "return 7"),
                Host.SCRIPT_TAG.replace("></", " data-manual></"));
        GameDriver game = games.attach(page);
        host.requests.clear();

        assertEquals(7, game.step().actor("hero").number("ai", "n"));

        assertEquals(List.of(), host.requests);
    }

    @Test
    void thirtyGamesAndAHundredThousandTicksOfSpawningLeaveNothingBehind(Games games) {
        Page page = games.newPage();
        page.addInitScript("""
                window.open = { gl: new Set(), audio: new Set() };
                const gl = WebGL2RenderingContext.prototype;
                for (const kind of ["Buffer", "Texture", "Program", "VertexArray", "Framebuffer", "Renderbuffer"]) {
                  const create = gl["create" + kind], remove = gl["delete" + kind];
                  gl["create" + kind] = function () { const made = create.call(this); open.gl.add(made); return made; };
                  gl["delete" + kind] = function (made) { open.gl.delete(made); remove.call(this, made); };
                }
                window.AudioContext = class extends AudioContext { constructor() { super(); open.audio.add(this); } close() { open.audio.delete(this); return super.close(); } };
                """);
        host.open(
                page,
                Fixtures.game("""
                Hero = {}
                function Hero:OnStart() Music.Play("beep", true) end
                function Hero:OnUpdate() Actor.Destroy(self.last) self.last = Actor.Instantiate("Spark") collectgarbage("step") end
                """)
                        .put("audio/beep.wav", Fixtures.wav(1))
                        .put(
                                "component_types/Spark.lua",
                                "Spark = { data = {1, 2, 3} } function Spark:OnStart() Event.Subscribe('e', self, self.OnStart) end function Spark:OnAwake() self:OnStart() end function Spark:OnUpdate() end")
                        .put(
                                "actor_templates/Spark.template",
                                "{\"components\": {\"a\": {\"type\": \"Spark\"}, \"s\": {\"type\": \"SpriteRenderer\", \"sprite\": \"square\"}}}"),
                ENGINE);
        String churn = """
                async (count) => { for (let i = 0; i < count; i++) {
                  const game = await Moonbrew.start("#a", { game: "game/", touchControls: true });
                  await game.send({ cmd: "step", frames: 5 });
                  await new Promise(requestAnimationFrame);
                  game.destroy();
                } }""";
        String spawn =
                "async (thousands) => { for (let i = 0; i < thousands; i++) await game.send({ cmd: 'step', frames: 1000 }); }";
        CDPSession tools = page.context().newCDPSession(page);
        Supplier<long[]> usage = () -> {
            for (int i = 0; i < 3; i++) {
                tools.send("HeapProfiler.collectGarbage");
                // Finalizers run between tasks.
                page.evaluate("new Promise((done) => setTimeout(done, 30))");
            }
            JsonObject dom = tools.send("Memory.getDOMCounters");
            return new long[] {
                tools.send("Runtime.getHeapUsage").get("usedSize").getAsLong(),
                dom.get("jsEventListeners").getAsLong(),
                dom.get("nodes").getAsLong(),
                (Integer) page.evaluate("open.gl.size"),
                (Integer) page.evaluate("open.audio.size")
            };
        };

        page.evaluate(churn, 5);
        long[] before = usage.get();
        page.evaluate(churn, 30);
        assertFlat(before, usage.get());
        assertEquals(List.of(0L, 0L), List.of(before[3], before[4]));

        page.evaluate("async () => { window.game = await Moonbrew.start('#a', { game: 'game/', manual: true }); }");
        page.evaluate(spawn, 10);
        before = usage.get();
        page.evaluate(spawn, 100);
        assertFlat(before, usage.get());
        assertTrue(before[3] > 0, "the spy sees a live game's GL objects");
    }

    /** The heap may grow by the code that the browser compiles meanwhile: less than one game takes, or 20 bytes a spawn. */
    private static void assertFlat(long[] before, long[] after) {
        String both = "heap, listeners, nodes, GL objects, audio contexts: " + Arrays.toString(before) + " then "
                + Arrays.toString(after);
        assertTrue(after[0] - before[0] < 2_000_000, both);
        for (int i = 1; i < before.length; i++) assertTrue(after[i] <= before[i], both);
    }
}
