package dev.moonbrew.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Storage that lasts as long as this object. */
public final class MemoryStorage implements Storage {
    private final Map<String, String> entries = new TreeMap<>();

    @Override
    public @Nullable String read(String key) {
        return entries.get(key);
    }

    @Override
    public void write(String key, String text) {
        entries.put(key, text);
    }

    @Override
    public void remove(String key) {
        entries.remove(key);
    }

    @Override
    public List<String> keys() {
        return new ArrayList<>(entries.keySet());
    }
}
