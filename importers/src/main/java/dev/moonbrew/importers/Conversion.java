package dev.moonbrew.importers;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** One run of an importer on one file: what it read, and what it made. */
public final class Conversion {
    /** A file for players. Its version follows its content. */
    public record Output(byte[] bytes, String version) {}

    /** Both are empty for a file that was absent. */
    private record Seen(String version, String hash) {}

    private final String path;
    private Map<String, ? extends SourceFile> files;
    private final Map<String, List<String>> endings = new HashMap<>();
    private final Map<String, Seen> seen = new HashMap<>();

    private @Nullable Set<String> listed;

    final Map<String, Output> outputs = new TreeMap<>();
    final Set<String> omitted = new HashSet<>();
    final Map<String, ProjectError> warnings = new LinkedHashMap<>();

    @Nullable
    ProjectError error;

    Conversion(String path, Map<String, ? extends SourceFile> files) {
        this.path = path;
        this.files = files;
    }

    /** The file to convert, from the game's folder. */
    public String path() {
        return path;
    }

    /** A file by its exact path, or null. The conversion runs again when the answer changes. */
    public byte @Nullable [] readIfPresent(String file) {
        SourceFile source = files.get(file);
        byte[] bytes = source == null ? null : source.read();
        seen.put(file, new Seen(source == null ? "" : source.version(), bytes == null ? "" : hash(bytes)));
        return bytes;
    }

    public byte[] read(String file) {
        byte[] bytes = readIfPresent(file);
        if (bytes == null) throw new ProjectError(file, "the file is missing");
        return bytes;
    }

    /** The paths of all files. The conversion runs again when one is added or removed. */
    public Set<String> allPaths() {
        listed = Set.copyOf(files.keySet());
        return new TreeSet<>(listed);
    }

    /** The paths with that ending, in order. The conversion runs again when one of them is added or removed. */
    public List<String> pathsEndingIn(String ending) {
        return endings.computeIfAbsent(ending, this::list);
    }

    private List<String> list(String ending) {
        return files.keySet().stream()
                .filter(file -> file.endsWith(ending))
                .sorted()
                .toList();
    }

    /**
     * The path of the file that {@code from} names as {@code relative}. Wrong letter case is a warning.
     *
     * @param place makes an error at the place of the name, such as {@code json::errorHere}
     * @throws ProjectError if the file is missing or outside the game
     */
    public String resolve(String from, String relative, Function<String, ProjectError> place) {
        String name = Normalizer.normalize(relative, Normalizer.Form.NFC);
        boolean absolute = name.matches("(?s)([/\\\\]|[A-Za-z]*:).*");
        String file = absolute ? null : Paths.normalize(Paths.folder(from) + name);
        if (file == null) throw place.apply("'" + relative + "' is outside the game; move it into the game's folder");
        if (seen.containsKey(file) ? files.containsKey(file) : readIfPresent(file) != null) return file;
        for (String other : allPaths()) {
            if (!other.equalsIgnoreCase(file)) continue;
            warn(place.apply("'" + relative + "' differs in letter case from the file " + other));
            return other;
        }
        throw place.apply("'" + relative + "' is missing: there is no " + file);
    }

    /** Adds a file for players, or replaces the one of that path. */
    public void put(String file, byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        outputs.put(file, new Output(bytes, bytes.length + "-" + Long.toHexString(crc.getValue())));
    }

    public void put(String file, Json json) {
        put(file, json.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Keeps an editor's file from players, even if the conversion then fails. */
    public void omit(String file) {
        omitted.add(file);
    }

    /** Tells the maker of something that will not look as it does in the editor. One of each wording is kept. */
    public void warn(ProjectError warning) {
        warnings.putIfAbsent(warning.file + warning.problem, warning);
    }

    /** Whether all that was read has the same content in these files. */
    boolean holdsFor(Map<String, ? extends SourceFile> now) {
        files = now;
        if (!endings.entrySet().stream().allMatch(found -> found.getValue().equals(list(found.getKey())))) return false;
        if (listed != null && !listed.equals(now.keySet())) return false;
        for (Map.Entry<String, Seen> before : seen.entrySet()) {
            SourceFile source = now.get(before.getKey());
            if (source == null) {
                if (!before.getValue().hash.isEmpty()) return false;
            } else if (!source.version().equals(before.getValue().version)) {
                if (!hash(source.read()).equals(before.getValue().hash)) return false;
                before.setValue(new Seen(source.version(), before.getValue().hash));
            }
        }
        return true;
    }

    private static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
