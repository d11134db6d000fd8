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
import java.util.ArrayList;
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

    /** Over real time: through a game's replay from a fresh start, and in the ticks after it. */
    private record Speed(double opening, double after) {
        static Speed median(List<Speed> all) {
            return new Speed(
                    Bench.median(all.stream().mapToDouble(Speed::opening)),
                    Bench.median(all.stream().mapToDouble(Speed::after)));
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.0fx, then %.0fx", opening, after);
        }
    }

    private HeadlessSpeed() {}

    static void measure(Bench bench) {
        List<Speed> js = new ArrayList<>();
        List<Speed> wasm = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String name : Packed.list("static/games")) {
            GameFolder game =
                    GameFolder.open(Fixtures.ROOT.resolve("static/games").resolve(name));
            js.add(speed(bench, game, false));
            wasm.add(speed(bench, game, true));
            lines.add(Bench.cells(name, "" + js.get(lines.size()), "" + wasm.get(lines.size())));
        }
        lines.add(Bench.cells("The median game", "" + Speed.median(js), "" + Speed.median(wasm)));
        bench.detail(List.of("Headless, over real time", "JavaScript", "WebAssembly"), lines);
    }

    /** Plays the input of the game's longest replay from a fresh start, then 1,800 ticks more. Round trips count. */
    private static Speed speed(Bench bench, GameFolder game, boolean wasm) {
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
        List<Speed> runs = new ArrayList<>();
        for (int run = 0; run < bench.runs; run++) {
            try (GameDriver driver = bench.browser.start(game, options)) {
                double rate = Manifest.read(game).tickRate;
                long start = System.nanoTime();
                double ticks = lastFrame(driver, requests);
                long middle = System.nanoTime();
                double more = lastFrame(driver, Collections.nCopies(3, STEP)) - ticks;
                runs.add(new Speed(
                        ticks / rate / ((middle - start) / 1e9), more / rate / ((System.nanoTime() - middle) / 1e9)));
            }
        }
        return Speed.median(runs);
    }

    private static double lastFrame(GameDriver driver, List<Json> requests) {
        List<Json> replies = driver.withoutReplay().sendAll(requests, true);
        return replies.get(replies.size() - 1).require("frame").asDouble();
    }
}
