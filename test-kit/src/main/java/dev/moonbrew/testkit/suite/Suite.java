package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs the scenarios and replays of one game, each on a fresh start. Several threads may share it. */
public final class Suite {
    private final GameFolder game;
    private final StartOptions options;
    private final Path out;
    private final Goldens goldens;

    /** Each test's trace and pictures go in a folder of its own under {@code out}. */
    public Suite(GameFolder game, StartOptions options, Path out, boolean updateGoldens) {
        this.game = game;
        this.options = options;
        this.out = out;
        goldens = new Goldens(game, updateGoldens);
    }

    /** The game's tests for a {@code @TestFactory} method that has a {@link Games} parameter. */
    public Stream<DynamicTest> asJUnitTests(Games games) {
        List<TestFile> tests = TestFile.find(game);
        if (tests.isEmpty()) throw new AssertionError(game.name() + " has no scenarios or replays");
        return tests.stream()
                .map(test -> DynamicTest.dynamicTest(game.name() + " " + test.kind() + " " + test.name(), () -> {
                    TestResult result = run(test, games.browser());
                    if (result.failed()) throw new AssertionError(game.name() + ": " + result.text());
                }));
    }

    public TestResult run(TestFile test, GameBrowser browser) {
        TestResult result = new TestResult(test.kind(), test.name());
        Path folder = out.resolve(test.kind() + "s").resolve(test.name());
        long start = System.nanoTime();
        try {
            switch (test.format()) {
                case TRACE -> trace(test, browser, folder, result);
                case TASK -> task(test, browser, folder, result);
                case REPLAY -> replay(test, browser, folder, result);
            }
        } catch (GameException | GameError e) {
            result.fail("error", List.of(String.valueOf(e.getMessage())));
        }
        result.millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        return result;
    }

    private void trace(TestFile test, GameBrowser browser, Path folder, TestResult result) {
        TraceScenario scenario = TraceScenario.read(test.name(), test.json(), Controls.of(game), result.notes::add);
        try (GameDriver driver = browser.open(game, options)) {
            Json report = new Simulation(scenario, game).run(driver, folder);
            result.log = driver.takeLog();
            result.pictures.put("Contact sheet", folder.resolve("sheet.png"));
            for (String member : List.of("trace_hash", "run_id", "sheet")) {
                if (report.has(member)) result.details.put(member, report.require(member));
            }
            if (!Jsons.ok(report)) result.fail("error", List.of(Jsons.text(report, "error")));
            else if (report.has("first_failure")) result.fail("fail", Simulation.failures(report));
            else
                goldens.check(
                        test.name(), Jsons.text(report, "trace_hash"), folder.resolve("sheet.png"), driver, result);
        }
    }

    private void task(TestFile test, GameBrowser browser, Path folder, TestResult result) {
        TaskScenario scenario = new TaskScenario(test.json());
        if (!scenario.hasScript()) {
            result.verdict = "skipped";
            result.notes.add("it has no script");
            return;
        }
        try (GameDriver driver = browser.start(game, options.seed(scenario.seed()))) {
            TaskScenario.Outcome outcome;
            try {
                outcome = scenario.play(driver.withoutReplay());
            } finally {
                keepPicture(driver, "At the end", folder.resolve("end.png"), result);
            }
            result.details
                    .put("outcome", outcome.outcome())
                    .put("frames", outcome.frames())
                    .put("reward", outcome.reward())
                    .put("trace_hash", outcome.hash());
            if (outcome.failure() != null) result.fail("fail", List.of(outcome.failure()));
            else goldens.check(test.name(), outcome.hash(), folder.resolve("end.png"), driver, result);
        }
    }

    private void replay(TestFile test, GameBrowser browser, Path folder, TestResult result) {
        Replay replay = Replay.parse(test.file().path(), test.file().read());
        try (GameDriver driver = browser.start(game, ReplayCheck.options(replay, options))) {
            Json verdict = ReplayCheck.verify(replay, driver, game);
            if (verdict.has("warning")) result.notes.add(Jsons.text(verdict, "warning"));
            if (!Jsons.ok(verdict)) result.fail("fail", List.of(Jsons.text(verdict, "error")));
            if (result.failed() && replay.version() > 1)
                result.notes.add("if the change is meant, `moonbrew migrate` records it again");
            verdict.keys().removeAll(List.of("ok", "error", "warning", "protocol"));
            result.details.members().putAll(verdict.members());
            if (result.failed())
                keepPicture(
                        driver,
                        "At tick " + verdict.get("frame") + ", which differs",
                        folder.resolve("differs.png"),
                        result);
            else keepPicture(driver, "At the end", folder.resolve("end.png"), result);
        }
    }

    /** Keeps the present picture, if the game can still give one, and the log. */
    private static void keepPicture(GameDriver driver, String caption, Path file, TestResult result) {
        result.log = driver.takeLog();
        try {
            result.pictures.put(caption, Disk.write(file, Pictures.png(driver.screenshot())));
        } catch (AssertionError e) {
            result.notes.add("the game could not be drawn");
        }
    }
}
