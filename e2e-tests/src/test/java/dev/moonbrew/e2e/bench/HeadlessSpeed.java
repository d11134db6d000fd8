package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import dev.moonbrew.testkit.suite.ReplayCheck;
import dev.moonbrew.testkit.suite.TestFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** How much faster than real time the gallery's games run under a test that asks for no picture. */
final class HeadlessSpeed {
    private static final Json STEP = Json.object()
            .put("cmd", "step")
            .put("frames", 600)
            .put("select", Json.object().put("limit", 0));

    private HeadlessSpeed() {}

    static void measure(Bench bench) {
        for (String name : Packed.list("static/games")) {
            GameFolder game =
                    GameFolder.open(Fixtures.ROOT.resolve("static/games").resolve(name));
            bench.row(
                    "Stepping " + name + " headless",
                    "Real time",
                    "At least 100x",
                    speed(bench, game, false),
                    speed(bench, game, true));
        }
    }

    /** Plays the input of the game's longest replay from a fresh start, then 1,800 ticks more. Round trips count. */
    private static String speed(Bench bench, GameFolder game, boolean wasm) {
        Replay replay = TestFile.find(game).stream()
                .filter(test -> test.format() == TestFile.Format.REPLAY)
                .map(test -> Replay.parse(test.name(), test.file().read()))
                .max(Comparator.comparingInt(one -> one.exchanges().size()))
                .orElseThrow();
        List<Json> requests = replay.exchanges().stream()
                .map(step -> step.request().put("select", Json.object().put("limit", 0)))
                .toList();
        StartOptions options =
                ReplayCheck.options(replay, StartOptions.defaults().wasm(wasm));
        double[] opening = new double[bench.runs];
        double[] after = new double[bench.runs];
        for (int run = 0; run < bench.runs; run++) {
            try (GameDriver driver = bench.browser.start(game, options)) {
                double rate = Manifest.read(game).tickRate;
                long start = System.nanoTime();
                double ticks = lastFrame(driver, requests);
                long middle = System.nanoTime();
                double more = lastFrame(driver, Collections.nCopies(3, STEP)) - ticks;
                opening[run] = ticks / rate / ((middle - start) / 1e9);
                after[run] = more / rate / ((System.nanoTime() - middle) / 1e9);
            }
        }
        return String.format(
                Locale.ROOT, "%.0fx, then %.0fx", bench.median(run -> opening[run]), bench.median(run -> after[run]));
    }

    private static double lastFrame(GameDriver driver, List<Json> requests) {
        List<Json> replies = driver.withoutReplay().sendAll(requests, true);
        return replies.get(replies.size() - 1).require("frame").asDouble();
    }
}
