package dev.moonbrew.host;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browser that runs Lua for the command line and for tests. */
public final class Browsers {
    /** Keeps a test browser from calling home. */
    public static final List<String> FLAGS = List.of(
            "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic");

    private static final List<String> NAMES =
            List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe");

    private Browsers() {}

    /** {@code MOONBREW_BROWSER}, else Chromium or Chrome on the PATH or in its usual place. Empty leaves it to Playwright. */
    public static Optional<Path> find(Map<String, String> environment) {
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        String chosen = environment.getOrDefault("MOONBREW_BROWSER", "");
        if (!chosen.isEmpty()) {
            return Optional.of(Stream.concat(Stream.of(new File(chosen)), onPath(path, chosen))
                    .filter(Browsers::runs)
                    .findFirst()
                    .orElseThrow(
                            () -> new GameException("MOONBREW_BROWSER names " + chosen + ", which is not a program"))
                    .toPath());
        }
        Stream<File> usual = Stream.of(
                new File("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
                new File(
                        environment.getOrDefault("ProgramFiles", "C:\\Program Files"),
                        "Google/Chrome/Application/chrome.exe"));
        return Stream.concat(NAMES.stream().flatMap(name -> onPath(path, name)), usual)
                .filter(Browsers::runs)
                .findFirst()
                .map(File::toPath);
    }

    private static Stream<File> onPath(String path, String name) {
        return Arrays.stream(path.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder, name));
    }

    private static boolean runs(File file) {
        return file.isFile() && file.canExecute();
    }
}
