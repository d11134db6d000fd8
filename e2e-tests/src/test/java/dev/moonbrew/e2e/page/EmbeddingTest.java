package dev.moonbrew.e2e.page;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game in someone else's page. */
@ExtendWith(Moonbrew.class)
class EmbeddingTest {
    private static final String ENGINE =
            "<div id=a style='width:320px'></div><div id=b style='width:320px'></div><script src=moonbrew.js></script>";

    private final Host host = new Host();

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void anExportedGamePlaysInAPlainPageByScriptTag(Games games, @TempDir Path folder) {
        new Export(Fixtures.walker(), new PlayerPage("t", false, false, false), false).toFolder(folder);
        Page page = games.newPage();
        page.navigate(host.folder(folder)
                .page("blog.html", "<h1>Blog</h1>" + Host.SCRIPT_TAG + "<p>After")
                .url("blog.html"));
        GameDriver game = games.attach(page);
        Locator canvas = page.locator("canvas");
        assertEquals(List.of(160.0, 120.0), List.of(canvas.boundingBox().width, canvas.boundingBox().height));
        assertEquals(0xff0000, Fixtures.centre(canvas));

        canvas.click();
        page.evaluate("void Moonbrew.games[0].on('arrived', (payload) => window.arrived = payload)");
        page.keyboard().down("ArrowRight");
        page.waitForFunction("window.arrived?.ticks >= 50");

        assertTrue(game.actor("hero").x() >= 0.5);
        assertEquals(0x0000ff, Fixtures.centre(canvas));
        assertTrue(page.locator("p").boundingBox().y > canvas.boundingBox().y, "the game sits where its tag is");
    }

    @Test
    void repeatedTagsShareOneGlobalAndLeaveThePagesStyleAlone(Games games) {
        host.file("game.zip", Fixtures.zip(Fixtures.walker(), "My Game/"));
        Page page = host.open(
                games.newPage(),
                Fixtures.walker(),
                "<style>div, canvas { margin: 30px; padding: 9px }</style><script>const before = Object.keys(window)</script>"
                        + Host.SCRIPT_TAG.replace("></", " data-seed=5></")
                        + "<script src=moonbrew.js data-game=game.zip data-seed=6 data-interpret></script>");
        page.waitForFunction("window.Moonbrew?.games.length === 2");

        assertEquals(
                List.of("Moonbrew"),
                page.evaluate("Object.keys(window).filter((key) => !before.includes(key) && !key.startsWith('__p'))"));
        assertEquals(1, page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length"));
        assertEquals(
                Set.of(Json.of(5), Json.of(6)),
                Set.of(
                        games.attach(page, 0).observe().get("seed"),
                        games.attach(page, 1).observe().get("seed")));
        for (Locator canvas : page.locator("canvas").all()) assertEquals(0xff0000, Fixtures.centre(canvas));
    }

    @Test
    void thePageApiStepsListensPublishesPausesAndDestroys(Games games) {
        Page page = games.newPage();
        page.addInitScript(Host.HAND_CRANKED);
        host.open(page, Fixtures.game("""
                Hero = {}
                function Hero:OnStart() Event.Subscribe("skin", self, function(_, skin) Event.Publish("wearing", skin.color) end) end
                """), ENGINE);

        Object seen = page.evaluate("""
                async () => {
                  const seen = [], frameOf = async (game) => (await game.send({ cmd: "observe" })).frame;
                  const manual = await Moonbrew.start("#a", { game: "game/", manual: true });
                  const live = await Moonbrew.start(document.querySelector("#b"), { game: "game/" });
                  frames60(10);
                  seen.push(await frameOf(manual), await frameOf(live));
                  live.pause(); frames60(10); seen.push(live.paused, await frameOf(live));
                  live.resume(); frames60(10); seen.push(await frameOf(live));
                  const off = manual.on("wearing", (color) => seen.push(color));
                  await manual.send({ cmd: "step" });
                  manual.publish("skin", { color: "red" }); await manual.send({ cmd: "step" });
                  off(); manual.publish("skin", { color: "blue" }); await manual.send({ cmd: "step" });
                  manual.destroy(); manual.destroy();
                  seen.push(Moonbrew.games.length, document.querySelector("#a").children.length, await manual.send({ cmd: "step" }).catch((e) => e.message));
                  return seen;
                }""");

        assertEquals(List.of(0, 10, true, 10, 20, "red", 1, 0, "this game has been destroyed"), seen);
    }

    @Test
    void theGameFollowsItsContainerAndGoesFullscreen(Games games) {
        Page page = host.open(
                games.newPage(), Fixtures.walker(), "<div id=a style='width:400px'>" + Host.SCRIPT_TAG + "</div>");
        games.attach(page);
        Locator canvas = page.locator("canvas");
        assertEquals(300, canvas.boundingBox().height);

        page.evaluate("a.style.cssText = 'width: 500px; height: 100px'");
        page.waitForFunction(
                "(({ width, height }) => width === 500 && height === 100)(document.querySelector('canvas'))");
        assertEquals(0x000000, Pictures.read("canvas", canvas.screenshot()).getRGB(20, 50) & 0xffffff);

        canvas.click();
        page.keyboard().press("Alt+Enter");
        page.waitForFunction(
                "document.fullscreenElement === Moonbrew.games[0].element && document.querySelector('canvas').height > 100");
        page.evaluate("Moonbrew.games[0].fullscreen(false)");
        assertNull(page.evaluate("document.fullscreenElement"));
    }

    @Test
    void theLoadingBarShowsUntilTheFilesHaveComeButMusicIsNotWaitedFor(Games games) {
        Page page = games.newPage();
        List<Route> held = new ArrayList<>();
        page.route(Pattern.compile("square\\.png|theme\\.wav"), held::add);
        host.open(
                page,
                Fixtures.game(
                                "Hero = {} function Hero:OnStart() Music.Play('theme', false) end function Hero:OnUpdate() self.on = Music.IsPlaying() end")
                        .put("audio/theme.wav", Fixtures.wav(600)),
                Host.SCRIPT_TAG);
        page.waitForCondition(() -> !held.isEmpty());
        page.waitForFunction("document.querySelector('[role=progressbar]')?.ariaValueNow > 0");

        assertEquals(1, held.size());
        held.get(0).resume();

        assertTrue(games.attach(page).step(2).actor("hero").bool("ai", "on"));
        assertEquals(0, page.locator("[role=progressbar]").count());
    }

    @Test
    void aLuaErrorShowsItsSourceAndTracebackAsTextWhileTheGameGoesOn(Games games) {
        GameDriver game =
                games.start(Fixtures.game("""
                Hero = { n = 0 }
                local function fail() error("<img src=x onerror=alert(1)>") end
                function Hero:OnUpdate() self.n = self.n + 1 fail() if self.n == 5 then Event.Publish("never") end end
                """), StartOptions.defaults().live(true));
        Page page = game.page();

        String shown = page.locator("[role=alert]").innerText();
        assertContains("hero : component_types/Hero.lua:2: <img src=x onerror=alert(1)>", shown);
        assertContains(">    2 | local function fail()", shown);
        assertContains("Hero.lua:3: in", shown);
        assertEquals(0, page.locator("img").count());
        page.waitForCondition(() -> game.actor("hero").number("ai", "n") > 5);
        assertEquals(1, game.errors().size(), "the same error is told once");
        page.getByLabel("Dismiss").click();
        assertEquals(0, page.locator("[role=alert]").count());
    }

    @Test
    void whatStopsAStartIsNamedOnThePage(Games games) {
        byte[] zip = Fixtures.zip(Fixtures.walker(), "");
        byte[] flipped = zip.clone();
        flipped[60] ^= 0x55;
        host.file("cut.zip", Arrays.copyOf(zip, zip.length - 30))
                .file("flipped.zip", flipped)
                .file("escape.zip", Fixtures.zip(Map.of("../up.lua", new byte[1]), UTF_8))
                .file("newer/moonbrew-index.json", "{\"moonbrew_index\": 3}".getBytes(UTF_8))
                .file(
                        "escape/moonbrew-index.json",
                        "{\"moonbrew_index\": 1, \"files\": [{\"path\": \"../a\"}]}".getBytes(UTF_8))
                .file(
                        "huge/moonbrew-index.json",
                        "{\"moonbrew_index\": 1, \"files\": [{\"path\": \"a\", \"size\": 2e9}]}".getBytes(UTF_8))
                .game("bad/", Fixtures.walker().put("scenes/main.scene", "{\"actors\": [\n  {\"name\": <b>}]}"));
        Page page = host.open(games.newPage(), Fixtures.walker(), ENGINE);

        Map.of(
                        "bad/game/",
                        "scenes/main.scene:2:12:",
                        "cut.zip",
                        "cut.zip: this is not a zip",
                        "flipped.zip",
                        "Hero.lua is damaged",
                        "escape.zip",
                        "../up.lua: this path leaves the game",
                        "absent/",
                        "absent/moonbrew-index.json: could not be downloaded (HTTP 404",
                        "newer/",
                        "needs a newer moonbrew.js",
                        "escape/",
                        "leaves the game",
                        "huge/",
                        "at most 1 GiB")
                .forEach((game, words) -> {
                    assertContains(
                            words,
                            page.evaluate(
                                    "game => { a.replaceChildren(); return Moonbrew.start('#a', { game }).catch((error) => error.message); }",
                                    game));
                    assertContains(words, page.locator("[role=alert]").innerText());
                });

        assertEquals(0, page.evaluate("Moonbrew.games.length"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"images/square.png", "audio/beep.wav", "fonts/text.ttf"})
    void aTruncatedAssetIsNamedAndTheGamePlaysOn(String path, Games games) {
        byte[] whole = path.endsWith("png")
                ? Fixtures.square(0xffff0000)
                : path.endsWith("wav") ? Fixtures.wav(1) : Arrays.copyOf(new byte[] {0, 1, 0, 0, 0, 9}, 99);
        MemoryGame files = Fixtures.game(
                        "Hero = {} function Hero:OnUpdate() Audio.Play(0, 'beep', false) Text.Draw('a', 0, 0, 'text', 9, 0, 0, 0, 255) end")
                .put(path, Arrays.copyOf(whole, path.endsWith("png") ? 50 : 30));

        GameDriver game = games.start(files, StartOptions.defaults().live(true));

        if (path.endsWith("wav")) assertContains(path, game.step().warnings());
        else assertContains(path, game.page().locator("[role=alert]").innerText());
        assertEquals(Json.of(true), game.observe().get("running"));
    }

    @Test
    void aDamagedSaveIsNamedOnThePageAndKept(Games games) {
        Page page = host.open(games.newPage(), Fixtures.game("""
                Hero = {}
                function Hero:OnStart() self.code = Save.Read("slot").code if self.code == "not_found" then Save.Write("slot", 1, { n = 1 }) end end
                """), Host.SCRIPT_TAG);
        page.waitForFunction("localStorage.length === 1");
        Object cut =
                page.evaluate("localStorage[localStorage.key(0)] = localStorage[localStorage.key(0)].slice(0, -3)");

        page.reload();

        assertContains("slot", page.locator("[role=alert]").innerText());
        assertEquals("invalid_data", games.attach(page).actor("hero").string("ai", "code"));
        assertContains(cut.toString(), page.evaluate("Object.values(localStorage).join()"));
    }

    @Test
    void zipsFromWindowsAndMacOsPlayAsTheFolderDoes(Games games, @TempDir Path folder) {
        String name = "caf\u00e9 #1 100%";
        MemoryGame clean = Fixtures.game(
                        "Hero = {} function Hero:OnAwake() self.width = Image.GetSize('" + name + "').x end")
                .put("images/" + name + ".png", Fixtures.square(-1));
        Map<String, byte[]> windows =
                new LinkedHashMap<>(Map.of("Game\\Thumbs.db", new byte[3], "Game\\README.txt", new byte[3]));
        Map<String, byte[]> mac = new LinkedHashMap<>(Map.of(
                "Game/", new byte[0], "Game/.DS_Store", new byte[3], "__MACOSX/Game/._game.config", new byte[3]));
        clean.scan().forEach((path, entry) -> {
            windows.put(("Game/resources/" + path).replace('/', '\\'), entry.read());
            mac.put("Game/" + Normalizer.normalize(path, Normalizer.Form.NFD), entry.read());
        });
        Map<String, byte[]> zips = Map.of(
                "windows.zip", Fixtures.zip(windows, Charset.forName("IBM437")), "mac.zip", Fixtures.zip(mac, UTF_8));
        zips.forEach(host::file);
        Page page = host.open(games.newPage(), clean, ENGINE);
        Json expected = games.start(clean).observe();
        assertContains("\"width\":20", expected);

        for (String game : List.of("game/", "windows.zip", "mac.zip")) {
            Object reply = page.evaluate(
                    "async game => (await Moonbrew.start('#a', { game, headless: true })).sendText('{\"cmd\":\"observe\"}')",
                    game);
            assertEquals(expected, JsonReader.read("", (String) reply), game);
        }
        zips.forEach((zip, bytes) -> assertEquals(
                expected, games.start(Disk.write(folder.resolve(zip), bytes)).observe(), zip));
    }

    @Test
    void mangledZipsAreRefusedInOurOwnWords(Games games) {
        host.file("game.zip", Fixtures.zip(Fixtures.walker(), ""));
        Page page = host.open(games.newPage(), Fixtures.walker(), ENGINE);

        Object strange = page.evaluate("""
                async () => {
                  const whole = new Uint8Array(await (await fetch("game.zip")).arrayBuffer()), strange = [];
                  let seed = 1, refused = 0;
                  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
                  for (let i = 0; i < 200; i++) {
                    const bytes = whole.slice(0, i % 10 ? whole.length : below(whole.length));
                    for (let n = 0; n < 3; n++) bytes[bytes.length - 1 - below(i % 2 ? 400 : whole.length)] = below(2) ? 255 : below(256);
                    await Moonbrew.start("#a", { game: new Blob([bytes]), headless: true, log() {} }).then((game) => game.destroy(), (error) => {
                      refused++;
                      if (error.constructor !== Error || /internal error/.test(error.message)) strange.push(String(error));
                    });
                    a.replaceChildren();
                  }
                  return refused > 50 ? strange : ["only " + refused + " were refused"];
                }""");

        assertEquals(List.of(), strange);
    }

    @Test
    void aSingleFileExportPlaysFromDisk(Games games, @TempDir Path folder) {
        for (boolean wasm : List.of(false, true)) {
            Path file = new Export(Fixtures.walker(), new PlayerPage("</title><b>x", wasm, false, false), true)
                    .toPage(folder.resolve(wasm + ".html"));
            Page page = games.newPage();

            page.navigate(file.toUri().toString());

            assertEquals(wasm, games.attach(page).options().wasm());
            assertEquals("</title><b>x", page.title());
            assertEquals(0xff0000, Fixtures.centre(page.locator("canvas")));
        }
    }

    @Test
    void theSplashHoldsTheGameAndAQuitGameOffersToPlayAgain(Games games) {
        Page page = games.newPage();
        page.addInitScript(Host.HAND_CRANKED);
        host.open(
                page,
                Fixtures.game(
                                "Hero = {} function Hero:OnUpdate() if Application.GetFrame() == 40 then Application.Quit() end end")
                        .put(
                                "game.config",
                                "{\"initial_scene\": \"main\", \"splash_screen\": true, \"splash_seconds\": 0.5, \"show_fps\": true}"),
                Host.SCRIPT_TAG);
        GameDriver game = games.attach(page);

        page.evaluate("frames60(25)");
        assertContains("Made with Moonbrew", page.innerText("body"));
        assertEquals(0, game.frame());
        page.evaluate("frames60(100)");
        assertContains("60 fps", page.innerText("body"));
        assertEquals(41, game.frame());

        page.getByText("Play again").dispatchEvent("click");
        page.evaluate("frames60(3)");
        assertEquals(3, game.frame());
    }
}
