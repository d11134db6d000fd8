package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.asset.AudioHeaders;
import dev.moonbrew.engine.json.Json;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Writes the list of a game's files, which a page needs because a static host cannot list a folder. */
public final class FileIndex {
    public static final String NAME = "moonbrew-index.json";

    /** Clip lengths by path and version, so that a reload does not read the music again. */
    private final Map<String, Double> seconds = new ConcurrentHashMap<>();

    /** Version 1, for files that are served from where they are edited, and so may change at any moment. */
    public byte[] write(Collection<GameFolder.Entry> entries) {
        return bytes(Json.object().put("moonbrew_index", 1).put("files", list(entries, Map.of())));
    }

    /** Version 2, which names the engine, and adds to each file the members that {@code extras} has for its path. */
    byte[] writeExported(Collection<GameFolder.Entry> entries, Map<String, Json> extras, String engine) {
        return bytes(
                Json.object().put("moonbrew_index", 2).put("engine", engine).put("files", list(entries, extras)));
    }

    private static byte[] bytes(Json index) {
        return index.toString().getBytes(UTF_8);
    }

    private Json list(Collection<GameFolder.Entry> entries, Map<String, Json> extras) {
        Json files = Json.array();
        for (GameFolder.Entry entry : entries) {
            if (entry.path().equals(NAME)) continue;
            Json file = Json.object()
                    .put("path", entry.path())
                    .put("size", entry.size())
                    .put("version", entry.version());
            if (entry.path().matches("(?is).*\\.(wav|ogg|mp3)")) {
                double length = seconds.computeIfAbsent(
                        entry.path() + entry.version(), key -> AudioHeaders.seconds(entry.read()));
                // A clip with no length is fetched up front, and the engine then says what is wrong with it.
                if (Double.isFinite(length)) file.put("seconds", length);
            }
            extras.getOrDefault(entry.path(), Json.object()).members().forEach(file::put);
            files.add(file);
        }
        return files;
    }
}
