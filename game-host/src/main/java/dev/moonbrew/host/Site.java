package dev.moonbrew.host;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files by address, for the server or for a browser that is fed through Playwright. */
public interface Site {
    /** The content at a decoded path that has no leading slash, or null. A path is a key and never reaches the disk. */
    byte @Nullable [] get(String path);

    /** The media type to send a path under. */
    static String mediaType(String path) {
        if (path.isEmpty() || path.endsWith("/")) return "text/html; charset=utf-8";
        // A game's own pages and scripts are data, and must not run with the server's origin.
        if (("/" + path).contains("/game/") && !path.endsWith(".png")) return "application/octet-stream";
        return switch (path.substring(path.lastIndexOf('.') + 1)) {
            case "html" -> "text/html; charset=utf-8";
            case "js" -> "text/javascript; charset=utf-8";
            case "css" -> "text/css; charset=utf-8";
            case "txt" -> "text/plain; charset=utf-8";
            case "json" -> "application/json";
            case "wasm" -> "application/wasm";
            case "png" -> "image/png";
            case "svg" -> "image/svg+xml";
            default -> "application/octet-stream";
        };
    }

    /** The engine's bundles. */
    static Site engine() {
        List<String> names = new ArrayList<>(Packed.bundleNames(true));
        names.add(Packed.DOCS);
        names.add(Packed.TEXT);
        for (EngineEdition edition : EngineEdition.all()) {
            names.add(edition.file());
            names.addAll(edition.toolFiles());
        }
        return path -> names.contains(path) && Files.exists(Packed.path("bundle/" + path))
                ? Packed.read("bundle/" + path)
                : null;
    }

    /** The files directly in a packed folder. */
    static Site packed(String folder) {
        return path -> Packed.list(folder).contains(path) ? Packed.read(folder + "/" + path) : null;
    }

    /** This site, with another one answering the paths that start with {@code prefix} and that this one lacks. */
    default Site with(String prefix, Site other) {
        return path -> {
            byte[] own = get(path);
            return own != null || !path.startsWith(prefix) ? own : other.get(path.substring(prefix.length()));
        };
    }
}
