package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Writes a game as a static site. It replaces only what an earlier export wrote. */
public final class Export {
    /** Lists the files of an exported folder, and so marks it as ours. */
    static final String MARKER = ".moonbrew-export";

    private static final String SIGNATURE = "Moonbrew export 1";

    private final GameFolder game;
    private final PlayerPage page;
    private final boolean singleFile;

    public Export(GameFolder game, PlayerPage page, boolean singleFile) {
        this.game = game;
        this.page = page;
        this.singleFile = singleFile;
    }

    /** Writes {@code index.html} and what it needs into a folder, and returns the page. */
    public Path toFolder(Path out) {
        try {
            Map<String, GameFolder.Content> files = files();
            Set<String> earlier = earlierFiles(out);
            for (String path : files.keySet()) {
                if (!earlier.contains(path) && Files.exists(out.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
                    throw notOurs(out.resolve(path));
                }
            }
            Files.createDirectories(out);
            // Listing old and new files first lets the next export clean up after an interrupted one.
            Set<String> both = new TreeSet<>(earlier);
            both.addAll(files.keySet());
            writeMarker(out, both);
            for (String path : earlier) delete(out, path);
            for (Map.Entry<String, GameFolder.Content> file : files.entrySet()) {
                Path target = out.resolve(file.getKey());
                Files.createDirectories(target.getParent());
                Files.write(target, file.getValue().read());
            }
            writeMarker(out, files.keySet());
            return out.resolve("index.html");
        } catch (IOException e) {
            throw GameException.of(out, e);
        }
    }

    /** Writes a zip with {@code index.html} at its top, as itch.io expects. */
    public Path toZip(Path out) {
        return replace(out, stream -> zip(files(), stream));
    }

    /** Writes the one page of a single-file export. */
    public Path toPage(Path out) {
        return replace(out, stream -> stream.write(selfContained()));
    }

    /** Whether a file is a zip or a page that an export wrote. */
    static boolean made(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        try {
            if (name.endsWith(".html")) {
                try (InputStream in = Files.newInputStream(file)) {
                    return new String(in.readNBytes(200), UTF_8).contains(PlayerPage.GENERATOR);
                }
            }
            if (!name.endsWith(".zip")) return false;
            try (ZipFile zip = new ZipFile(file.toFile())) {
                return SIGNATURE.equals(zip.getComment());
            }
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
            return false;
        }
    }

    private Map<String, GameFolder.Content> files() throws IOException {
        Map<String, GameFolder.Content> files = new LinkedHashMap<>();
        if (singleFile) {
            byte[] html = selfContained();
            files.put("index.html", () -> html);
            return files;
        }
        files.put("index.html", () -> page.exported().getBytes(UTF_8));
        for (String name : Packed.bundleNames(page.wasm())) {
            byte[] bundle = Packed.read("bundle/" + name);
            files.put(name, () -> bundle);
        }
        List<GameFolder.Entry> entries = new ArrayList<>();
        for (GameFolder.Entry entry : game.shipped()) {
            // A checksum as the version makes exports repeatable, and lets players keep unchanged files cached.
            CRC32 crc = new CRC32();
            crc.update(entry.read());
            entries.add(new GameFolder.Entry(
                    entry.path(), entry.size(), Long.toHexString(crc.getValue()), entry.content()));
            files.put("game/" + entry.path(), entry::read);
        }
        files.put("game/" + FileIndex.NAME, () -> new FileIndex().write(entries));
        return files;
    }

    private byte[] selfContained() throws IOException {
        Map<String, GameFolder.Content> files = new LinkedHashMap<>();
        for (GameFolder.Entry entry : game.shipped()) files.put(entry.path(), entry::read);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        zip(files, zip);
        return page.selfContained(zip.toByteArray()).getBytes(UTF_8);
    }

    private static void zip(Map<String, GameFolder.Content> files, OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setComment(SIGNATURE);
            for (Map.Entry<String, GameFolder.Content> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue().read());
            }
        }
    }

    private interface Writing {
        void to(OutputStream stream) throws IOException;
    }

    private static Path replace(Path out, Writing writing) {
        if (Files.exists(out, LinkOption.NOFOLLOW_LINKS) && !made(out)) throw notOurs(out);
        Path partial = out.toAbsolutePath().resolveSibling("." + out.getFileName() + ".partial");
        try {
            Files.createDirectories(partial.getParent());
            try {
                try (OutputStream stream = new java.io.BufferedOutputStream(Files.newOutputStream(partial))) {
                    writing.to(stream);
                }
                return Files.move(partial, out, StandardCopyOption.REPLACE_EXISTING);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw GameException.of(out, e);
        }
    }

    private Set<String> earlierFiles(Path out) throws IOException {
        if (!Files.exists(out)) return Set.of();
        if (!Files.isDirectory(out)) throw notOurs(out);
        if (game.directory().isPresent() && game.directory().get().startsWith(out.toRealPath())) {
            throw new GameException(out + ": the game itself is in this folder; export to another one");
        }
        if (Files.exists(out.resolve(MARKER))) {
            List<String> lines = Files.readAllLines(out.resolve(MARKER));
            if (lines.isEmpty() || !lines.get(0).equals(SIGNATURE)) throw notOurs(out);
            return new TreeSet<>(lines.subList(1, lines.size()));
        }
        try (Stream<Path> children = Files.list(out)) {
            if (children.findAny().isPresent()) throw notOurs(out);
        }
        return Set.of();
    }

    private static void writeMarker(Path out, Set<String> paths) throws IOException {
        Files.writeString(out.resolve(MARKER), SIGNATURE + "\n" + String.join("\n", paths) + "\n");
    }

    /** Deletes a file of an earlier export, and the folders that this leaves empty. */
    private static void delete(Path out, String path) throws IOException {
        Path root = out.toRealPath();
        Path file = root.resolve(path).normalize();
        if (!Files.isRegularFile(file) || !file.toRealPath().startsWith(root)) return;
        Files.delete(file);
        Path folder = file.getParent();
        while (folder != null && !folder.equals(root) && folder.toFile().delete()) folder = folder.getParent();
    }

    private static GameException notOurs(Path path) {
        return new GameException(
                path + ": this exists and no export made it, so it is left alone; choose another name");
    }
}
