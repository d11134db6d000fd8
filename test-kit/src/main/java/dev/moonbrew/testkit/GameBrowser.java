package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ViewportSize;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.GameSite;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.Site;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A browser that plays games, launched here or running elsewhere. The engine and each game's files reach it through
 * Playwright's own connection, so no port is opened. Like Playwright, it is for one thread at a time.
 */
public final class GameBrowser implements GameRunner {
    /** Every request to this name is answered from memory; none reaches a network. */
    private static final String ORIGIN = "https://moonbrew.test/";

    private static final byte[] PAGE = """
            <!doctype html><meta charset="utf-8"><title>Moonbrew</title><link rel="icon" href="data:,">
            <body style="margin:0"><div id="stage" style="height:100vh"></div><script src="moonbrew.js"></script>""".getBytes(UTF_8);

    private final Playwright playwright;
    private final Browser browser;
    private final Map<String, Site> games = new HashMap<>();

    /** Headless games share a page for each target, which makes a start cost milliseconds. */
    private final Map<String, Page> sharedPages = new HashMap<>();

    private final LargeReplies largeReplies = new LargeReplies();
    private int started;

    private GameBrowser(Function<BrowserType, Browser> opener, boolean download) {
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(download ? Map.of() : Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            browser = opener.apply(playwright.chromium());
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    /** Launches {@code MOONBREW_BROWSER}, else Chromium or Chrome from the PATH, else Playwright's own browser. */
    public static GameBrowser launch(String... extraFlags) {
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setArgs(Stream.concat(Browsers.FLAGS.stream(), Stream.of(extraFlags))
                        .toList());
        Optional<Path> found = Browsers.find(System.getenv());
        found.ifPresent(options::setExecutablePath);
        try {
            return new GameBrowser(chromium -> chromium.launch(options), found.isEmpty());
        } catch (RuntimeException e) {
            String which = found.map(Path::toString).orElse("a browser");
            throw new GameException(
                    "cannot launch " + which + " (" + gist(e)
                            + "); install Chromium or Chrome, or set MOONBREW_BROWSER",
                    e);
        }
    }

    /** Connects to a Playwright browser server of the same Playwright version, as in {@code ws://host:3000/}. */
    public static GameBrowser connect(String endpoint) {
        try {
            return new GameBrowser(
                    chromium -> chromium.connect(endpoint, new BrowserType.ConnectOptions().setTimeout(30_000)), false);
        } catch (PlaywrightException e) {
            throw new GameException("cannot connect to " + endpoint + " (" + gist(e) + ")", e);
        }
    }

    /** Playwright's browser, for pages of your own. */
    public Browser playwright() {
        return browser;
    }

    /** @throws StartFailure if the game cannot start */
    @Override
    public GameDriver start(GameFolder folder, StartOptions options) {
        return start(folder, options, options.toJson());
    }

    /** Loads a game headless but runs nothing: the first request must be a {@code reset}. */
    public GameDriver open(GameFolder folder, StartOptions options) {
        return start(folder, options.live(false), options.live(false).toJson().put("idle", true));
    }

    private GameDriver start(GameFolder folder, StartOptions options, Json pageOptions) {
        String path = "games/" + ++started + "/game/";
        games.put(path, new GameSite(folder));
        Page page = options.live() ? enginePage(viewportOf(folder)) : sharedPage(options.target());
        Runnable release = () -> {
            games.remove(path);
            if (options.live()) page.context().close();
        };
        try {
            JSHandle handle = page.evaluateHandle(Connection.START, List.of(path, pageOptions.toString()));
            return new GameDriver(new Connection(new PageHandle(page, handle), release), folder, options);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    /** The page that the headless games of a target share. It has {@code moonbrew.js} loaded. */
    public Page sharedPage(String target) {
        Page page = sharedPages.get(target);
        if (page == null || page.isClosed()) {
            page = enginePage(new ViewportSize(640, 360));
            sharedPages.put(target, page);
        }
        return page;
    }

    /** One pixel of the page is then one pixel of the game. */
    private static ViewportSize viewportOf(GameFolder folder) {
        Settings settings;
        try {
            settings = Manifest.read(folder);
        } catch (GameError e) {
            settings = new Settings(); // The start reports the fault.
        }
        return new ViewportSize(settings.width, settings.height);
    }

    private Page enginePage(ViewportSize size) {
        Page page = browser.newContext(new Browser.NewContextOptions().setViewportSize(size))
                .newPage();
        page.route("**/*", this::answer);
        page.addInitScript(LargeReplies.JOINER);
        page.navigate(ORIGIN);
        return page;
    }

    private void answer(Route route) {
        String url = route.request().url();
        if (!url.startsWith(ORIGIN)) {
            route.abort();
            return;
        }
        String path = URI.create(url).getPath().substring(1);
        if (largeReplies.answer(route, path)) return;
        Site site = Site.engine().with("", top -> top.isEmpty() ? PAGE : null);
        for (Map.Entry<String, Site> game : games.entrySet()) site = site.with(game.getKey(), game.getValue());
        Route.FulfillOptions response = new Route.FulfillOptions();
        try {
            byte[] content = site.get(path);
            if (content == null) response.setStatus(404);
            else if (path.startsWith("games/"))
                largeReplies.setBody(response.setContentType(Site.mediaType(path)), content);
            else response.setContentType(Site.mediaType(path)).setBodyBytes(content);
        } catch (GameException e) {
            response.setStatus(500).setBody(String.valueOf(e.getMessage()));
        }
        route.fulfill(response);
    }

    /** The line of a Playwright error that says what happened. */
    static String gist(RuntimeException e) {
        String text = String.valueOf(e.getMessage());
        Matcher message = Pattern.compile("message='(.*)").matcher(text);
        return message.find() ? message.group(1) : text.lines().findFirst().orElse("");
    }

    @Override
    public boolean alive() {
        return browser.isConnected();
    }

    @Override
    public void close() {
        try (playwright) {
            browser.close();
        }
    }
}
