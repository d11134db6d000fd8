package dev.moonbrew.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.moonbrew.host.GameFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the games of one test, and ends them after it. The {@link Moonbrew} extension passes it as a parameter. */
public final class Games {
    private final GameBrowser browser;
    private final List<GameDriver> drivers = new ArrayList<>();
    private final List<BrowserContext> contexts = new ArrayList<>();

    Games(GameBrowser browser) {
        this.browser = browser;
    }

    /** Starts the game in a folder or zip, headless and at frame 0. */
    public GameDriver start(String path) {
        return start(Path.of(path));
    }

    public GameDriver start(Path path) {
        return start(path, StartOptions.defaults());
    }

    public GameDriver start(Path path, StartOptions options) {
        return start(GameFolder.open(path), options);
    }

    public GameDriver start(GameFolder game) {
        return start(game, StartOptions.defaults());
    }

    /** @throws StartFailure if the game cannot start */
    public GameDriver start(GameFolder game, StartOptions options) {
        return keep(browser.start(game, options));
    }

    /** A blank page with storage of its own, to open your site in. */
    public Page newPage() {
        return newPage(new Browser.NewContextOptions());
    }

    public Page newPage(Browser.NewContextOptions options) {
        BrowserContext context = browser.playwright().newContext(options);
        contexts.add(context);
        return context.newPage();
    }

    /** Drives the first game in a page of your own; see {@link GameDriver#attach(Page)}. */
    public GameDriver attach(Page page) {
        return attach(page, 0);
    }

    public GameDriver attach(Page page, int index) {
        return keep(GameDriver.attach(page, index));
    }

    public GameBrowser browser() {
        return browser;
    }

    List<GameDriver> running() {
        return drivers.stream().filter(driver -> !driver.closed()).toList();
    }

    void close() {
        drivers.forEach(GameDriver::close);
        contexts.forEach(BrowserContext::close);
    }

    private GameDriver keep(GameDriver driver) {
        drivers.add(driver);
        return driver;
    }
}
