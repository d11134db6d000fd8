package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Lists;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Components that may be due for an update, kept in step with the script host's mirror of them. */
public final class DueList {
    public final ComponentList<Component> all;

    private @Nullable UpdateMirror mirror;

    /** Which places of the mirror are filled. */
    private boolean[] mirrored = {};

    DueList(Lifecycle lifecycle) {
        all = new ComponentList<>(lifecycle);
    }

    /** Null until the list has been given a scripted component. */
    public @Nullable UpdateMirror mirror() {
        return mirror;
    }

    void add(Component component) {
        if (mirror == null) {
            mirror = component.type.newUpdateMirror();
        }
        all.add(component);
    }

    /** Copies what has moved in the list since the last call. */
    void synchronise() {
        int size = all.size();
        int first = all.takeFirstMoved();
        if (size > mirrored.length) {
            mirrored = Arrays.copyOf(mirrored, Lists.grown(size));
        }
        if (mirror != null) {
            mirror.resize(size);
        }
        for (int i = first; i < size; i++) {
            copy(i);
        }
    }

    /** Whether the component is due may have changed. It need not be in this list. */
    void changed(Component component) {
        int place = mirror == null ? -1 : mirror.placeOf(component);
        if (place >= 0 && place < all.size() && all.get(place) == component) {
            copy(place);
        }
    }

    void update(int from, int to) {
        for (int i = from; i < to; ) {
            int next = mirrored[i] && mirror != null ? mirror.update(all, i, to) : i;
            if (next == i) {
                Component component = all.get(next++);
                if (component.is(Component.RUNNING | Component.UPDATING)) {
                    component.updateIfEnabled();
                }
            }
            i = next;
        }
    }

    private void copy(int place) {
        Component component = all.get(place);
        if (mirror != null) {
            mirrored[place] = mirror.put(place, component, component.is(Component.RUNNING | Component.UPDATING));
        }
    }
}
