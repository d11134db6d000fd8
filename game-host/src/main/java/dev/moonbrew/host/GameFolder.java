package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.files.GameLayout;
import dev.moonbrew.importers.Importers;
import dev.moonbrew.importers.Imports;
import dev.moonbrew.importers.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** A game's files, in a folder, a zip or memory. Paths are relative to the game and use {@code /}. */
public abstract class GameFolder {
    /** One file. Its {@code version} changes whenever its content may have. */
    public record Entry(String path, long size, String version, Content content) implements SourceFile {
        @Override
        public byte[] read() {
            try {
                return content.read();
            } catch (IOException e) {
                throw GameException.of(path, e);
            }
        }
    }

    /** Reads a file on demand. */
    public interface Content {
        byte[] read() throws IOException;
    }

    private final Imports imports = new Imports(Importers.all());

    GameFolder() {}

    /** Opens the game's own folder, one that holds it as {@code resources/}, or a zip of either. */
    public static GameFolder open(Path path) {
        if (Files.isDirectory(path)) return new DiskGame(path);
        if (Files.isRegularFile(path)) return new ZippedGame(path);
        throw new GameException(path + ": no such folder or zip");
    }

    /** An empty game for a test to fill. */
    public static MemoryGame inMemory() {
        return new MemoryGame();
    }

    /** The files as they are now, by path: tests included, clutter left out. */
    public abstract SortedMap<String, Entry> scan();

    /** A name for titles and reports. */
    public abstract String name();

    /** The folder to write goldens, replays and reports to; absent for a zip or memory. */
    public Optional<Path> directory() {
        return Optional.empty();
    }

    /** The files that players download: editors' files are converted, and tests left out. */
    public final List<Entry> shipped() {
        SortedMap<String, Entry> files = sources();
        Imports.Result converted = imports.run(new TreeMap<>(files));
        files.keySet().removeAll(converted.omitted());
        converted
                .added()
                .forEach((path, file) ->
                        files.put(path, new Entry(path, file.bytes().length, file.version(), file::bytes)));
        return List.copyOf(files.values());
    }

    /** What converts this game's files from editors. */
    public final Imports imports() {
        return imports;
    }

    private SortedMap<String, Entry> sources() {
        SortedMap<String, Entry> files = new TreeMap<>(scan());
        files.keySet().removeIf(GameLayout::isTest);
        return files;
    }

    /** The project digest of replay files: FNV-1a over the paths and contents outside dot-named entries. */
    public final String digest() {
        long hash = 0xcbf29ce484222325L;
        List<Entry> entries = new ArrayList<>(sources().values());
        entries.sort(Comparator.comparing(entry -> entry.path().getBytes(UTF_8), Arrays::compareUnsigned));
        for (Entry entry : entries) {
            if (entry.path().startsWith(".")) continue;
            for (byte[] part : List.of(entry.path().getBytes(UTF_8), entry.read())) {
                for (byte b : part) hash = (hash ^ (b & 0xff)) * 0x100000001b3L;
                hash *= 0x100000001b3L; // The zero byte after each part.
            }
        }
        return "fnv1a64:" + HexFormat.of().toHexDigits(hash);
    }

    /** Composes accents, which macOS stores apart from their letters while scripts spell them as one. */
    static String composed(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC);
    }

    /** Refuses a game past the limits, given the totals so far. */
    static void checkLimits(Object game, int files, long bytes) {
        if (files > GameLayout.MAX_FILES) throw new GameException(game + ": a game may have at most 20,000 files");
        if (bytes > GameLayout.MAX_BYTES) throw new GameException(game + ": a game may take at most 1 GiB unpacked");
    }
}
