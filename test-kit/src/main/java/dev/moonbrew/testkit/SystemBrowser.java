package dev.moonbrew.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.host.Browsers;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The process of the system's Firefox or WebKit, showing one address, with a profile that ends with it. */
final class SystemBrowser implements AutoCloseable {
    private static final String FIREFOX_SETTINGS = """
            user_pref("webgl.force-enabled", true);
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("browser.shell.checkDefaultBrowser", false);
            user_pref("browser.aboutwelcome.enabled", false);
            user_pref("browser.preonboarding.enabled", false);
            user_pref("browser.startup.homepage_override.mstone", "ignore");
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            user_pref("dom.max_script_run_time", 0);
            """;

    private final Path profile;
    private final Process process;
    private final Thread atExit = new Thread(this::stop);

    SystemBrowser(BrowserKind kind, Path program, String url) {
        try {
            profile = Files.createTempDirectory("moonbrew-browser");
            // A screen that nobody sees, where there is one: headless Firefox may lack WebGL.
            Optional<Path> screen = Browsers.program(System.getenv(), "xvfb-run");
            List<String> command = new ArrayList<>();
            screen.ifPresent(xvfb -> command.addAll(List.of(xvfb.toString(), "-a")));
            command.add(program.toString());
            if (kind == BrowserKind.FIREFOX) {
                Files.writeString(profile.resolve("user.js"), FIREFOX_SETTINGS);
                command.addAll(List.of("--no-remote", "--profile", profile.toString()));
                if (screen.isEmpty()) command.add("--headless");
            }
            command.add(url);
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(profile.resolve("log").toFile());
            Map<String, String> environment = builder.environment();
            for (String name : List.of("TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"))
                environment.put(name, profile.toString());
            // Otherwise a session bus is started, which outlives the browser.
            environment.putIfAbsent("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            if (screen.isPresent()) environment.remove("WAYLAND_DISPLAY");
            process = builder.start();
        } catch (IOException e) {
            throw new GameException(kind.advise("cannot launch " + program + " (" + e.getMessage() + ")"), e);
        }
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    boolean alive() {
        return process.isAlive();
    }

    /** The last line that it printed. */
    String lastWords() {
        return new String(Disk.read(profile.resolve("log")), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .reduce("it printed nothing", (earlier, later) -> later);
    }

    @Override
    public void close() {
        if (Runtime.getRuntime().removeShutdownHook(atExit)) stop();
    }

    private void stop() {
        List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        all.forEach(ProcessHandle::destroy);
        try {
            process.waitFor(5, TimeUnit.SECONDS);
            for (int i = 0; i < 20 && all.stream().anyMatch(ProcessHandle::isAlive); i++) Thread.sleep(50);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        all.forEach(ProcessHandle::destroyForcibly);
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException expected) {
            // What is left is in the system's temporary folder.
        }
    }
}
