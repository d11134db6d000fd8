package dev.moonbrew.e2e.tools;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.Games;
import java.util.function.Supplier;

/** Writes the guides' pictures, when the tests that show them run with {@code -Dmoonbrew.update}. */
public final class ToolPictures {
    private ToolPictures() {}

    public static void keep(String name, Supplier<byte[]> png) {
        if (System.getProperty("moonbrew.update") != null)
            Disk.write(Fixtures.ROOT.resolve("docs/pictures/" + name + ".png"), png.get());
    }

    static void keepTerminal(String name, Games games, String text) {
        keep(name, () -> {
            Page page = games.newPage();
            page.setContent(
                    "<pre style='width:900px;margin:0;padding:16px;white-space:pre-wrap;background:#14122b;color:#f3f0ff;font:13px/1.6 monospace'></pre>");
            page.locator("pre").evaluate("(pre, text) => pre.textContent = text", text.strip());
            return page.locator("pre").screenshot();
        });
    }
}
