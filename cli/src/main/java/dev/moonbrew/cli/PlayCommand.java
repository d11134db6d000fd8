package dev.moonbrew.cli;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameException;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.StartFailure;
import dev.moonbrew.testkit.suite.Simulation;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that plays a game in a headless browser. */
abstract class PlayCommand extends Subcommand {
    @Mixin
    EngineOptions engine = new EngineOptions();

    @Mixin
    private BrowserOption choice = new BrowserOption();

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "The game's folder or zip (default: this folder).")
    private Path path = Path.of(".");

    @Option(names = "--project", hidden = true)
    private @Nullable Path project;

    @Option(
            names = "--connect",
            paramLabel = "URL",
            description = "Use a Playwright browser server, as in ws://host:3000/.")
    private @Nullable String endpoint;

    final Path gamePath() {
        return project != null ? project : path;
    }

    final GameFolder game() {
        return open(gamePath());
    }

    /** Where a game's runs and reports go: {@code out} in its folder, or here for a zip. */
    static Path outFolder(GameFolder game) {
        return game.directory().orElse(Path.of("")).resolve("out");
    }

    final GameBrowser openBrowser() {
        return endpoint != null ? choice.connect(endpoint) : choice.launch(terminal());
    }

    final void closeBrowser(GameBrowser browser) {
        if (endpoint != null) browser.close();
        else choice.release(terminal(), browser);
    }

    final <T> T withBrowser(Function<GameBrowser, T> work) {
        GameBrowser browser = openBrowser();
        try {
            return work.apply(browser);
        } finally {
            closeBrowser(browser);
        }
    }

    /** Runs the work; with {@code json}, a fault in the game is printed as a JSON report instead of thrown. */
    final int reporting(boolean json, Supplier<Integer> work) {
        try {
            return work.get();
        } catch (GameException | GameError e) {
            if (!json) throw e;
            Json reply =
                    Json.object().put("error", String.valueOf(e.getMessage())).put("frame", 0);
            if (e instanceof ProjectError at)
                reply.put("file", at.file).put("line", at.line).put("column", at.column);
            terminal()
                    .out()
                    .println(Simulation.errorReport(e instanceof StartFailure failure ? failure.reply() : reply));
            return 1;
        }
    }
}
