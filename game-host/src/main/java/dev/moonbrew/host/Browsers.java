package dev.moonbrew.host;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the browser that runs Lua for the command line and for tests. */
public final class Browsers {
    /** Keeps a test browser from calling home. */
    public static final List<String> FLAGS = List.of(
            "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic");

    private static final List<String> NAMES = List.of(
            "chromium",
            "chromium-browser",
            "google-chrome",
            "google-chrome-stable",
            "chrome",
            "chrome.exe",
            "microsoft-edge",
            "microsoft-edge-stable",
            "msedge.exe");

    private Browsers() {}

    /** {@code MOONBREW_BROWSER}, else Chromium, Chrome or Edge on the PATH or in its usual place. Empty leaves it to Playwright. */
    public static Optional<Path> find(Map<String, String> environment) {
        String chosen = environment.getOrDefault("MOONBREW_BROWSER", "");
        if (!chosen.isEmpty()) {
            return Optional.of(Stream.concat(Stream.of(new File(chosen)), onPath(environment, chosen))
                    .filter(Browsers::runs)
                    .findFirst()
                    .orElseThrow(
                            () -> new GameException("MOONBREW_BROWSER names " + chosen + ", which is not a program"))
                    .toPath());
        }
        return first(
                environment,
                NAMES,
                Stream.of(
                                applications(environment, "Google Chrome.app/Contents/MacOS/Google Chrome"),
                                programFiles(environment, "Google/Chrome/Application/chrome.exe"),
                                applications(environment, "Microsoft Edge.app/Contents/MacOS/Microsoft Edge"),
                                programFiles(environment, "Microsoft/Edge/Application/msedge.exe"))
                        .flatMap(files -> files));
    }

    public static Optional<Path> findFirefox(Map<String, String> environment) {
        return first(
                environment,
                List.of("firefox-esr", "firefox", "firefox.exe"),
                Stream.concat(
                        applications(environment, "Firefox.app/Contents/MacOS/firefox"),
                        programFiles(environment, "Mozilla Firefox/firefox.exe")));
    }

    /** WebKitGTK's small browser, which Linux keeps among its libraries. */
    public static Optional<Path> findWebKit() {
        return Stream.of("lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "libexec", "lib")
                .flatMap(folder -> Stream.of("webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0")
                        .map(version -> Path.of("/usr", folder, version, "MiniBrowser")))
                .filter(path -> runs(path.toFile()))
                .findFirst();
    }

    /** A program on the PATH. */
    public static Optional<Path> program(Map<String, String> environment, String name) {
        return first(environment, List.of(name), Stream.empty());
    }

    private static Optional<Path> first(Map<String, String> environment, List<String> names, Stream<File> usual) {
        return Stream.concat(names.stream().flatMap(name -> onPath(environment, name)), usual)
                .filter(Browsers::runs)
                .findFirst()
                .map(File::toPath);
    }

    /** Where macOS keeps a program, for all users or for one. */
    private static Stream<File> applications(Map<String, String> environment, String program) {
        return Stream.of("", environment.getOrDefault("HOME", ""))
                .map(home -> new File(home + "/Applications", program));
    }

    /** The same for Windows. */
    private static Stream<File> programFiles(Map<String, String> environment, String program) {
        return Stream.of(
                        environment.getOrDefault("ProgramFiles", "C:\\Program Files"),
                        environment.get("ProgramFiles(x86)"),
                        environment.get("LOCALAPPDATA"))
                .filter(Objects::nonNull)
                .map(folder -> new File(folder, program));
    }

    private static Stream<File> onPath(Map<String, String> environment, String name) {
        String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
        return Arrays.stream(path.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder, name));
    }

    private static boolean runs(File file) {
        return file.isFile() && file.canExecute();
    }
}
