package dev.moonbrew.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.GameSite;
import dev.moonbrew.host.Site;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A browser that plays games, launched here or running elsewhere. Like Playwright, it is for one thread at a time. */
public final class GameBrowser implements GameRunner {
    final Tabs tabs;

    private final Map<String, Site> games = new ConcurrentHashMap<>();
    private int started;

    private GameBrowser(Function<Site, Tabs> opener) {
        Site engine = Site.engine();
        tabs = opener.apply(path -> {
            Site site = engine;
            for (Map.Entry<String, Site> game : games.entrySet()) site = site.with(game.getKey(), game.getValue());
            return site.get(path);
        });
    }

    /** Launches {@code MOONBREW_BROWSER}, else the system's Chromium, Chrome or Edge, else Playwright's Chromium. */
    public static GameBrowser launch(String... extraFlags) {
        return new GameBrowser(site -> Launcher.launch(null, List.of(extraFlags), site));
    }

    /**
     * Launches Playwright's build of a browser if it is installed, and otherwise the system's. The system's Firefox and
     * WebKit play games and scripts, but give no Playwright page.
     */
    public static GameBrowser launch(BrowserKind kind) {
        return new GameBrowser(site -> Launcher.launch(kind, List.of(), site));
    }

    /** Connects to a Playwright browser server of the same Playwright version, as in {@code ws://host:3000/}. */
    public static GameBrowser connect(String endpoint) {
        return connect(BrowserKind.CHROMIUM, endpoint);
    }

    public static GameBrowser connect(BrowserKind kind, String endpoint) {
        try {
            return new GameBrowser(site -> Launcher.connect(kind, endpoint, site));
        } catch (PlaywrightException e) {
            throw new GameException("cannot connect to " + endpoint + " (" + gist(e) + ")", e);
        }
    }

    /** Playwright's browser, for pages of your own. */
    public Browser playwright() {
        return driven().browser;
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
        return new GameDriver(
                tabs.start(path, folder, options, pageOptions, () -> games.remove(path)), folder, options);
    }

    /** The page that the headless games of a target share. It has {@code moonbrew.js} loaded. */
    public Page sharedPage(String target) {
        return driven().sharedPage(target);
    }

    private PlaywrightTabs driven() {
        if (tabs instanceof PlaywrightTabs driven) return driven;
        throw new IllegalStateException(PolledTab.NO_PLAYWRIGHT);
    }

    /** The line of a Playwright error that says what happened. */
    static String gist(RuntimeException e) {
        String text = String.valueOf(e.getMessage());
        Matcher message = Pattern.compile("message='(.*)").matcher(text);
        return message.find() ? message.group(1) : text.lines().findFirst().orElse("");
    }

    @Override
    public boolean alive() {
        return tabs.alive();
    }

    @Override
    public void close() {
        tabs.close();
    }
}
