package dev.moonbrew.e2e.bench;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Server;
import dev.moonbrew.host.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a visitor waits for: the engine's download, and the time from navigation to the first frame of a small game. */
final class Startup {
    private static final String FIRST_DRAW = """
            for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
              for (const name of ["drawArrays", "drawElements"]) {
                const draw = prototype[name];
                prototype[name] = function (...args) {
                  if (!window.firstDraw) setTimeout(console.log, 0, "drawn");
                  window.firstDraw ??= performance.now();
                  draw.apply(this, args);
                };
              }
            }""";

    private static final String LOVE_GAME = """
            local moth = love.graphics.newImage("moth.png")
            function love.draw() love.graphics.draw(moth, 300, 160) love.graphics.print("Stars 0", 16, 12) end
            """;

    private Startup() {}

    static void measure(Bench bench) {
        // The WebAssembly target still loads moonbrew.js, for Lua's runtime and to fall back on.
        bench.row("Whole engine, gzipped", "", "At most 500 KB", download(false), download(true));
        Path work = Fixtures.ROOT.resolve("e2e-tests/target/startup-" + System.nanoTime());
        NewGame.create(work.resolve("game"), "components");
        for (boolean wasm : List.of(false, true)) {
            new Export(GameFolder.open(work.resolve("game")), new PlayerPage("", wasm, false, false), false)
                    .toFolder(work.resolve(wasm ? "wasm" : "js"));
        }
        bench.row(
                "Engine download of a small 2D game, gzipped",
                "",
                "At most 220 KB",
                Fixtures.gzipped(Disk.read(work.resolve("js/moonbrew.js"))) / 1000 + " KB",
                download(true));
        Love.pack(
                GameFolder.inMemory()
                        .put("moth.png", Disk.read(work.resolve("game/images/moth.png")))
                        .put("main.lua", LOVE_GAME),
                32,
                work);
        Site files = path -> Files.isRegularFile(work.resolve(path)) ? Disk.read(work.resolve(path)) : null;
        try (Server server = new Server(0, files, Map.of())) {
            Function<String, String> ratio = target -> Bench.times(bench.median(
                    run -> firstFrame(bench, server.url() + target) / firstFrame(bench, server.url() + "love")));
            bench.row(
                    "Navigation to first frame, small game",
                    "love.js",
                    "At most 0.5x",
                    ratio.apply("js"),
                    ratio.apply("wasm"));
        }
    }

    private static String download(boolean wasm) {
        return Packed.bundleNames(wasm).stream()
                                .mapToInt(name -> Fixtures.gzipped(Packed.read("bundle/" + name)))
                                .sum()
                        / 1000
                + " KB";
    }

    /** Milliseconds until the first draw call, with nothing cached. Polling the page for it would slow the page. */
    static double firstFrame(Bench bench, String folder) {
        try (BrowserContext context = bench.browser.playwright().newContext()) {
            Page page = context.newPage();
            page.addInitScript(FIRST_DRAW);
            Bench.settle();
            page.waitForConsoleMessage(
                    new Page.WaitForConsoleMessageOptions()
                            .setPredicate(message -> message.text().equals("drawn")),
                    () -> page.navigate(folder + "/index.html"));
            return ((Number) page.evaluate("window.firstDraw")).doubleValue();
        }
    }
}
