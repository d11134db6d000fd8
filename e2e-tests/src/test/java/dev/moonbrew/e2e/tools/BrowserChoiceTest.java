package dev.moonbrew.e2e.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.cli.Main;
import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command's choice of a browser, and what it says where there is none. */
class BrowserChoiceTest {
    @TempDir
    Path folder;

    private record Outcome(int status, String out, List<String> err) {}

    @Test
    void aScriptReadsAndWritesInWebKit() throws Exception {
        Files.writeString(folder.resolve("part.lua"), "return 'é'");
        Outcome outcome =
                lua("print((require 'part'), io.open('none') == nil) os.exit(3)", Map.of(), "--browser", "webkit");

        assertEquals(new Outcome(3, "é\ttrue\n", List.of()), outcome);
    }

    @Test
    void aMissingBrowserGetsOneLine() throws Exception {
        Outcome outcome = lua("", bareMachine("http://127.0.0.1:1"), "--browser", "firefox");

        assertEquals(1, outcome.err().size(), outcome.toString());
        assertTrue(outcome.err().get(0).contains("firefox is not installed; install Firefox, as with: apt install"));
    }

    @Test
    void withoutChromiumOnlyItIsFetchedAndTheOutputStaysClean() throws Exception {
        List<String> asked = new CopyOnWriteArrayList<>();
        try (Server downloads = new Server(
                0,
                path -> {
                    asked.add(path);
                    return null;
                },
                Map.of())) {
            Outcome outcome = lua("", bareMachine(downloads.url().replaceAll("/$", "")));

            assertEquals("", outcome.out());
            assertTrue(
                    outcome.err().get(outcome.err().size() - 1).contains("chromium is not installed"),
                    outcome.toString());
            assertTrue(!asked.isEmpty() && asked.stream().allMatch(path -> path.contains("chrom")), asked.toString());
        }
    }

    @Test
    void edgeAndAUsersOwnChromeAreFound() throws IOException {
        for (String name : List.of("Microsoft/Edge/Application/msedge.exe", "Google/Chrome/Application/chrome.exe")) {
            Path program = folder.resolve(name);
            Files.createDirectories(program.getParent());
            assertTrue(Files.createFile(program).toFile().setExecutable(true));
            assertEquals(Optional.of(program), Browsers.find(Map.of("LOCALAPPDATA", folder.toString())));
        }
    }

    private Map<String, String> bareMachine(String downloads) {
        return Map.of(
                "PATH",
                folder.toString(),
                "MOONBREW_BROWSER",
                "",
                "PLAYWRIGHT_BROWSERS_PATH",
                folder.toString(),
                "PLAYWRIGHT_DOWNLOAD_HOST",
                downloads,
                "NO_PROXY",
                "127.0.0.1",
                "no_proxy",
                "127.0.0.1");
    }

    private Outcome lua(String script, Map<String, String> environment, String... options)
            throws IOException, InterruptedException {
        Stream<String> command = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "lua",
                Files.writeString(folder.resolve("script.lua"), script).toString());
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(command, Stream.of(options)).toList())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PLAYWRIGHT_"));
        builder.environment().putAll(environment);
        int status = builder.start().waitFor();
        return new Outcome(status, Files.readString(folder.resolve("out")), Files.readAllLines(folder.resolve("err")));
    }
}
