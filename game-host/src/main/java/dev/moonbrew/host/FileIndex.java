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
    private static final int VERSION = 1;

    /** Clip lengths by path and version, so that a reload does not read the music again. */
    private final Map<String, Double> seconds = new ConcurrentHashMap<>();

    public byte[] write(Collection<GameFolder.Entry> entries) {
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
            files.add(file);
        }
        return Json.object()
                .put("moonbrew_index", VERSION)
                .put("files", files)
                .toString()
                .getBytes(UTF_8);
    }
}
