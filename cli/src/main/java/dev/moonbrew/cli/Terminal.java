package dev.moonbrew.cli;

import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.LogLine;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a command runs in: its streams, and where it gets a browser and leaves it. Tests supply their own. */
public record Terminal(
        InputStream in, PrintStream out, PrintStream err, Supplier<GameBrowser> launch, Consumer<GameBrowser> release) {
    /** Writes a game's log to standard error. */
    void log(List<LogLine> lines) {
        for (LogLine line : lines)
            err.println(line.level().equals("info") ? line.text() : line.level() + ": " + line.text());
    }
}
