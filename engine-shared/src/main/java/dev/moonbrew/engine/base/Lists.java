package dev.moonbrew.engine.base;

import java.util.List;
import java.util.function.Predicate;

/** What TeaVM's lists do too slowly, or with too much room. */
public final class Lists {
    private Lists() {}

    /** The next capacity of an array with a place for each entity. Doubling would leave a third of it unused on average, and this a sixteenth. */
    public static int grown(int capacity) {
        return capacity + Math.max(64, capacity / 8);
    }

    /** As {@code List.removeIf}, which there moves the rest of the list for each item that it takes out. */
    public static <T> void removeIf(List<T> list, Predicate<? super T> unwanted) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            T item = list.get(i);
            if (!unwanted.test(item)) list.set(kept++, item);
        }
        while (list.size() > kept) list.remove(list.size() - 1);
    }
}
