package dev.moonbrew.cli;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.suite.Controls;
import dev.moonbrew.testkit.suite.InputScript;
import dev.moonbrew.testkit.suite.Simulation;
import dev.moonbrew.testkit.suite.TaskScenario;
import dev.moonbrew.testkit.suite.TestFile;
import dev.moonbrew.testkit.suite.TraceScenario;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays one scenario, and writes its trace and a contact sheet.")
final class SimulateCommand extends PlayCommand {
    private static final int DEFAULT_TICKS = 200;

    @Option(
            names = "--scenario",
            paramLabel = "FILE|NAME",
            description = "A .vscenario, or its name in tests/scenarios.")
    private @Nullable String scenario;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "Without a scenario: the scene (default: the manifest's).")
    private @Nullable String scene;

    @Option(names = "--ticks", paramLabel = "N", description = "Without a scenario: how long (default: 200).")
    private @Nullable Integer ticks;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Seed.class,
            description = "Without a scenario: the seed (default: the manifest's).")
    private @Nullable Long seed;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Without a scenario: input events, or a scenario to borrow them from.")
    private @Nullable Path input;

    @Option(names = "--screenshots", paramLabel = "TICK", split = ",", description = "The ticks to draw.")
    private @Nullable List<Integer> screenshots;

    @Option(names = "--invariants", paramLabel = "A,B", description = "The invariants to check.")
    private @Nullable String invariants;

    @Option(names = "--out", paramLabel = "DIR", description = "Where the run's folder goes (default: GAME/out/runs).")
    private @Nullable Path out;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        if (scenario != null && (scene != null || ticks != null || seed != null || input != null)) {
            throw badUsage("--scenario brings its own scene, ticks, seed and input");
        }
        if (ticks != null) checkRange("--ticks", ticks, 1, TraceScenario.MAX_TICKS);
        return reporting(json, () -> {
            GameFolder game = game();
            TraceScenario plan = scenario != null ? read(game, scenario) : improvise(game);
            if (invariants != null) plan.invariants = splitInvariants(invariants);
            if (screenshots != null) {
                for (int tick : screenshots) checkRange("--screenshots", tick, 0, plan.ticks);
                plan.screenshots = List.copyOf(new TreeSet<>(screenshots));
            }
            return print(withBrowser(browser -> {
                try (GameDriver driver = browser.open(game, engine.start())) {
                    Json report = new Simulation(plan, game).run(driver, runFolder(game, plan.name));
                    terminal().log(driver.takeLog());
                    return report;
                }
            }));
        });
    }

    /** Splits at commas, but for the one inside {@code no_overlap:A,B}. */
    static List<String> splitInvariants(String list) {
        return Pattern.compile("no_overlap:[^,]*,[^,]*|[^,]+")
                .matcher(list)
                .results()
                .map(name -> name.group().strip())
                .distinct()
                .toList();
    }

    private TraceScenario read(GameFolder game, String which) {
        List<TestFile> known = TestFile.find(game).stream()
                .filter(test -> test.format() != TestFile.Format.REPLAY)
                .toList();
        Optional<TestFile> named = known.stream()
                .filter(test -> test.name().equals(which) || test.file().path().equals(which))
                .findFirst();
        if (named.isEmpty() && !Files.isRegularFile(Path.of(which))) {
            throw new GameException("there is no scenario '" + which + "'"
                    + Suggestions.didYouMean(
                            which, known.stream().map(TestFile::name).toList()));
        }
        String name = named.map(TestFile::name)
                .orElseGet(() -> Path.of(which)
                        .getFileName()
                        .toString()
                        .replaceFirst("\\.(vscenario|scenario\\.json|json)$", ""));
        Json file = named.map(TestFile::json).orElseGet(() -> JsonReader.read(which, Disk.read(Path.of(which))));
        if (file.has("controls")) return new TaskScenario(file).asTrace(name, Manifest.read(game).initialScene);
        return TraceScenario.read(name, file, Controls.of(game), terminal().err()::println);
    }

    private TraceScenario improvise(GameFolder game) {
        Settings settings = Manifest.read(game);
        String first = scene != null ? scene : settings.initialScene;
        TraceScenario plan = new TraceScenario(
                first.isEmpty() ? "game" : first,
                first,
                seed != null ? seed : settings.defaultSeed != null ? settings.defaultSeed : 0,
                ticks != null ? ticks : DEFAULT_TICKS);
        if (input != null) {
            Json file = JsonReader.read(input.toString(), Disk.read(input));
            Json events =
                    file.is(Json.Kind.ARRAY) ? file : Objects.requireNonNullElse(file.get("inputs"), Json.array());
            plan.inputs = InputScript.read(events, TraceScenario.MAX_TICKS, Controls.of(game));
        }
        return plan;
    }

    private Path runFolder(GameFolder game, String name) {
        Path runs = out != null ? out : outFolder(game).resolve("runs");
        String stem = name.replaceAll("[/\\\\:]", "-") + "-";
        int n = 1;
        while (Files.exists(runs.resolve(stem + n))) n++;
        return runs.resolve(stem + n);
    }

    private int print(Json report) {
        PrintStream text = terminal().out();
        boolean ok = report.require("ok").asBoolean();
        if (json) {
            text.println(report);
        } else if (!ok) {
            terminal().err().println(report.require("error").asString());
        } else {
            text.println(report.require("scenario").asString() + " "
                    + report.require("verdict").asString() + ": " + report.get("ticks") + " ticks, "
                    + report.get("entities") + " entities");
            Simulation.failures(report).forEach(failure -> text.println("    " + failure));
            for (String member : List.of("trace_hash", "trace", "sheet"))
                text.println(member + " " + report.require(member).asString());
        }
        return ok && !report.has("first_failure") ? 0 : 1;
    }
}
