package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes files, with errors that a person can read. */
public final class Disk {
    private Disk() {}

    /** Creates the file's folders as needed. */
    public static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw GameException.of(file, e);
        }
    }

    public static Path write(Path file, String text) {
        return write(file, text.getBytes(UTF_8));
    }

    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw GameException.of(file, e);
        }
    }
}
