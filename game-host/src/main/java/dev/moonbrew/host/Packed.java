package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the build packs beside this class: the engine bundles and the sources under {@code static}. */
public final class Packed {
    /** The licences of the engine and its libraries, in {@code bundle} and beside every copy of it. */
    static final String NOTICES = "moonbrew-notices.txt";

    /** The API's documentation, which the whole engine fetches for {@code describe}. */
    public static final String DOCS = "moonbrew-docs.js";

    /** The libraries for text that is not plain Latin, which the engine fetches when a game has some. */
    public static final String TEXT = "moonbrew-text.js";

    private Packed() {}

    /** The engine's version. */
    public static String version() {
        return new String(read("bundle/version.txt"), UTF_8);
    }

    /** The files that a page needs for a target, by the names that it asks for. */
    public static List<String> bundleNames(boolean wasm) {
        return wasm ? List.of("moonbrew.js", "moonbrew.wasm", "moonbrew-wasm.js") : List.of("moonbrew.js");
    }

    public static byte[] read(String path) {
        try {
            return Files.readAllBytes(path(path));
        } catch (IOException e) {
            throw new GameException("this build of Moonbrew lacks " + path, e);
        }
    }

    /** A packed file or folder, which may lie inside a jar. */
    public static synchronized Path path(String path) {
        URL anchor = Packed.class.getResource("/dev/moonbrew/packed/bundle/version.txt");
        if (anchor == null) throw new GameException("this build of Moonbrew lacks the engine bundles");
        try {
            URI uri = anchor.toURI();
            if (uri.getScheme().equals("jar")) openJar(uri);
            return Path.of(uri).resolve("../..").normalize().resolve(path);
        } catch (URISyntaxException | IOException e) {
            throw new GameException("cannot read " + anchor, e);
        }
    }

    /** The names in a packed folder, sorted. */
    public static List<String> list(String folder) {
        if (!Files.isDirectory(path(folder))) return List.of();
        try (Stream<Path> children = Files.list(path(folder))) {
            return children.map(child -> child.getFileName().toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw GameException.of(folder, e);
        }
    }

    private static void openJar(URI uri) throws IOException {
        try {
            FileSystems.newFileSystem(uri, Map.of());
        } catch (FileSystemAlreadyExistsException expected) {
            // It stays open for as long as the program runs.
        }
    }
}
