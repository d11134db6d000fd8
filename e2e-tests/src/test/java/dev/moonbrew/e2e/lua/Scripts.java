package dev.moonbrew.e2e.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.LuaScript;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;

/** Runs a script on the engine's Lua or on {@code lua5.4}. Output has a character for each byte. */
public final class Scripts {
    public static final Path FOLDER = Fixtures.ROOT.resolve("lua-js-bridge/src/test/lua");

    public record Result(int status, String out, String err) {}

    private Scripts() {}

    /** The names of the {@code .cases} files in a folder of {@link #FOLDER}, or the one that {@code -Dtopic} names. */
    public static Stream<String> topics(String folder) {
        try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
            List<String> topics = files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".cases"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .sorted()
                    .toList();
            return topics.stream()
                    .filter(topic -> System.getProperty("topic", topic).equals(topic));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Result ours(Games games, LuaScript script) {
        return capture((out, err) -> games.run(script, out, err));
    }

    public static Result ours(GameBrowser browser, LuaScript script, String target) {
        return capture((out, err) -> script.run(browser, target, out, err));
    }

    private static Result capture(ToIntBiFunction<PrintStream, PrintStream> run) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = run.applyAsInt(new PrintStream(out), new PrintStream(err));
        return new Result(status, out.toString(ISO_8859_1), err.toString(ISO_8859_1));
    }

    /** What {@code lua5.4} prints, run in the script's folder. */
    public static String reference(Path file, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("lua5.4", file.getFileName().toString()));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .directory(file.getParent().toFile())
                    .redirectErrorStream(true)
                    .start();
            return new String(process.getInputStream().readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** CI installs it, so there its absence is a failure and not a reason to skip. */
    static boolean referenceIsExpected() {
        try {
            return System.getenv("CI") != null
                    || new ProcessBuilder("lua5.4", "-v").start().waitFor() == 0;
        } catch (IOException | InterruptedException absent) {
            return false;
        }
    }
}
