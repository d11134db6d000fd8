package dev.moonbrew.testkit;

import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.GameException;
import java.nio.file.Path;
import java.util.List;

/** The Node.js that Playwright runs on. Maven brings one for each platform, which the packages leave out. */
final class PlaywrightNode {
    private static final String PROPERTY = "playwright.nodejs.path";

    private PlaywrightNode() {}

    /** Points Playwright at the system's if it has no other, and returns the options that do the same for another JVM. */
    static List<String> choose() {
        if (System.getProperty(PROPERTY) == null) {
            if (System.getenv("PLAYWRIGHT_NODEJS_PATH") != null
                    || PlaywrightNode.class.getResource("/driver/linux/node") != null) return List.of();
            Path node = Browsers.program(System.getenv(), "node")
                    .or(() -> Browsers.program(System.getenv(), "node.exe"))
                    .orElseThrow(() -> new GameException(
                            "Node.js 20 or newer is needed to run a game here, and 'node' is not on the PATH"));
            System.setProperty(PROPERTY, node.toString());
        }
        return List.of("-D" + PROPERTY + "=" + System.getProperty(PROPERTY));
    }
}
