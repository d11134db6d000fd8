package dev.moonbrew.e2e.tools;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GallerySite;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Replay;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The page under {@code serve}, and the gallery. */
@ExtendWith(Moonbrew.class)
class ServeTest {
    private static final String HERO = "component_types/Hero.lua";

    @TempDir
    Path folder;

    private final List<String> terminal = new CopyOnWriteArrayList<>();
    private Server server;

    @AfterEach
    void stop() {
        server.close();
    }

    private Page serve(Games games, GameFolder game) {
        server = DevServer.start(
                0,
                GameFolder.open(Fixtures.write(game, folder)),
                new PlayerPage("t", false, false, false),
                terminal::add);
        Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(640, 480));
        page.navigate(server.url());
        return page;
    }

    @Test
    void aSavedScriptTakesEffectAndABrokenOneShowsWhileTheOldCodeRunsOn(Games games) {
        Page page = serve(games, Fixtures.walker());
        GameDriver game = games.attach(page).set("hero", "ai", "jumps", 7);

        Disk.write(folder.resolve(HERO), Fixtures.WALKER.replace("self.ticks + 1", "self.ticks + 1 self.version = 2"));
        page.waitForCondition(() -> game.actor("hero").component("ai").has("version"));
        assertEquals(7, game.actor("hero").number("ai", "jumps"));

        Disk.write(folder.resolve(HERO), "Hero = {}\nfunction oops(");
        assertContains(">    2 | function oops(", page.innerText("[role=alert]"));
        double ticks = game.actor("hero").number("ai", "ticks");
        page.waitForCondition(() -> game.actor("hero").number("ai", "ticks") > ticks
                && terminal.toString().contains("Hero.lua:2:"));

        Disk.write(folder.resolve(HERO), Fixtures.WALKER);
        page.waitForCondition(() -> page.locator("[role=alert]").count() == 0);
        Disk.write(folder.resolve("rendering.config"), "{}");
        page.getByText("Restarted: rendering.config").waitFor();
        assertEquals(7, game.actor("hero").number("ai", "jumps"));
    }

    @Test
    void aGameThatCannotStartStartsOnceItIsMended(Games games) {
        Page page = serve(games, Fixtures.walker().put("game.config", "{oops}"));
        assertContains("game.config:1:2:", page.innerText("[role=alert]"));

        Fixtures.write(Fixtures.walker(), folder);

        assertEquals("main", games.attach(page).scene());
    }

    @Test
    void aKeySavesThePlayAsAReplayThatPassesInEitherTier(Games games) {
        Page page = serve(games, Fixtures.game(Fixtures.WALKER + """
                function Hero:OnAwake() self.visits = (Save.Read("s").data or { n = 0 }).n + 1 Save.Write("s", 1, { n = self.visits }) end
                function Hero:OnStart() Event.Subscribe("gift", self, self.OnGift) end
                function Hero:OnGift(n) self.gift = n end
                """));
        games.attach(page);
        page.reload();
        GameDriver game = games.attach(page);
        page.keyboard().press("Space");
        page.evaluate("Moonbrew.games[0].publish('gift', 5)");
        page.keyboard().down("ArrowRight");
        page.waitForCondition(() -> game.actor("hero").x() > 0.1);

        page.keyboard().press("F8");

        String name = page.getByText("Saved replays/").innerText().substring("Saved ".length());
        Replay replay = Replay.read(folder.resolve(name));
        String last =
                replay.exchanges().get(replay.exchanges().size() - 1).response().toString();
        for (String state : List.of("\"visits\":2", "\"jumps\":1", "\"gift\":5")) assertContains(state, last);
        for (String tier : List.of("--target=js", "--interpret"))
            assertContains(
                    "pass\nPASS",
                    new Cli(games).run("test", folder, tier).expect(0).out());
    }

    @Test
    void theGalleryShowsEveryExampleWithItsSourceAndPlaysYourOwnWithNoUpload(Games games) {
        server = new Server(0, new GallerySite(false, false), Map.of());
        Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(700, 500));
        List<String> methods = new ArrayList<>();
        page.onRequest(request -> methods.add(request.method()));
        page.navigate(server.url());
        page.waitForFunction(
                "count => [...document.querySelectorAll('#games img')].filter((image) => image.naturalWidth > 0).length === count",
                Packed.list("static/games").size());

        page.locator("#games .read").first().click();
        page.waitForFunction("Moonbrew.games.length === 1 && code.textContent.includes('function')");
        page.getByText("All games").click();
        page.waitForFunction("Moonbrew.games.length === 0");

        page.locator("#folder").setInputFiles(Fixtures.write(Fixtures.walker(), folder.resolve("mine")));
        assertEquals("hero", games.attach(page).actors().get(0).name());
        page.evaluate(
                """
                bytes => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], "<b>dropped.zip"));
                  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
                }""",
                Base64.getEncoder().encodeToString(Fixtures.zip(Fixtures.game("Hero = { dropped = true }"), "wrap/")));
        page.getByText("<b>dropped.zip").waitFor();

        assertTrue(games.attach(page).actor("hero").bool("ai", "dropped"));
        assertEquals(Set.of("GET"), Set.copyOf(methods));
    }

    @Test
    void sevenTabsAllPlayAndReload(Games games) {
        Page last = serve(games, Fixtures.walker().put("game.config", "{\"initial_scene\": \"main\", \"max_fps\": 1}"));
        for (int tab = 2; tab <= 7; tab++) {
            games.attach(last);
            last = last.context().newPage();
            last.navigate(server.url());
        }
        games.attach(last);

        Disk.write(folder.resolve("rendering.config"), "{}");

        last.getByText("Restarted: rendering.config").waitFor();
    }

    @Test
    void aDroppedCopyOfAnExampleHasItsOwnSavesAndOtherDroppedGamesKeepTheirs(Games games) {
        server = new Server(0, new GallerySite(false, false), Map.of());
        String example =
                dev.moonbrew.host.Manifest.read(GameFolder.open(Packed.path("static/games/hexhop"))).saveNamespace;
        String save = "{\"moonbrew_save\":1,\"schema_version\":1,\"data\":{\"n\":9}}";
        Page page = games.newPage();
        page.navigate(server.url());
        page.locator("#games .read").first().waitFor();
        for (String namespace : List.of(example, "mine"))
            page.evaluate(
                    "([key, text]) => localStorage.setItem(key, text)",
                    List.of("moonbrew/" + namespace + "/slots/s", save));

        for (String namespace : List.of(example, "mine")) {
            GameFolder game = Fixtures.game("""
                    Hero = {}
                    function Hero:OnAwake() self.n = (Save.Read("s").data or { n = 0 }).n Save.Write("s", 1, { n = 1 }) end""")
                    .put("game.config", "{\"initial_scene\": \"main\", \"save_namespace\": \"" + namespace + "\"}");
            page.locator("#folder").setInputFiles(Fixtures.write(game, folder.resolve(namespace)));
            page.waitForFunction("name => title.textContent === name", namespace);
            assertEquals(
                    namespace.equals("mine") ? 9 : 0,
                    games.attach(page).actor("hero").number("ai", "n"));
        }

        assertEquals(save, page.evaluate("key => localStorage.getItem(key)", "moonbrew/" + example + "/slots/s"));
    }
}
