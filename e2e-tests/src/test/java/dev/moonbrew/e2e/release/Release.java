package dev.moonbrew.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.host.Disk;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The files kept from the release. The README beside them says what each is. */
final class Release {
    private static final Path MODULE = Path.of(System.getProperty("moonbrew.root"), "e2e-tests");

    private Release() {}

    static Path path(String name) {
        return MODULE.resolve("src/test/resources/release").resolve(name);
    }

    static String text(String name) {
        return new String(Disk.read(path(name)), UTF_8);
    }

    /** Fails with the lines of {@code names/LIST.txt} that are not among today's. Additions pass. */
    static void assertKept(String list, Collection<String> today) {
        Set<String> present = new TreeSet<>(today);
        Disk.write(MODULE.resolve("target/release/" + list + ".txt"), String.join("\n", present) + "\n");
        List<String> released = text("names/" + list + ".txt").lines().toList();
        assertFalse(released.isEmpty(), list + " pins nothing");
        List<String> gone =
                released.stream().filter(name -> !present.contains(name)).toList();
        assertTrue(gone.isEmpty(), () -> "Released in " + list + ", and now missing:\n  " + String.join("\n  ", gone));
    }
}
