package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.math.RadixSort;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each SpriteRenderer a slot, and lists the slots in actor then key order. New sprites nearly always belong at the
 * end and removed ones are swept out together, so both take constant time on average.
 */
final class SpriteSlots {
    /** The first {@link #count} entries, after {@link #tidy}. */
    int[] inOrder = {};

    int count;

    /** Every slot in use is below this. */
    int slotLimit;

    /** Null for a slot that is free, or that {@link #inOrder} lists only until the next sweep. */
    private @Nullable SpriteRenderer[] owners = {};

    /** No sprite's actor comes later than this. */
    private int lastActorOrder = -1;

    private int[] free = {};
    private int freeCount;
    private int vacatedCount;
    private boolean disordered;
    private final RadixSort sort = new RadixSort();

    int add(SpriteRenderer sprite) {
        if (freeCount == 0 && vacatedCount > 64 + count / 8) {
            sweep();
        }
        if (freeCount == 0 && slotLimit == owners.length) {
            int capacity = Lists.grown(slotLimit);
            owners = Arrays.copyOf(owners, capacity);
            inOrder = Arrays.copyOf(inOrder, capacity);
        }
        int slot = freeCount > 0 ? free[--freeCount] : slotLimit++;
        owners[slot] = sprite;
        int order = sprite.entity.order;
        disordered |= count > 0
                && (order < lastActorOrder || (order == lastActorOrder && !precedes(inOrder[count - 1], slot)));
        lastActorOrder = Math.max(lastActorOrder, order);
        inOrder[count++] = slot;
        return slot;
    }

    void remove(int slot) {
        owners[slot] = null;
        vacatedCount++;
    }

    /** For a slot that is in use. */
    SpriteRenderer owner(int slot) {
        return Objects.requireNonNull(owners[slot]);
    }

    void disorder() {
        disordered = true;
    }

    void tidy() {
        if (vacatedCount > 0) {
            sweep();
        }
        if (disordered) {
            disordered = false;
            sortSlots();
        }
    }

    private void sweep() {
        if (free.length < owners.length) free = Arrays.copyOf(free, owners.length);
        int[] list = inOrder;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int slot = list[i];
            if (owners[slot] == null) {
                free[freeCount++] = slot;
            } else {
                list[kept++] = slot;
            }
        }
        count = kept;
        vacatedCount = 0;
        if (count == 0) {
            freeCount = 0;
            slotLimit = 0;
        }
    }

    /** By actor in linear time, then by key among the few sprites that share one. */
    private void sortSlots() {
        sort.reserve(count);
        for (int i = 0; i < count; i++) {
            sort.ids[i] = inOrder[i];
            sort.keys[i] = owner(inOrder[i]).entity.order;
        }
        sort.sort(count);
        for (int i = 0; i < count; i++) {
            int slot = sort.ids[i];
            int to = i;
            for (; to > 0 && !precedes(inOrder[to - 1], slot); to--) {
                inOrder[to] = inOrder[to - 1];
            }
            inOrder[to] = slot;
        }
    }

    private boolean precedes(int first, int second) {
        return owners[first] != null && ComponentList.compare(owner(first), owner(second)) < 0;
    }
}
