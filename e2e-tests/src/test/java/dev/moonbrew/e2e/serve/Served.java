package dev.moonbrew.e2e.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Replay;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A game's folder under {@code serve}, in a page whose frames come only when {@link #play} asks for them. */
final class Served implements AutoCloseable {
    final Page page;
    final GameDriver game;
    final Server server;
    final List<String> terminal = new CopyOnWriteArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Path folder;

    Served(Games games, Path folder) {
        this(games, folder, null);
    }

    Served(Games games, Path folder, Replay replay) {
        this.folder = folder;
        PlayerPage player = new PlayerPage("t", Host.TARGET.equals("wasm"), false, false);
        server = DevServer.start(0, GameFolder.open(folder), player, terminal::add, replay);
        page = games.newPage(new Browser.NewContextOptions().setViewportSize(900, 560));
        page.onPageError(faults::add);
        page.setDefaultTimeout(20_000);
        page.addInitScript(Host.HAND_CRANKED);
        page.navigate(server.url() + "?seed=1");
        until("window.Moonbrew?.games.length > 0 || document.querySelector('[role=alert]') !== null");
        assertEquals(1, page.evaluate("Moonbrew.games.length"), () -> page.innerText("[role=alert]"));
        game = games.attach(page);
    }

    static Served template(Games games, Path folder, String style) {
        NewGame.create(folder, style);
        return new Served(games, folder);
    }

    /** Opens the tools. */
    Served open() {
        page.keyboard().press("F2");
        return this;
    }

    /** Gives the frame loop the time for about that many ticks. */
    void play(int ticks) {
        page.evaluate(
                "ticks => { for (let i = 0; i <= ticks; i += 5) frame(window.clock = (window.clock ?? 0) + 5000 / 60); }",
                ticks);
    }

    void hold(String key, int ticks) {
        page.keyboard().down(key);
        play(ticks);
        page.keyboard().up(key);
    }

    /** Playwright's own waiting needs animation frames. */
    void until(String condition) {
        page.waitForCondition(() -> Boolean.TRUE.equals(page.evaluate(condition)));
    }

    Json status() {
        return game.tool("timeline", Json.object());
    }

    void awaitTick(int tick) {
        page.waitForCondition(
                () -> !status().has("seek") && status().require("tick").equals(Json.of(tick)));
    }

    void seek(int tick) {
        page.waitForCondition(() -> Integer.parseInt(field("Tick").getAttribute("max")) >= tick);
        field("Tick").fill("" + tick);
        awaitTick(tick);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator branch(String path) {
        return page.getByTitle(path, new Page.GetByTitleOptions().setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** Finds an entity by keyboard. */
    void choose(String words) {
        field("Search entities").fill(words);
        page.keyboard().press("Enter");
    }

    void type(String label, String text) {
        field(label).fill(text);
        page.keyboard().press("Enter");
    }

    void awaitValue(String label, java.util.function.DoublePredicate wanted) {
        page.waitForCondition(() -> wanted.test(Double.parseDouble(field(label).inputValue())));
    }

    void edit(String path, String old, String replacement) {
        String text = new String(Disk.read(folder.resolve(path)), UTF_8);
        assertTrue(text.contains(old), old);
        Disk.write(folder.resolve(path), text.replace(old, replacement));
    }

    void await(String text) {
        page.getByText(text).first().waitFor();
    }

    /** The colour at a place in the stage, given as shares of its sides from the centre. */
    int colorAt(double across, double down) {
        play(0);
        BufferedImage shown = Pictures.read("stage", page.screenshot());
        var box = page.locator("#stage").boundingBox();
        return shown.getRGB((int) (box.width * (0.5 + across)), (int) (box.height * (0.5 + down))) & 0xffffff;
    }

    Object storage() {
        return page.evaluate("JSON.stringify(localStorage)");
    }

    @Override
    public void close() {
        server.close();
        assertEquals(List.of(), faults);
    }
}
