package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A game's files in memory, by exact path from the game's folder with {@code /} between parts.
 * Audio may be present as a length alone, since its bytes can arrive after the game has begun.
 */
public final class GameFiles {
    private final TreeSet<String> paths = new TreeSet<>(Text::compareBytewise);
    private final Map<String, byte[]> contents = new HashMap<>();
    private final Map<String, Double> clipSeconds = new HashMap<>();
    private final Set<String> read = new HashSet<>();
    private int revision;

    /** Adds or replaces a file. The array is kept, not copied. */
    public GameFiles put(String path, byte[] bytes) {
        paths.add(path);
        contents.put(path, bytes);
        revision++;
        return this;
    }

    public GameFiles put(String path, String text) {
        return put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds an audio file by its index entry. */
    public GameFiles putClip(String path, double seconds) {
        paths.add(path);
        clipSeconds.put(path, seconds);
        revision++;
        return this;
    }

    public void remove(String path) {
        paths.remove(path);
        contents.remove(path);
        clipSeconds.remove(path);
        revision++;
    }

    public boolean exists(String path) {
        return contents.containsKey(path) || clipSeconds.containsKey(path);
    }

    /** Null for an absent file, and for audio known only by its index entry. */
    public byte @Nullable [] bytes(String path) {
        read.add(path);
        return contents.get(path);
    }

    /** Whether anything has asked for the file's content. */
    public boolean wasRead(String path) {
        return read.contains(path);
    }

    /** The length given to {@link #putClip}, or NaN. */
    public double clipSeconds(String path) {
        return clipSeconds.getOrDefault(path, Double.NaN);
    }

    /** The paths that start with the prefix, in byte order; "" gives all. */
    public List<String> under(String prefix) {
        List<String> found = new ArrayList<>();
        for (String path : paths) {
            if (path.startsWith(prefix)) {
                found.add(path);
            }
        }
        return found;
    }

    /** The paths of the Lua files, in byte order. */
    public List<String> scripts() {
        List<String> found = under("");
        found.removeIf(
                path -> !path.regionMatches(true, path.length() - 4, ".lua", 0, 4) || !contents.containsKey(path));
        return found;
    }

    /** Rises with every change, so that caches can tell when they are stale. */
    public int revision() {
        return revision;
    }
}
