package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ImportProblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a game as a static site. It replaces only what an earlier export wrote. */
public final class Export {
    /** Lists the files of an exported folder, and so marks it as ours. */
    static final String MARKER = ".moonbrew-export";

    private static final String SIGNATURE = "Moonbrew export 1";

    /** The most files that itch.io takes. A larger game goes into a zip inside the zip. */
    private static final int ITCH_FILES = 1000;

    private static final long ITCH_BYTES = 500_000_000;

    private static final Pattern WORKING_FILE =
            Pattern.compile("(?is).*\\.(md|docx?|odt|pdf|bak|psd|xcf|kra|ase|aseprite|blend1?|ai|"
                    + "afphoto|afdesign|pxo|aup3?|flp|als|mmpz?)|(.*/)?(todo|notes?|ideas?)[^/]*\\.txt");

    private final GameFolder game;
    private final PlayerPage page;
    private final boolean singleFile;
    private final EngineEdition edition;

    public Export(GameFolder game, PlayerPage page, boolean singleFile) {
        this.game = game;
        this.page = page;
        this.singleFile = singleFile;
        edition = EngineEdition.shippedWith(game, page.wasm());
    }

    public EngineEdition edition() {
        return edition;
    }

    /** Writes {@code index.html} and what it needs into a folder, and returns the page. */
    public Path toFolder(Path out) {
        try {
            Map<String, GameFolder.Content> files = files(false);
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
        return replace(out, stream -> {
            Map<String, GameFolder.Content> files = files(false);
            // Hosts tell a changed file by its date, so these entries bear the real one.
            zip(files.size() > ITCH_FILES ? files(true) : files, Instant.now(), stream);
        });
    }

    /** Writes the one page of a single-file export. */
    public Path toPage(Path out) {
        return replace(out, stream -> stream.write(selfContained()));
    }

    /** What the maker should know before publishing. {@code zipped} says whether it is for itch.io. */
    public List<String> warnings(boolean zipped) {
        List<String> warnings = new ArrayList<>(edition.warnings(game));
        List<GameFolder.Entry> shipped = game.shipped();
        for (GameFolder.Entry entry : shipped) {
            if (!entry.path().equals(ImportProblem.FILE)) continue;
            for (ImportProblem problem : ImportProblem.read(new GameFiles().put(entry.path(), entry.read())))
                warnings.add(String.valueOf(problem.fault.getMessage()));
        }
        List<String> sources = shipped.stream()
                .map(GameFolder.Entry::path)
                .filter(WORKING_FILE.asMatchPredicate())
                .toList();
        if (!sources.isEmpty()) {
            warnings.add("every player downloads these notes and art sources: "
                    + String.join(", ", sources.subList(0, Math.min(8, sources.size())))
                    + (sources.size() > 8 ? " and " + (sources.size() - 8) + " more" : "")
                    + "; what lies in a folder whose name begins with a dot is left out");
        }
        long bytes = shipped.stream().mapToLong(GameFolder.Entry::size).sum();
        if (zipped && bytes > ITCH_BYTES)
            warnings.add("the game takes " + bytes / 1_000_000 + " MB, and itch.io accepts 500");
        return warnings;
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

    private Map<String, GameFolder.Content> files(boolean packed) throws IOException {
        Map<String, GameFolder.Content> files = new LinkedHashMap<>();
        if (singleFile) {
            byte[] html = selfContained();
            files.put("index.html", () -> html);
            return files;
        }
        for (String name : Packed.bundleNames(page.wasm())) {
            byte[] bundle = name.equals("moonbrew.js") ? edition.read() : Packed.read("bundle/" + name);
            files.put(name, () -> bundle);
        }
        for (String name : List.of(Packed.TEXT, Packed.NOTICES)) files.put(name, () -> Packed.read("bundle/" + name));
        for (String name : edition.toolFiles()) {
            files.put(name, () -> Packed.read("bundle/" + name));
            // A maker who copies only moonbrew.js and game/ into a page of their own still has the whole page API.
            if (!packed) files.put("game/" + name, () -> Packed.read("bundle/" + name));
        }
        String engine = HostedFiles.version(edition.read());
        if (packed) files.put("game.zip", this::gameZip);
        else HostedFiles.of(game, engine).forEach((path, content) -> files.put("game/" + path, content));
        files.put(
                "index.html",
                () -> page.exported(engine, packed ? "game.zip" : "game/").getBytes(UTF_8));
        return files;
    }

    private byte[] selfContained() throws IOException {
        return page.selfContained(edition, FeatureNeeds.textLibraries(game), gameZip())
                .getBytes(UTF_8);
    }

    private byte[] gameZip() throws IOException {
        Map<String, GameFolder.Content> files = new LinkedHashMap<>();
        for (GameFolder.Entry entry : game.shipped()) files.put(entry.path(), entry::read);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        zip(files, null, zip);
        return zip.toByteArray();
    }

    private static void zip(Map<String, GameFolder.Content> files, @Nullable Instant date, OutputStream out)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setComment(SIGNATURE);
            for (Map.Entry<String, GameFolder.Content> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                if (date == null) entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                else entry.setLastModifiedTime(FileTime.from(date));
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
