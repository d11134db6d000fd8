package dev.moonbrew.testkit;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.moonbrew.host.GameFolder;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the games of one test, and ends them after it. The {@link Moonbrew} extension passes it as a parameter. */
public final class Games {
    private final GameRunner runner;
    private final List<GameDriver> drivers = new ArrayList<>();
    private final List<BrowserContext> contexts = new ArrayList<>();

    Games(GameRunner runner) {
        this.runner = runner;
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
        return keep(runner.start(game, options));
    }

    /** A blank page with storage of its own, to open your site in. */
    public Page newPage() {
        return newPage(new Browser.NewContextOptions());
    }

    public Page newPage(Browser.NewContextOptions options) {
        BrowserContext context = browser().playwright().newContext(options);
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

    /** Runs a plain Lua file on the target of {@link StartOptions#defaults}, and returns its exit status. */
    public int run(LuaScript script, PrintStream out, PrintStream err) {
        return runner instanceof NodeEngine node
                ? script.run(node, out, err)
                : script.run(browser(), StartOptions.defaults().target(), out, err);
    }

    public GameBrowser browser() {
        if (runner instanceof GameBrowser browser) return browser;
        throw new IllegalStateException("a @NoPage test has no browser");
    }

    GameRunner runner() {
        return runner;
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
