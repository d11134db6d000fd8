package dev.moonbrew.e2e.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs other programs for a test. */
public final class Shell {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Shell() {}

    /** Returns what the program wrote to its standard output, and fails unless it exits with that status. */
    static String run(int status, Path folder, String input, Object... command) {
        try {
            Path errors = Files.createTempFile("moonbrew", ".err");
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.of(command).map(Object::toString).toList())
                    .directory(folder.toFile())
                    .redirectError(errors.toFile());
            builder.environment().remove("MAVEN_PROJECTBASEDIR");
            Browsers.find(System.getenv())
                    .ifPresent(browser -> builder.environment().put("MOONBREW_BROWSER", browser.toString()));
            Process process = builder.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            int actual = process.waitFor();
            String err = Files.readString(errors);
            Files.delete(errors);
            assertEquals(status, actual, out + err);
            return status == 0 ? out : out + err;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The files of a page of the manual: each code block whose opening fence has {@code file=PATH}. A later block replaces an earlier. */
    public static MemoryGame filesIn(String page) {
        MemoryGame files = GameFolder.inMemory();
        Pattern.compile("(?s)```\\w+ file=(\\S+)\n(.*?)```")
                .matcher(new String(Disk.read(Fixtures.ROOT.resolve(page)), UTF_8))
                .results()
                .forEach(block -> files.put(block.group(1), block.group(2)));
        return files;
    }
}
