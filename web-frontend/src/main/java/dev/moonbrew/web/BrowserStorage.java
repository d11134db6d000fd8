package dev.moonbrew.web;

import dev.moonbrew.engine.MemoryStorage;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.base.GameError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Saves in {@code localStorage}, written at once. Even reading it throws where a page may not store. */
final class BrowserStorage implements Storage {
    private final ProblemReporter problems;
    private final String prefix;

    /** Stands in when storage is blocked. */
    private final @Nullable Storage memory;

    private BrowserStorage(ProblemReporter problems, String prefix, @Nullable Storage memory) {
        this.prefix = prefix;
        this.problems = problems;
        this.memory = memory;
    }

    static Storage open(ProblemReporter problems, String prefix) {
        return new BrowserStorage(problems, prefix, available() ? null : new MemoryStorage());
    }

    @Override
    public @Nullable String read(String key) {
        return memory != null ? memory.read(key) : getItem(prefix + key);
    }

    @Override
    public void write(String key, String text) {
        if (memory != null) {
            problems.warn(
                    "Saves will not last",
                    "This page may not use browser storage, so saves last only until it closes.");
            memory.write(key, text);
            return;
        }
        String failure = setItem(prefix + key, text);
        if (failure != null) {
            String message =
                    "The browser's storage is full or refused the save (" + failure + "). The earlier save is kept.";
            problems.warn("Could not save", message);
            throw new GameError(message);
        }
    }

    @Override
    public void remove(String key) {
        if (memory != null) memory.remove(key);
        else removeItem(prefix + key);
    }

    @Override
    public List<String> keys() {
        if (memory != null) return memory.keys();
        List<String> keys = new ArrayList<>();
        int index = 0;
        for (String key; (key = keyAt(index++)) != null; ) {
            if (key.startsWith(prefix)) keys.add(key.substring(prefix.length()));
        }
        Collections.sort(keys);
        return keys;
    }

    @JSBody(script = "try { return localStorage.length >= 0; } catch (e) { return false; }")
    private static native boolean available();

    @JSBody(params = "key", script = "return localStorage.getItem(key);")
    private static native @Nullable String getItem(String key);

    @JSBody(
            params = {"key", "text"},
            script = "try { localStorage.setItem(key, text); return null; } catch (e) { return e.name; }")
    private static native @Nullable String setItem(String key, String text);

    @JSBody(params = "key", script = "localStorage.removeItem(key);")
    private static native void removeItem(String key);

    @JSBody(params = "index", script = "return localStorage.key(index);")
    private static native @Nullable String keyAt(int index);
}
