package dev.moonbrew.e2e.tools;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.GallerySite;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The manual as a site, in a folder of a static host. It asks the npm registry for the generator. */
@ExtendWith(Moonbrew.class)
class ManualSiteTest {
    @Test
    void aReaderFindsAGuideBySearchAndPlaysItsSample(Games games, @TempDir Path root) {
        new GallerySite(false, false).writeTo(root.resolve("engine"));
        Shell.run(0, Fixtures.ROOT, "", "node", "site/build.mjs", root.resolve("engine"), "/engine/");
        try (Host host = new Host().folder(root)) {
            Page page = games.newPage();
            page.navigate(host.url("engine/index.html"));
            page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Manual"))
                    .click();
            page.waitForFunction("document.querySelector('#app')?.__vue_app__");
            page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Search"))
                    .click();
            page.locator("#localsearch-input").fill("slow motion");
            page.locator("#localsearch-list a[href$='#slow-motion']").click();
            page.waitForURL("**/docs/timing.html#slow-motion");
            page.getByText("Time.SetScale takes").waitFor();

            Page playground = page.waitForPopup(
                    () -> page.getByText("Open in the playground").last().click());

            playground.locator(".cm-content").getByText("kinds.ball").waitFor();
            playground
                    .locator("#log")
                    .getByText("12", new Locator.GetByTextOptions().setExact(false))
                    .first()
                    .waitFor();
        }
    }
}
