package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GallerySite;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.GameSite;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.host.Site;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The playground, on a host that has nothing but the files of {@code moonbrew gallery}. */
@ExtendWith(Moonbrew.class)
class PlaygroundTest {
    /** A link of version 1: the components template, whose Moth.lua prints "kept". */
    private static final String STORED_LINK =
            "1.H4sIAAAAAAACA6tWKsksyUlVslJQ8k4tKFHSUVBKSiwG85Pzcwvy81LzSopBosUZ-eUoovEllQWpxfq--SUZejmliSA1yRmJeempxUBl0dF4FYLYCrYK1bUKBUWZeSUa6tlAu9U1lWJjawEzT-tkkQAAAA";

    @TempDir
    static Path site;

    private static Host host;

    @TempDir
    Path folder;

    @BeforeAll
    static void publish() {
        new GallerySite(false, false).writeTo(site.resolve("arcade"));
        host = new Host().folder(site);
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    private static Page open(Games games, String hash) {
        Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(1280, 720));
        page.setDefaultTimeout(60_000);
        // Software rendering at 60 frames a second would starve the editor.
        page.addInitScript(
                "if (window !== top) { let id; requestAnimationFrame = (f) => setTimeout(() => f(performance.now()), 150); cancelAnimationFrame = clearTimeout; }");
        page.navigate(host.url("arcade/playground.html") + hash);
        return page;
    }

    private static void await(Page page, String selector, String text) {
        page.locator(selector)
                .filter(new Locator.FilterOptions().setHasText(text))
                .first()
                .waitFor();
    }

    private static void typeAtEnd(Page page, String text) {
        page.locator(".cm-content").focus();
        page.keyboard().press("Control+End");
        page.keyboard().insertText(text);
    }

    private static String code(String lua) {
        return "code=" + URLEncoder.encode(lua, UTF_8);
    }

    @Test
    void anEditedExampleSurvivesAReloadAndOpensFromItsLinkInAFreshProfile(Games games) {
        Page page = open(games, "#example=lantern-quest&file=component_types/Title.lua");
        await(page, "#status", "Running");
        typeAtEnd(
                page,
                "\nfunction Title:OnLateUpdate() if not self.said then self.said = true print('<b>h\u00e9llo</b>') end end");
        await(page, "#status", "Re");
        await(page, "#saved", "Saved");

        page.reload();
        await(page, "#log", "<b>h\u00e9llo</b>");
        page.getByText("Share").click();
        await(page, "#shared:visible", "Link");
        String link = page.locator("#link").inputValue();
        Path zip = folder.resolve("download.zip");
        page.waitForDownload(() -> page.getByText("Download").click()).saveAs(zip);
        page.close();

        Page fresh = open(games, link.substring(link.indexOf('#')));
        await(fresh, "#log", "<b>h\u00e9llo</b>");
        assertTrue(link.length() < 4000, "a link holds only what was changed");
        assertEquals(
                0,
                fresh.locator("#open optgroup[label='Your work']").count(),
                "a link is stored only once it is changed");
        assertEquals(
                List.of("origin null", "SecurityError", "SecurityError", "SecurityError"),
                fresh.frames().get(1).evaluate("""
    [() => "origin " + origin, () => localStorage.length, () => indexedDB.open("moonbrew-playground"), () => parent.document]
      .map((reach) => { try { return String(reach()); } catch (error) { return error.name; } })"""));
        fresh.close();
        assertEquals(List.of("<b>h\u00e9llo</b>"), games.start(zip).step().log());
    }

    @Test
    void errorsStandAtTheirLinesAndTheApiCompletesByKeyboard(Games games) {
        Page page = open(games, "");
        await(page, "#status", "Running");
        page.locator("#files").focus();
        page.keyboard().press("ArrowDown");
        page.keyboard().press("ArrowUp");
        page.keyboard().press("Enter");
        page.keyboard().press("Control+End");
        page.keyboard().insertText("\nfunction Moth:OnLateUpdate()\n  Camera.SetZom(2)\n  \nend");
        await(page, "#log .error", "component_types/Moth.lua:");
        assertEquals(
                "Camera.SetZom(2)",
                String.join("", page.locator(".cm-lintRange-error").allTextContents())
                        .strip());

        page.keyboard().press("ArrowUp");
        page.keyboard().press("End");
        page.keyboard().type("Input.GetA");
        await(page, ".cm-completionLabel", "GetActionVector");
        page.locator(".cm-completionInfo").waitFor();
        ToolPictures.keep("playground", page::screenshot);
        page.keyboard().type("nyK");
        page.waitForFunction(
                "document.querySelector('.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) [aria-selected]')?.textContent.startsWith('GetAnyKeyDown')");
        page.locator(".cm-tooltip-autocomplete [aria-selected]").click();
        await(page, "#status", "the old version runs on");
        await(page, "#log .error", "near 'end'");
        page.keyboard().insertText("() Camera.SetZom = print");
        page.keyboard().press("Escape");
        page.keyboard().press("Escape");
        page.keyboard().press("Tab");
        assertFalse((boolean) page.evaluate("editor.contains(document.activeElement)"));

        page.locator("#files").selectOption("scenes/main.scene");
        page.locator("#log button")
                .filter(new Locator.FilterOptions().setHasText("SetZom"))
                .click();
        await(page, ".cm-activeLine", "Camera.SetZom(2)");
        page.keyboard().press("Shift+End");
        page.keyboard().insertText("if Input.GetKeyDown('k') then print('played') end");
        page.keyboard().press("Control+Enter");
        await(page, "#status", "Running");
        assertEquals(0, page.locator(".cm-lintRange-error").count());
        page.keyboard().press("k");
        await(page, "#log", "played");
        page.addScriptTag(
                new Page.AddScriptTagOptions().setPath(Fixtures.ROOT.resolve("node_modules/axe-core/axe.min.js")));
        assertEquals(
                List.of(),
                page.evaluate(
                        "async () => (await axe.run('header, #browser, #play', { iframes: false })).violations.map((fault) => fault.id + fault.nodes[0].html)"));
    }

    @Test
    void bareSamplesOfEveryStyleRun(Games games) {
        Page page = open(games, "#game=" + STORED_LINK);
        await(page, "#log", "kept");
        Map.of(
                        "loose 3",
                        code("print('loose ' .. 1 + 2)"),
                        // Side by side the letters would take 216.
                        "joined 128",
                        code("print(('joined %d'):format(Text.Measure('ببب', { size = 100 }).x))"),
                        "body 0",
                        code("function Ball:OnStart() print('body ' .. self.actor:GetComponent('Rigidbody').x) end"),
                        "kind bat",
                        code(
                                "kinds.bat = { init = function(e) print('kind ' .. e.kind) end }\nfunction game.init() scene.spawn { kind = 'bat' } end"),
                        "system",
                        code("return { { name = 'a', run = function() print('system') end } }"),
                        "star 1.5",
                        "example=components&file=component_types/Star.lua&"
                                + code(
                                        "Star = {} function Star:OnStart() print(require('lib.x') .. self.actor:GetComponent('Transform').x) end")
                                + "&file=lib/x.lua&" + code("return 'star '"))
                .forEach((printed, hash) -> {
                    page.evaluate("hash => location.hash = hash", hash);
                    await(page, "#log", printed);
                    assertEquals(
                            List.of(),
                            page.locator("#log .error, #log .warning").allTextContents());
                });
        String guide = new String(Disk.read(Fixtures.ROOT.resolve("docs/playground.md")), UTF_8);
        page.evaluate("hash => location.hash = hash", guide.replaceFirst("(?s).*\nplayground.html(#\\S+).*", "$1"));
        await(page, "#log", "Hello");
    }

    @Test
    void workThatWasStoredInVersionOneOpens(Games games) {
        Page page = open(games, "#" + code("print('first')"));
        await(page, "#log", "first");
        page.evaluate("""
      async () => {
        const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const work = (await done(indexedDB.open("moonbrew-playground"))).transaction("work", "readwrite").objectStore("work");
        const files = {
          "game.config": '{"initial_scene": "main"}',
          "scenes/main.scene": '{"actors": [{"components": {"a": {"type": "Old"}}}]}',
          "component_types/Old.lua": "Old = { OnStart = function() print('from version one') end }",
        };
        for (const [path, text] of Object.entries(files)) work.put(new TextEncoder().encode(text), `1-2/${path}`);
        await done(work.put({ version: 1, id: "1-2", title: "Old work", base: "", changed: 1798600000000 }, "1-2"));
        location.hash = "work=1-2";
      }""");
        await(page, "#log", "from version one");
        await(page, "#open", "Old work");
    }

    @Test
    void aDamagedLinkOrZipIsNamedAndTheWorkStays(Games games) {
        Page page = open(games, "#" + code("print('mine')"));
        page.onDialog(dialog -> dialog.accept(dialog.type().equals("prompt") ? "../up.lua" : ""));
        await(page, "#log", "mine");
        typeAtEnd(page, "-- my work");
        await(page, "#saved", "Saved");
        String address = (String) page.evaluate("location.href");
        int middle = STORED_LINK.length() / 2;

        for (String link : List.of(
                STORED_LINK.substring(0, middle),
                STORED_LINK.substring(0, middle) + "A" + STORED_LINK.substring(middle + 1),
                "",
                "2.x")) {
            page.evaluate("link => { notice.textContent = ''; location.hash = 'game=' + link; }", link);
            await(page, "#notice", link.startsWith("2") ? "newer playground" : "this link is damaged");
        }
        page.locator("#picker").setInputFiles(new FilePayload("<i>cut.zip", "application/zip", new byte[40]));
        await(page, "#notice", "<i>cut.zip: this is not a zip");
        page.locator("#picker")
                .setInputFiles(new FilePayload(
                        "art.zip",
                        "application/zip",
                        Fixtures.zip(GameFolder.inMemory().put("a.txt", "a"), "")));
        await(page, "#notice", "art.zip: it holds no game.config");
        page.locator("#add").click();
        await(page, "#notice", "\"../up.lua\" is not a file's name");

        assertEquals(address, page.evaluate("location.href"));
        assertContains("-- my work", page.locator(".cm-content").textContent());
        page.locator("#discard").click();
        await(page, ".cm-content", "Moth = {}");
        assertEquals(0, page.locator("#open optgroup[label='Your work']").count());
    }

    @Test
    void aGameWithFilesFromEditorsOpensConvertedAndItsDownloadStillPlays(Games games) {
        MemoryGame game = Fixtures.game(
                        "Hero = {} function Hero:OnStart() print('slime ' .. Image.GetSize('slime').x .. ' cave ' .. self.actor:AddComponent('Tilemap', { map_resource = 'cave.tmx' }):GetLayerNames()[1]) end")
                .put("images/slime.aseprite", Guide.file("slime.aseprite"))
                .put("maps/cave.tmx", Guide.file("cave.tmx"))
                .put("images/tiles.png", Guide.file("tiles.png"));
        String printed = games.start(game).step().log().get(0);
        Page page = open(games, "#" + code("x = 1"));
        await(page, "#status", "Running");
        // The example's place is taken by this game, as the gallery would publish it.
        Site published = new GameSite(game);
        page.route(
                "**/games/bunnymark/game/**",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setBodyBytes(published.get(route.request().url().replaceAll(".*/game/|\\?.*", "")))));

        page.locator("#open").selectOption("#example=bunnymark");

        await(page, "#log", printed);
        Path zip = folder.resolve("download.zip");
        page.waitForDownload(() -> page.getByText("Download").click()).saveAs(zip);
        assertEquals(List.of(printed), games.start(zip).step().log());
        page.locator("#picker").setInputFiles(zip);
        await(page, "#open", "download (");
        await(page, "#status", "Running");
        await(page, "#log", printed);
    }
}
