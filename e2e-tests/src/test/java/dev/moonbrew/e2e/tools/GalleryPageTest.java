package dev.moonbrew.e2e.tools;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GallerySite;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The gallery's page on a phone, and when its host fails it. No game needs to run for these. */
@ExtendWith(Moonbrew.class)
class GalleryPageTest {
    @TempDir
    static Path site;

    private static Host host;

    @BeforeAll
    static void publish() {
        new GallerySite(false, false).writeTo(site);
        host = new Host().folder(site);
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    private static Page phone(Games games, int width, int height) {
        Page page = games.newPage(new Browser.NewContextOptions().setViewportSize(width, height));
        page.route(
                "**/moonbrew.js",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setBody("Moonbrew = { games: [], start: async () => ({ destroy() {} }) }")));
        return page;
    }

    @Test
    void theSourceHasAPhonesWidthAndEachFileOpensAtItsTop(Games games) {
        Page page = phone(games, 390, 800);
        page.navigate(host.url("index.html#lantern-quest/source"));
        page.getByText("component_types/Hero.lua").click();
        assertThat(page.locator("#code")).containsText("function Hero");
        assertTrue(page.locator("#code").boundingBox().width > 330);
        assertEquals(200, page.evaluate("(code.scrollTop = 200, code.scrollTop)"));

        page.getByText("component_types/Enemy.lua").click();

        assertThat(page.locator("#code")).containsText("function Enemy");
        assertEquals(0, page.evaluate("code.scrollTop"));
        assertEquals(
                "playground.html#example=lantern-quest", page.locator("#edit").getAttribute("href"));
    }

    @Test
    void inLandscapeTheWholeGameIsOnScreen(Games games) {
        Page page = phone(games, 844, 390);
        page.navigate(host.url("index.html"));

        page.locator("#games .play").last().click();

        page.locator("#source").waitFor();
        BoundingBox stage = page.locator("#stage").boundingBox();
        assertTrue(stage.y >= 0 && stage.y + stage.height <= 390 && stage.height > 300, stage.y + " + " + stage.height);
    }

    @Test
    void aLongZipNameFitsAndBackLeavesAfterTwoDrops(Games games) {
        Page page = phone(games, 390, 800);
        page.navigate(host.url("index.html"));
        page.locator("#games li").first().waitFor();
        for (String name : List.of("first.zip", "long_".repeat(40) + ".zip")) {
            page.locator("#zip").setInputFiles(new FilePayload(name, "application/zip", new byte[1]));
            assertThat(page.locator("#title")).hasText(name);
        }
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));

        page.goBack();
        assertThat(page.locator("#home")).isVisible();
        page.goForward();
        assertThat(page.locator("#title")).isVisible();
    }

    @Test
    void aFailedDownloadIsNamed(Games games) {
        Page page = phone(games, 390, 800);
        page.route("**/Hero.lua", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));
        page.navigate(host.url("index.html#lantern-quest/source"));
        page.getByText("component_types/Hero.lua").click();
        assertThat(page.locator("#code")).hasText("component_types/Hero.lua could not be downloaded.");

        page.route("**/moonbrew-index.json", Route::abort);
        page.reload();
        assertThat(page.locator("#notice")).hasText("The list of source files could not be downloaded.");

        page.route("**/games.json", Route::abort);
        page.reload();
        assertThat(page.locator("#notice")).containsText("The list of games could not be downloaded");
        assertThat(page.locator("#drop")).isVisible();
    }

    @Test
    void theCommandWritesOnlyOverAnEarlierGalleryAndShipsTheNotices(Games games) {
        Cli cli = new Cli(games);
        cli.run("gallery", site).expect(0);

        assertContains(
                "left alone",
                cli.run("gallery", site.resolve("games")).expect(1).err());
        assertContains("@codemirror/view", new String(Disk.read(site.resolve("playground-notices.txt")), UTF_8));
        assertContains("Daniel Murphy", new String(Disk.read(site.resolve("moonbrew-notices.txt")), UTF_8));
    }
}
