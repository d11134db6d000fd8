package dev.moonbrew.engine.looper;

import dev.moonbrew.engine.base.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * One of a looper's lists. A pass runs the callbacks that were there when it began, in the order added. One that was added
 * twice runs twice, and each removal takes out one of them.
 */
public final class Callbacks {
    /** A script's function. Two are equal when they are the same function. It reports its own errors. */
    public interface Callback {
        /** {@code seconds} is NaN for a post-update, which is given no time. */
        void run(double seconds);
    }

    private static final class Entry {
        final Callback callback;
        boolean removed;

        Entry(Callback callback) {
            this.callback = callback;
        }
    }

    /** The entries of one function, oldest first, and how many of them wait to be removed. */
    private static final class Copies {
        final ArrayDeque<Entry> entries = new ArrayDeque<>(1);
        int leaving;
    }

    private final boolean deferred;
    private final Map<Callback, Copies> byCallback = new HashMap<>();
    private final List<Callback> toRemove = new ArrayList<>();

    /** Removed entries stay until they are half of it. It is then replaced, so that a running pass keeps its own. */
    private List<Entry> entries = new ArrayList<>();

    private int size;

    /** A {@code deferred} list removes a callback at the start of its next pass, and any other list at once. */
    Callbacks(boolean deferred) {
        this.deferred = deferred;
    }

    public int size() {
        return size;
    }

    /** A fresh list. */
    public List<Callback> entries() {
        List<Callback> live = new ArrayList<>();
        for (Entry entry : entries) {
            if (!entry.removed) {
                live.add(entry.callback);
            }
        }
        return live;
    }

    /** The removals that wait for the next pass. */
    public List<Callback> toRemove() {
        return toRemove;
    }

    void add(Callback callback) {
        Entry entry = new Entry(callback);
        entries.add(entry);
        byCallback.computeIfAbsent(callback, first -> new Copies()).entries.add(entry);
        size++;
    }

    /** Ignores a callback that is not there, or that is already on its way out. */
    void remove(Callback callback) {
        Copies copies = byCallback.get(callback);
        if (copies == null || copies.leaving == copies.entries.size()) {
            return;
        }
        copies.leaving++;
        if (deferred) {
            toRemove.add(callback);
        } else {
            removeNow(callback);
        }
    }

    /** Stops early once {@code mayRun} fails. A callback may start another pass. */
    void run(double seconds, BooleanSupplier mayRun) {
        if (!toRemove.isEmpty()) {
            toRemove.forEach(this::removeNow);
            toRemove.clear();
        }
        List<Entry> pass = entries;
        for (int i = 0, end = pass.size(); i < end && mayRun.getAsBoolean(); i++) {
            if (!pass.get(i).removed) {
                pass.get(i).callback.run(seconds);
            }
        }
    }

    private void removeNow(Callback callback) {
        Copies copies = Objects.requireNonNull(byCallback.get(callback));
        copies.leaving--;
        copies.entries.remove().removed = true;
        if (copies.entries.isEmpty()) {
            byCallback.remove(callback);
        }
        if (--size < entries.size() / 2) {
            entries = new ArrayList<>(entries);
            Lists.removeIf(entries, entry -> entry.removed);
        }
    }
}
