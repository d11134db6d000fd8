package dev.moonbrew.engine;

import dev.moonbrew.engine.base.GameError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text by key that outlives a run, such as a browser's local storage. Every method throws {@link
 * GameError} when the storage is full or unavailable, and then has changed nothing.
 */
public interface Storage {
    @Nullable
    String read(String key);

    void write(String key, String text);

    void remove(String key);

    List<String> keys();
}
