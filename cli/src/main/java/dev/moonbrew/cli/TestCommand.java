package dev.moonbrew.cli;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.EngineEdition;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.suite.Reports;
import dev.moonbrew.testkit.suite.Suite;
import dev.moonbrew.testkit.suite.TestFile;
import dev.moonbrew.testkit.suite.TestResult;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "test", description = "Runs a game's scenarios and replays in a headless browser.")
final class TestCommand extends PlayCommand {
    @Option(
            names = {"--filter", "--name"},
            paramLabel = "TEXT",
            description = "Only the tests whose name or path contains this; * matches anything.")
    private String filter = "";

    @Option(
            names = "--update-golden",
            description = "Rewrite the hashes, pictures and replays of the scenarios that pass.")
    private boolean updateGolden;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write a JUnit XML report.")
    private @Nullable Path junitXml;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the HTML report, traces and pictures go (default: GAME/out/test).")
    private @Nullable Path out;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run every Nth test, starting at the Ith.")
    private String shard = "1/1";

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "Run this many tests at once, each worker with a browser (default: 1).")
    private int workers = 1;

    @Override
    public Integer call() {
        checkRange("--workers", workers, 1, 64);
        Matcher part = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(shard);
        int index = part.matches() ? Integer.parseInt(part.group(1)) : 0;
        int count = index == 0 ? 0 : Integer.parseInt(part.group(2));
        if (index == 0 || index > count) throw badUsage("--shard must be I/N with I from 1 to N, as in 2/4");
        return reporting(json, () -> {
            GameFolder game = game();
            List<TestFile> chosen = choose(game);
            return run(
                    game,
                    IntStream.range(0, chosen.size())
                            .filter(i -> i % count == index - 1)
                            .mapToObj(chosen::get)
                            .toList());
        });
    }

    private List<TestFile> choose(GameFolder game) {
        List<TestFile> all = TestFile.find(game);
        if (all.stream().noneMatch(TestFile::runs)) {
            throw new GameException(
                    game.name()
                            + " has no tests: add tests/scenarios/NAME.vscenario, scenarios/NAME.scenario.json with a script, or replays/NAME.jsonl");
        }
        Pattern pattern = Pattern.compile(
                Arrays.stream(filter.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
        // The name comes first, lest a filter such as "play" match the folder "replays".
        List<TestFile> chosen = all.stream()
                .filter(test -> pattern.matcher(
                                filter.contains("/") ? test.file().path() : test.name())
                        .find())
                .toList();
        if (chosen.stream().noneMatch(TestFile::runs)) {
            throw new GameException("no tests match '" + filter + "'"
                    + Suggestions.didYouMean(
                            filter, all.stream().map(TestFile::name).toList()));
        }
        return chosen;
    }

    private int run(GameFolder game, List<TestFile> tests) {
        Path folder = out != null ? out : outFolder(game).resolve("test");
        Suite suite = new Suite(
                game, engine.start().edition(EngineEdition.shippedWith(game, engine.wasm())), folder, updateGolden);
        if (tests.isEmpty()) terminal().err().println("Shard " + shard + " has no tests.");
        long start = System.nanoTime();
        AtomicInteger begun = new AtomicInteger();
        List<TestResult> results = Workers.run(tests, workers, this, (test, browser) -> {
            terminal()
                    .err()
                    .println("[" + begun.incrementAndGet() + "/" + tests.size() + "] "
                            + test.file().path());
            TestResult result = suite.run(test, browser);
            (json ? terminal().err() : terminal().out()).println(result.text());
            return result;
        });
        Reports reports =
                new Reports(Manifest.title(game), results, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        Path html = Disk.write(folder.resolve("report.html"), reports.html());
        if (junitXml != null) Disk.write(junitXml, reports.junitXml());
        terminal().err().println("Report: " + html);
        terminal().out().println(json ? reports.json().put("report", html.toString()) : reports.summary());
        return reports.failed() == 0 ? 0 : 1;
    }
}
