import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;

/** Zips FOLDER into FILE. Unlike the jar tool, it keeps launchers executable. */
final class Zip {
    private Zip() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Files.deleteIfExists(Path.of(args[1]));
        // Nearly all of it is jars, which are compressed already.
        Map<String, Object> options = Map.of("create", true, "enablePosixFileAttributes", true, "noCompression", true);
        try (FileSystem zip = FileSystems.newFileSystem(Path.of(args[1]), options);
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                Path entry = zip.getPath(folder.getParent().relativize(file).toString());
                Files.copy(file, entry);
                String mode = Files.isExecutable(file) ? "rwxr-xr-x" : "rw-r--r--";
                Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString(mode));
            }
        }
    }
}
