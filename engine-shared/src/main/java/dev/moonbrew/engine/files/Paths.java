package dev.moonbrew.engine.files;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paths within a game, with {@code /} between their parts. */
public final class Paths {
    private Paths() {}

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Up to and including the last slash. */
    public static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The file name up to its last dot. */
    public static String stem(String path) {
        String name = fileName(path);
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** Resolves backslashes, {@code .} and {@code ..}; null if the path climbs out of the game. */
    public static @Nullable String normalize(String path) {
        String rest = path.replace('\\', '/') + "/";
        List<String> parts = new ArrayList<>();
        for (int from = 0, to; (to = rest.indexOf('/', from)) >= 0; from = to + 1) {
            String part = rest.substring(from, to);
            if (part.equals("..")) {
                if (parts.isEmpty()) {
                    return null;
                }
                parts.remove(parts.size() - 1);
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }
}
