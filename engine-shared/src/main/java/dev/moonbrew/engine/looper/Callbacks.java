package dev.moonbrew.engine.looper;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    private final boolean deferred;
    private final List<Callback> entries = new ArrayList<>();
    private final List<Callback> toRemove = new ArrayList<>();

    /** For each pass that is running, where it is and where it ends. A callback may start another pass. */
    private final List<int[]> passes = new ArrayList<>();

    /** A {@code deferred} list removes a callback at the start of its next pass, and any other list at once. */
    Callbacks(boolean deferred) {
        this.deferred = deferred;
    }

    public List<Callback> entries() {
        return entries;
    }

    /** The removals that wait for the next pass. */
    public List<Callback> toRemove() {
        return toRemove;
    }

    void add(Callback callback) {
        entries.add(callback);
    }

    /** Ignores a callback that is not there, or that is already on its way out. */
    void remove(Callback callback) {
        if (!deferred) {
            removeNow(callback);
        } else if (Collections.frequency(entries, callback) > Collections.frequency(toRemove, callback)) {
            toRemove.add(callback);
        }
    }

    /** Stops early once {@code mayRun} fails. */
    void run(double seconds, BooleanSupplier mayRun) {
        if (!toRemove.isEmpty()) {
            toRemove.forEach(this::removeNow);
            toRemove.clear();
        }
        int[] pass = {0, entries.size()};
        passes.add(pass);
        try {
            while (pass[0] < pass[1] && mayRun.getAsBoolean()) {
                entries.get(pass[0]++).run(seconds);
            }
        } finally {
            passes.remove(passes.size() - 1);
        }
    }

    private void removeNow(Callback callback) {
        int index = entries.indexOf(callback);
        if (index >= 0) {
            entries.remove(index);
            for (int[] pass : passes) {
                pass[0] -= index < pass[0] ? 1 : 0;
                pass[1] -= index < pass[1] ? 1 : 0;
            }
        }
    }
}
