package dev.moonbrew.cli;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.suite.Controls;
import dev.moonbrew.testkit.suite.Fuzzer;
import dev.moonbrew.testkit.suite.TraceScenario;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fuzz",
        description =
                "Plays at random until an invariant breaks or a script fails, then writes a short scenario for it.")
final class FuzzCommand extends PlayCommand {
    /** Games that one start of the engine plays, between two lines of progress. */
    private static final int GAMES_PER_JOB = 50;

    @Option(names = "--scene", paramLabel = "NAME", description = "The scene (default: the manifest's).")
    private @Nullable String scene;

    @Option(names = "--games", paramLabel = "N", description = "How many games (default: 200).")
    private int games = 200;

    @Option(names = "--ticks", paramLabel = "N", description = "The ticks of each (default: 200).")
    private int ticks = 200;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Seed.class,
            description = "The seed of all their seeds (default: 1).")
    private long seed = 1;

    @Option(
            names = {"--buttons", "--keys"},
            paramLabel = "NAME",
            split = ",",
            description = "What to press (default: all that the game reads).")
    private @Nullable List<String> buttons;

    @Option(
            names = "--invariants",
            paramLabel = "A,B",
            description = "The invariants to check (default: the manifest's).")
    private @Nullable String invariants;

    @Option(
            names = {"--workers", "--parallel"},
            paramLabel = "N",
            description = "Browsers to play in at once (default: one for each two cores, up to 4).")
    private int workers = Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 2));

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        checkRange("--games", games, 1, 10_000_000);
        checkRange("--ticks", ticks, 1, TraceScenario.MAX_TICKS);
        checkRange("--workers", workers, 1, 64);
        return reporting(json, () -> fuzz(game()));
    }

    private int fuzz(GameFolder game) {
        long start = System.nanoTime();
        Fuzzer.Plan plan = plan(game);
        Fuzzer fuzzer = new Fuzzer(game, plan);
        AtomicInteger played = new AtomicInteger();
        List<Integer> firsts = IntStream.iterate(0, first -> first < games, first -> first + GAMES_PER_JOB)
                .boxed()
                .toList();
        List<Fuzzer.Finding> findings = Workers.run(firsts, workers, this, (first, browser) -> {
                    int end = Math.min(games, first + GAMES_PER_JOB);
                    try (GameDriver driver = browser.open(game, engine.start()).withoutReplay()) {
                        List<Fuzzer.Finding> found = IntStream.range(first, end)
                                .mapToObj(index -> fuzzer.play(driver, index))
                                .flatMap(Optional::stream)
                                .toList();
                        terminal().err().println("[" + played.addAndGet(end - first) + "/" + games + "] games played");
                        return found;
                    }
                })
                .stream()
                .flatMap(List::stream)
                .toList();

        Json report = plan.toJson().put("ok", findings.isEmpty()).put("violations", Json.array());
        findings.forEach(finding -> report.require("violations").add(finding.toJson()));
        String summary = findings.stream()
                .min(Comparator.comparingInt(Fuzzer.Finding::tick).thenComparingInt(Fuzzer.Finding::game))
                .map(earliest -> "FAIL: " + findings.size() + " of " + games + " games. "
                        + shrink(game, fuzzer, earliest, report))
                .orElse("PASS: " + games + " games of " + ticks + " ticks");
        terminal()
                .out()
                .println(json ? report.put("ms", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start)) : summary);
        return findings.isEmpty() ? 0 : 1;
    }

    private Fuzzer.Plan plan(GameFolder game) {
        Settings settings = Manifest.read(game);
        Controls controls = Controls.of(game);
        List<String> pressed = buttons != null ? List.copyOf(new LinkedHashSet<>(buttons)) : Fuzzer.buttonsOf(game);
        if (pressed.isEmpty()) throw badUsage("--buttons needs at least one name");
        for (String name : pressed) {
            if (!controls.knows(name)) throw badUsage("unknown button '" + name + "'; " + controls.advice());
        }
        List<String> checked = invariants != null ? SimulateCommand.splitInvariants(invariants) : settings.invariants;
        return new Fuzzer.Plan(scene != null ? scene : settings.initialScene, games, ticks, seed, pressed, checked);
    }

    /** Writes the scenario, adds it to the report, and returns the words for both. */
    private String shrink(GameFolder game, Fuzzer fuzzer, Fuzzer.Finding finding, Json report) {
        Fuzzer.Repro repro = withBrowser(browser -> {
            try (GameDriver driver = browser.open(game, engine.start()).withoutReplay()) {
                return fuzzer.shrink(driver, finding);
            }
        });
        Path file = Disk.write(game.directory().orElse(Path.of("")).resolve(repro.path()), repro.text());
        report.put("repro", file.toString())
                .put("repro_ticks", repro.ticks())
                .put("repro_inputs", repro.inputs())
                .put("minimize_runs", repro.runs());
        return "Game " + finding.game() + ", tick " + finding.tick() + ": " + finding.invariant() + ": "
                + finding.detail() + "\nShrunk to " + repro.inputs() + " inputs and " + repro.ticks() + " ticks: "
                + file;
    }
}
