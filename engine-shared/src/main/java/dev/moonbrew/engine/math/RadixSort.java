package dev.moonbrew.engine.math;

import dev.moonbrew.engine.base.Lists;
import java.util.Arrays;

/** A stable sort of ids by integer keys, in linear time and without allocating once it has grown. */
public final class RadixSort {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    /** Below this many items, clearing the digit counts costs more than an insertion sort. */
    private static final int FEW = 48;

    /** The caller fills these two after {@link #reserve}. Sorting may replace either array. */
    public int[] ids = {};

    public int[] keys = {};

    private int[] spareIds = {};
    private int[] spareKeys = {};
    private final int[] starts = new int[DIGIT_MASK + 1];

    /** A key that sorts as the float32 value does, with both zeros equal. */
    public static int keyOf(double value) {
        int bits = Float.floatToRawIntBits((float) value);
        return bits < 0 ? -(bits & Integer.MAX_VALUE) : bits;
    }

    /** Makes room for that many items; the contents are lost. */
    public void reserve(int count) {
        reserveIds(count);
        if (keys.length < ids.length) keys = new int[ids.length];
    }

    /** For ids that may turn out to need no sorting. A {@link #reserve} of no more keeps them. */
    public void reserveIds(int count) {
        if (count > ids.length) ids = new int[Math.max(count, Lists.grown(ids.length))];
    }

    /** Puts the first {@code count} ids, and their keys, in ascending order of key. */
    public void sort(int count) {
        if (count < FEW) {
            insertionSort(count);
            return;
        }
        int[] unsorted = keys;
        int lowest = unsorted[0];
        int highest = lowest;
        boolean ascending = true;
        for (int i = 1; i < count; i++) {
            int key = unsorted[i];
            if (key >= highest) {
                highest = key;
            } else {
                ascending = false;
                if (key < lowest) {
                    lowest = key;
                }
            }
        }
        for (int shift = 0;
                !ascending && shift < Integer.SIZE && (highest - lowest) >>> shift != 0;
                shift += DIGIT_BITS) {
            sortByDigit(count, lowest, shift);
        }
    }

    private void sortByDigit(int count, int lowest, int shift) {
        if (spareIds.length < ids.length) {
            spareIds = new int[ids.length];
            spareKeys = new int[ids.length];
        }
        int[] fromKeys = keys;
        int[] fromIds = ids;
        int[] toKeys = spareKeys;
        int[] toIds = spareIds;
        int[] next = starts;
        Arrays.fill(next, 0);
        for (int i = 0; i < count; i++) {
            next[(fromKeys[i] - lowest) >>> shift & DIGIT_MASK]++;
        }
        for (int digit = 0, start = 0; digit <= DIGIT_MASK; digit++) {
            int size = next[digit];
            next[digit] = start;
            start += size;
        }
        for (int i = 0; i < count; i++) {
            int key = fromKeys[i];
            int to = next[(key - lowest) >>> shift & DIGIT_MASK]++;
            toKeys[to] = key;
            toIds[to] = fromIds[i];
        }
        keys = toKeys;
        ids = toIds;
        spareKeys = fromKeys;
        spareIds = fromIds;
    }

    private void insertionSort(int count) {
        for (int i = 1; i < count; i++) {
            int key = keys[i];
            int id = ids[i];
            int to = i;
            for (; to > 0 && keys[to - 1] > key; to--) {
                keys[to] = keys[to - 1];
                ids[to] = ids[to - 1];
            }
            keys[to] = key;
            ids[to] = id;
        }
    }
}
