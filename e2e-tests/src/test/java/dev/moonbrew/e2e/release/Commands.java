package dev.moonbrew.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.cli.Main;
import dev.moonbrew.cli.Terminal;
import dev.moonbrew.testkit.Games;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** Runs the command line in this JVM, on the test's browser. */
final class Commands {
    private Commands() {}

    /** Returns the standard output of a command that must succeed. */
    static String run(Games games, String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                games::browser,
                browser -> {});
        int status = Main.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
        assertEquals(0, status, () -> out.toString(UTF_8) + err.toString(UTF_8));
        return out.toString(UTF_8);
    }
}
