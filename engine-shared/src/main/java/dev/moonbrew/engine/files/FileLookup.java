package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names that a game uses into paths of its files. A name in the wrong letter case
 * resolves with a warning, as it would on the disk that the game was made on.
 */
public final class FileLookup {
    private final GameFiles files;
    private final Log log;
    private final Map<String, List<String>> byLowerFileName = new HashMap<>();
    private int indexedRevision = -1;
    private String sceneFolder = "";

    public FileLookup(GameFiles files, Log log) {
        this.files = files;
        this.log = log;
    }

    public GameFiles files() {
        return files;
    }

    /**
     * The current scene's subfolder of {@code scenes/}: "" or ending in a slash. It ranks matches, so
     * a caller that caches what {@link #find} gave must forget it when this changes.
     */
    public String sceneFolder() {
        return sceneFolder;
    }

    public void setSceneFolder(String folder) {
        sceneFolder = folder;
    }

    /** The path that a name stands for, or null. Not cached. */
    public @Nullable String find(FileKind kind, String name) {
        List<String> candidates = withExtensions(kind, name.replace('\\', '/'));
        String path = find(kind, candidates, false);
        if (path == null) {
            path = find(kind, candidates, true);
            if (path != null) {
                warnOfCase(name, path);
            }
        }
        return path;
    }

    /** As {@link #find}, but a miss is an error that suggests the nearest name. */
    public String require(FileKind kind, String name) {
        String path = find(kind, name);
        if (path == null) {
            throw new GameError(missing(kind, name));
        }
        return path;
    }

    /** The message for a name that does not resolve. */
    public String missing(FileKind kind, String name) {
        List<String> known = new ArrayList<>();
        for (String path : ranked(kind)) {
            known.add(Paths.stem(path));
        }
        String noun = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return noun + " '" + name + "' is missing from " + kind.root
                + Suggestions.didYouMean(Paths.fileName(name), known);
    }

    /** The file at exactly this path but for letter case, or null. */
    public @Nullable String exact(String path) {
        if (files.exists(path)) {
            return path;
        }
        for (String candidate : named(Paths.fileName(path))) {
            if (candidate.equalsIgnoreCase(path)) {
                warnOfCase(path, candidate);
                return candidate;
            }
        }
        return null;
    }

    /** All files of a kind, best ranked first. Hidden files are clutter and left out. */
    public List<String> ranked(FileKind kind) {
        List<String> found = new ArrayList<>();
        for (String path : files.under("")) {
            if (isUnder(path, kind.root, true) && hasExtension(kind, path) && !path.contains("/.")) {
                found.add(path);
            }
        }
        found.sort((a, b) -> rank(kind, a) - rank(kind, b));
        return found;
    }

    /** Reads a JSON file by its exact path. */
    public Json json(String path) {
        byte[] bytes = files.bytes(path);
        if (bytes == null) {
            throw new ProjectError(path, "the file is missing");
        }
        return JsonReader.read(path, bytes);
    }

    /** Whether the file is there and holds nothing but white space. */
    public boolean isBlank(String path) {
        byte[] bytes = files.bytes(path);
        return bytes != null && Text.decode(bytes).trim().isEmpty();
    }

    public @Nullable Json jsonIfPresent(String path) {
        String found = exact(path);
        return found == null ? null : json(found);
    }

    private @Nullable String find(FileKind kind, List<String> candidates, boolean anyCase) {
        for (String candidate : candidates) {
            String direct = Paths.normalize(kind.root + candidate);
            for (String path : named(Paths.fileName(candidate))) {
                if (anyCase ? path.equalsIgnoreCase(direct) : path.equals(direct)) {
                    return path;
                }
            }
        }
        for (String candidate : candidates) {
            String fileName = Paths.fileName(candidate);
            String best = null;
            for (String path : named(fileName)) {
                if (isUnder(path, kind.root, anyCase)
                        && (anyCase || path.endsWith(fileName))
                        && (best == null || rank(kind, path) < rank(kind, best))) {
                    best = path;
                }
            }
            if (best != null) {
                return best;
            }
        }
        return null;
    }

    private int rank(FileKind kind, String path) {
        if (!sceneFolder.isEmpty() && path.startsWith(sceneFolder, kind.root.length())) {
            return 0;
        }
        return path.indexOf('/', kind.root.length()) < 0 ? 1 : 2;
    }

    private List<String> named(String fileName) {
        if (indexedRevision != files.revision()) {
            indexedRevision = files.revision();
            byLowerFileName.clear();
            for (String path : files.under("")) {
                byLowerFileName
                        .computeIfAbsent(lower(Paths.fileName(path)), key -> new ArrayList<>())
                        .add(path);
            }
        }
        return byLowerFileName.getOrDefault(lower(fileName), List.of());
    }

    private void warnOfCase(String name, String path) {
        log.warnOnce("config", ProblemKind.LETTER_CASE, "'" + name + "' differs in letter case from the file " + path);
    }

    /** A dot may be part of a plain name, as in "hit.2", so such a name is tried both ways. */
    private static List<String> withExtensions(FileKind kind, String name) {
        List<String> candidates = new ArrayList<>();
        if (Paths.fileName(name).indexOf('.') > 0) {
            candidates.add(name);
        }
        if (!hasExtension(kind, name)) {
            for (String extension : kind.extensions) {
                candidates.add(name + extension);
            }
        }
        return candidates;
    }

    private static boolean hasExtension(FileKind kind, String name) {
        int dot = name.lastIndexOf('.');
        return dot >= 0 && kind.extensions.contains(lower(name.substring(dot)));
    }

    private static boolean isUnder(String path, String root, boolean anyCase) {
        return path.regionMatches(anyCase, 0, root, 0, root.length());
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
