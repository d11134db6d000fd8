package dev.moonbrew.engine.math;

/** A growing list of ints, for loops that must not box. */
public final class IntList {
    /** The first {@link #size} entries count. */
    public int[] items = new int[16];

    public int size;

    public void add(int item) {
        if (size == items.length) {
            int[] larger = new int[size * 2];
            System.arraycopy(items, 0, larger, 0, size);
            items = larger;
        }
        items[size++] = item;
    }
}
