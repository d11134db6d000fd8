package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ViewportSize;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.Site;
import java.net.URI;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Pages that Playwright drives. Their files reach them through its own connection, so no port is opened. */
final class PlaywrightTabs implements Tabs {
    /** Every request to this name is answered from memory; none reaches a network. */
    private static final String ORIGIN = "https://moonbrew.test/";

    private static final String SCRIPT_ROUTE = "**/script/*";

    final Browser browser;

    private final Playwright playwright;
    private final Site site;

    /** Headless games share a page for each target, which makes a start cost milliseconds. */
    private final Map<String, Page> sharedPages = new HashMap<>();

    private final LargeReplies largeReplies = new LargeReplies();

    PlaywrightTabs(Playwright playwright, Browser browser, Site site) {
        this.playwright = playwright;
        this.browser = browser;
        this.site = site;
    }

    @Override
    public Connection start(String path, GameFolder folder, StartOptions options, Json pageOptions, Runnable forget) {
        Page page = options.live() ? enginePage(viewportOf(folder)) : sharedPage(options.target());
        Runnable release = () -> {
            forget.run();
            if (options.live()) page.context().close();
        };
        try {
            JSHandle handle = page.evaluateHandle(Connection.START, List.of(path, pageOptions.toString()));
            return new Connection(new PageHandle(page, handle), release);
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    @Override
    public int run(String function, Map<String, Object> options, String target, Requests requests) {
        Page page = sharedPage(target);
        page.route(SCRIPT_ROUTE, route -> answerScript(route, requests));
        try {
            int status = page.evaluate(function, options) instanceof Number number ? number.intValue() : 1;
            page.unroute(SCRIPT_ROUTE);
            return status;
        } catch (PlaywrightException e) {
            page.close();
            throw e;
        }
    }

    private static void answerScript(Route route, Requests requests) {
        String url = route.request().url();
        String body = Objects.requireNonNullElse(route.request().postData(), "");
        byte[] content = requests.apply(url.substring(url.lastIndexOf('/') + 1), body);
        route.fulfill(
                content == null
                        ? new Route.FulfillOptions().setStatus(204)
                        : new Route.FulfillOptions().setBody(Base64.getEncoder().encodeToString(content)));
    }

    /** The page that the headless games of a target share. It has {@code moonbrew.js} loaded. */
    Page sharedPage(String target) {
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
        Route.FulfillOptions response = new Route.FulfillOptions();
        try {
            byte[] content = path.isEmpty() ? PAGE.getBytes(UTF_8) : site.get(path);
            if (content == null) response.setStatus(404);
            else if (path.startsWith("games/"))
                largeReplies.setBody(response.setContentType(Site.mediaType(path)), content);
            else response.setContentType(Site.mediaType(path)).setBodyBytes(content);
        } catch (GameException e) {
            response.setStatus(500).setBody(String.valueOf(e.getMessage()));
        }
        route.fulfill(response);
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
