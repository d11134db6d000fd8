package dev.moonbrew.cli;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.host.check.FileLimits;
import dev.moonbrew.host.check.Findings;
import dev.moonbrew.host.check.ProjectCheck;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.LogLine;
import dev.moonbrew.testkit.suite.Controls;
import dev.moonbrew.testkit.suite.TaskScenario;
import dev.moonbrew.testkit.suite.TestFile;
import dev.moonbrew.testkit.suite.TraceScenario;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Lists every problem that can be found without playing, as file:line:col: message.")
final class CheckCommand extends PlayCommand {
    @Option(names = "--json", description = "Print the problems as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        GameFolder game = game();
        Findings findings = new Findings();
        if (FileLimits.checkSizes(game, findings))
            withBrowser(browser -> {
                try (GameDriver driver = browser.open(game, engine.start())) {
                    check(game, driver, findings);
                }
                return findings;
            });
        List<Findings.Finding> all = findings.sorted();

        long errors = all.stream().filter(Findings.Finding::error).count();
        if (json) terminal().out().println(report(all, errors));
        else all.forEach(terminal().out()::println);
        terminal()
                .err()
                .println(
                        all.isEmpty()
                                ? "No problems found."
                                : "Errors: " + errors + ". Warnings: " + (all.size() - errors) + ".");
        return errors == 0 ? 0 : 1;
    }

    private static Json report(List<Findings.Finding> all, long errors) {
        Json problems = Json.array();
        for (Findings.Finding found : all) {
            problems.add(Json.object()
                    .put("file", found.file())
                    .put("line", found.line())
                    .put("column", found.column())
                    .put("severity", found.error() ? "error" : "warning")
                    .put("message", found.message()));
        }
        return Json.object().put("ok", errors == 0).put("problems", problems);
    }

    private static void check(GameFolder game, GameDriver driver, Findings findings) {
        for (String path : ProjectCheck.scripts(
                game.shipped().stream().map(GameFolder.Entry::path).toList())) {
            Json error = driver.tool("syntax", Json.of(path));
            if (!error.is(Json.Kind.NULL))
                findings.addMessage(path, true, error.require("message").asString());
        }
        // Loading runs each script's top level and wakes the first scene, which shows what only Lua can know.
        Json start = driver.send("{\"cmd\":\"reset\",\"select\":{\"limit\":0}}");
        for (LogLine line : driver.takeLog()) {
            if (!line.level().equals("info") && line.text().matches("(?s).*\\.lua:.*"))
                findings.addMessage("game.config", true, line.text());
        }
        ProjectCheck.run(game, driver.send("{\"cmd\":\"describe\"}"), findings);
        if (start.has("error"))
            findings.addMessage("game.config", true, start.require("error").asString());
        StartCheck.checkNotEmpty(driver, findings);
        for (TestFile test : TestFile.find(game)) {
            String path = test.file().path();
            findings.attempt(path, () -> {
                switch (test.format()) {
                    case TRACE ->
                        TraceScenario.read(
                                test.name(),
                                test.json(),
                                Controls.of(game),
                                warning -> findings.addMessage(path, false, warning));
                    case TASK -> new TaskScenario(test.json());
                    case REPLAY -> Replay.parse(path, test.file().read());
                }
            });
        }
    }
}
