package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.math.RadixSort;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each SpriteRenderer a slot, and lists the slots in actor then key order. New sprites nearly always belong at the
 * end and removed ones are swept out together, so both take constant time on average.
 */
public final class SpriteSlots {
    /** The first {@link #count} entries, after {@link #tidy}. */
    public int[] slots = {};

    public int count;

    /** Every slot in use is below this. */
    public int slotLimit;

    private @Nullable SpriteRenderer[] owners = {};
    private boolean[] vacated = {};
    private int[] actorOrders = {};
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
            int capacity = Math.max(64, slotLimit * 2);
            owners = Arrays.copyOf(owners, capacity);
            vacated = Arrays.copyOf(vacated, capacity);
            actorOrders = Arrays.copyOf(actorOrders, capacity);
            slots = Arrays.copyOf(slots, capacity);
            free = new int[capacity];
        }
        int slot = freeCount > 0 ? free[--freeCount] : slotLimit++;
        owners[slot] = sprite;
        actorOrders[slot] = sprite.entity.order;
        disordered |= count > 0 && !precedes(slots[count - 1], slot);
        slots[count++] = slot;
        return slot;
    }

    void remove(int slot) {
        owners[slot] = null;
        vacated[slot] = true;
        vacatedCount++;
    }

    /** For a slot that is in use. */
    SpriteRenderer owner(int slot) {
        return Objects.requireNonNull(owners[slot]);
    }

    void disorder() {
        disordered = true;
    }

    public void tidy() {
        if (vacatedCount > 0) {
            sweep();
        }
        if (disordered) {
            disordered = false;
            sortSlots();
        }
    }

    private void sweep() {
        int[] list = slots;
        boolean[] gone = vacated;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int slot = list[i];
            if (gone[slot]) {
                gone[slot] = false;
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
            sort.ids[i] = slots[i];
            sort.keys[i] = actorOrders[slots[i]];
        }
        sort.sort(count);
        for (int i = 0; i < count; i++) {
            int slot = sort.ids[i];
            int to = i;
            for (; to > 0 && !precedes(slots[to - 1], slot); to--) {
                slots[to] = slots[to - 1];
            }
            slots[to] = slot;
        }
    }

    private boolean precedes(int first, int second) {
        if (actorOrders[first] != actorOrders[second]) {
            return actorOrders[first] < actorOrders[second];
        }
        return !vacated[first]
                && Text.compareBytewise(owner(first).key(), owner(second).key()) < 0;
    }
}
