package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.base.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Components in actor order, then key order, in one flat array. Changes wait for {@link #refresh},
 * so a walk from 0 to {@link #size} is safe whatever its callbacks do. Removed components linger
 * until there are enough to be worth a pass, so a walk must skip them.
 */
public final class ComponentList<C extends Component> {
    private final Lifecycle lifecycle;
    private List<C> added = new ArrayList<>();
    private Component[] items = new Component[8];
    private int size;
    private int renamesSeen;
    private int removalsSeen;
    private int version;
    private int firstMoved;

    public ComponentList(Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
    }

    /** The component leaves by itself, some time after it has been removed from its entity. */
    public void add(C component) {
        added.add(component);
    }

    /** Applies the changes since the last call, in time linear in the list or better. */
    public void refresh() {
        if (lifecycle.removals - removalsSeen > size / 8) {
            removalsSeen = lifecycle.removals;
            drop(component -> component.removed());
        }
        if (renamesSeen != lifecycle.renames) {
            renamesSeen = lifecycle.renames;
            Arrays.sort(items, 0, size, ComponentList::compare);
            moved(0);
        }
        if (!added.isEmpty()) {
            mergeAdded();
        }
    }

    public int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // Only add() fills the array.
    public C get(int index) {
        return (C) items[index];
    }

    /** Rises whenever a refresh changes what is at any index. */
    public int version() {
        return version;
    }

    /** How many of the list come before that component, which need not be in it. */
    int placeOf(Component component) {
        int found = Arrays.binarySearch(items, 0, size, component, ComponentList::compare);
        return found < 0 ? -found - 1 : found;
    }

    /** The lowest index whose component may have changed since the last call. */
    int takeFirstMoved() {
        int first = firstMoved;
        firstMoved = size;
        return first;
    }

    Component[] items() {
        return items;
    }

    public static int compare(Component a, Component b) {
        int byActor = a.entity.order - b.entity.order;
        return byActor != 0 ? byActor : Text.compareBytewise(a.key, b.key);
    }

    /** Takes out, in one pass, the components that should leave. Not during a walk. */
    void drop(Predicate<Component> leaves) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!leaves.test(items[i])) {
                items[kept++] = items[i];
            }
        }
        if (kept < size) {
            Arrays.fill(items, kept, size, null);
            size = kept;
            moved(0);
        }
    }

    /** Merges from the back, so that the usual newcomers, which belong last, move nothing. */
    private void mergeAdded() {
        Lists.removeIf(added, Component::removed);
        added.sort(ComponentList::compare);
        int old = size - 1;
        size += added.size();
        if (size > items.length) {
            items = Arrays.copyOf(items, Lists.grown(size));
        }
        for (int next = added.size() - 1, to = size - 1; next >= 0; to--) {
            boolean oldIsLater = old >= 0 && compare(items[old], added.get(next)) > 0;
            items[to] = oldIsLater ? items[old--] : added.get(next--);
        }
        added = new ArrayList<>();
        moved(old + 1);
    }

    private void moved(int from) {
        firstMoved = Math.min(firstMoved, from);
        version++;
    }
}
