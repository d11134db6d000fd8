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
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** How much faster than real time the gallery's games run under a test that asks for no picture. */
final class HeadlessSpeed {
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

    /** Plays the input of the game's longest replay from a fresh start, round trips included. */
    private static String speed(Bench bench, GameFolder game, boolean wasm) {
        Replay replay = TestFile.find(game).stream()
                .filter(test -> test.format() == TestFile.Format.REPLAY)
                .map(test -> Replay.parse(test.name(), test.file().read()))
                .max(Comparator.comparingInt(one -> one.exchanges().size()))
                .orElseThrow();
        List<Json> requests = replay.exchanges().stream()
                .map(step -> step.request().put("select", Json.object().put("limit", 0)))
                .toList();
        return String.format(Locale.ROOT, "%.0fx", bench.median(run -> {
            try (GameDriver driver = bench.browser.start(
                    game, ReplayCheck.options(replay, StartOptions.defaults().wasm(wasm)))) {
                long start = System.nanoTime();
                List<Json> replies = driver.withoutReplay().sendAll(requests, true);
                double seconds = (System.nanoTime() - start) / 1e9;
                return replies.get(replies.size() - 1).require("frame").asDouble()
                        / Manifest.read(game).tickRate
                        / seconds;
            }
        }));
    }
}
