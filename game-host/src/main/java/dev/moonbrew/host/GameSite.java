package dev.moonbrew.host;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game's index and files. Each request for the index takes a fresh look at the folder. */
public final class GameSite implements Site {
    private final GameFolder game;
    private final FileIndex index = new FileIndex();
    private Map<String, GameFolder.Entry> listed = Map.of();

    public GameSite(GameFolder game) {
        this.game = game;
    }

    @Override
    public synchronized byte @Nullable [] get(String path) {
        if (path.equals(FileIndex.NAME) || listed.isEmpty()) {
            listed = new LinkedHashMap<>();
            for (GameFolder.Entry entry : game.shipped()) listed.put(entry.path(), entry);
        }
        if (path.equals(FileIndex.NAME)) return index.write(listed.values());
        GameFolder.Entry entry = listed.get(path);
        return entry == null ? null : entry.read();
    }
}
