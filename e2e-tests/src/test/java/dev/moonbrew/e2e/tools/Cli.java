package dev.moonbrew.e2e.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.cli.Main;
import dev.moonbrew.cli.Terminal;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.Games;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Runs the command line in this JVM, on the test's browser. */
public record Cli(Games games) {
    public record Result(int status, String out, String err) {
        Json json() {
            return JsonReader.read("", out);
        }

        public Result expect(int wanted) {
            assertEquals(wanted, status, () -> out + err);
            return this;
        }
    }

    public Result run(Object... args) {
        return pipe("", args);
    }

    Result pipe(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        AtomicBoolean lent = new AtomicBoolean();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                () -> lent.getAndSet(true) ? GameBrowser.launch() : games.browser(),
                browser -> {
                    if (browser == games.browser()) lent.set(false);
                    else browser.close();
                });
        int status = Main.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
