package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moonbrew.engine.files.GameLayout;
import java.util.SortedMap;
import java.util.TreeMap;

/** A game that a test writes file by file. Changes reach a running game at its next reset or reload. */
public final class MemoryGame extends GameFolder {
    private final SortedMap<String, Entry> files = new TreeMap<>();
    private int edits;

    MemoryGame() {}

    public MemoryGame put(String path, String text) {
        return put(path, text.getBytes(UTF_8));
    }

    public synchronized MemoryGame put(String path, byte[] bytes) {
        files.put(path, new Entry(path, bytes.length, Integer.toString(++edits), () -> bytes));
        return this;
    }

    /** Adds every file of another game. */
    public MemoryGame putAll(GameFolder other) {
        other.scan().forEach((path, entry) -> put(path, entry.read()));
        return this;
    }

    public synchronized MemoryGame remove(String path) {
        files.remove(path);
        return this;
    }

    @Override
    public synchronized SortedMap<String, Entry> scan() {
        SortedMap<String, Entry> now = new TreeMap<>(files);
        now.keySet().removeIf(GameLayout::isClutter);
        return now;
    }

    @Override
    public String name() {
        return "game";
    }
}
