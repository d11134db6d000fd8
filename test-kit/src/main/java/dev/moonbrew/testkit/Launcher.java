package dev.moonbrew.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CLI;
import com.microsoft.playwright.Playwright;
import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a browser's program and starts it. */
final class Launcher {
    private static final String SKIP_DOWNLOAD = "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD";

    private Launcher() {}

    /** Without a kind, the system's Chromium comes before Playwright's. */
    static Tabs launch(@Nullable BrowserKind asked, List<String> flags, Site site) {
        BrowserKind kind = asked == null ? BrowserKind.CHROMIUM : asked;
        Map<String, String> environment = System.getenv();
        Optional<Path> system =
                switch (kind) {
                    case CHROMIUM -> Browsers.find(environment);
                    case FIREFOX -> Browsers.findFirefox(environment);
                    case WEBKIT -> Browsers.findWebKit();
                };
        return withPlaywright(playwright -> {
            BrowserType type = kind.in(playwright);
            Path own = Path.of(type.executablePath());
            BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setArgs(flags);
            Path program = own;
            if (kind == BrowserKind.CHROMIUM) {
                boolean chosen = asked == null
                        || !environment.getOrDefault("MOONBREW_BROWSER", "").isEmpty();
                if (system.isPresent() && (chosen || !Files.exists(own))) program = system.get();
                else download(own);
                options.setExecutablePath(program)
                        .setArgs(Stream.concat(Browsers.FLAGS.stream(), flags.stream())
                                .toList());
            } else if (!Files.exists(own)) {
                playwright.close();
                return new PolledTab(
                        kind,
                        system.orElseThrow(() -> new GameException(kind.advise(kind + " is not installed"))),
                        site);
            }
            try {
                return new PlaywrightTabs(playwright, type.launch(options), site);
            } catch (RuntimeException e) {
                throw new GameException(kind.advise("cannot launch " + program + " (" + GameBrowser.gist(e) + ")"), e);
            }
        });
    }

    static Tabs connect(BrowserKind kind, String endpoint, Site site) {
        return withPlaywright(playwright -> {
            Browser browser =
                    kind.in(playwright).connect(endpoint, new BrowserType.ConnectOptions().setTimeout(30_000));
            return new PlaywrightTabs(playwright, browser, site);
        });
    }

    private static Tabs withPlaywright(Function<Playwright, Tabs> opener) {
        PlaywrightNode.choose();
        Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(Map.of(SKIP_DOWNLOAD, "1")));
        try {
            return opener.apply(playwright);
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    /** Left to itself, Playwright would fetch three browsers, and report on standard output, where replies go. */
    private static synchronized void download(Path chromium) {
        if (Files.exists(chromium)) return;
        if (System.getenv(SKIP_DOWNLOAD) == null) {
            System.err.println("moonbrew: found no Chromium, Chrome or Edge, so Playwright downloads its Chromium");
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            ProcessBuilder installer = new ProcessBuilder(
                    java,
                    "-cp",
                    System.getProperty("java.class.path"),
                    CLI.class.getName(),
                    "install",
                    "--no-shell",
                    "chromium");
            installer.command().addAll(1, PlaywrightNode.choose());
            try {
                Process process = installer.redirectErrorStream(true).start();
                process.getOutputStream().close();
                process.getInputStream().transferTo(System.err);
            } catch (IOException e) {
                throw new GameException(
                        BrowserKind.CHROMIUM.advise("cannot download chromium (" + e.getMessage() + ")"), e);
            }
        }
        if (!Files.exists(chromium)) throw new GameException(BrowserKind.CHROMIUM.advise("chromium is not installed"));
    }
}
