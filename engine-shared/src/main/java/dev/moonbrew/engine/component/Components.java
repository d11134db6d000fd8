package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components of an entity. */
public final class Components {
    private static final Component[] NONE = new Component[0];

    /** An entity with more than this many has a {@link ComponentIndex} in place of an array. */
    private static final int MOST_IN_AN_ARRAY = 16;

    private Components() {}

    /** By key, without removed ones. The array is never changed, so it is safe to walk. */
    public static Component[] of(Entity entity) {
        Object held = entity.components;
        return held == null ? NONE : held instanceof ComponentIndex index ? index.all() : (Component[]) held;
    }

    /** By key: the first of each type, and perhaps others. It is enough to search for the first of any sort. */
    public static Component[] samples(Entity entity) {
        return entity.components instanceof ComponentIndex index ? index.firstOfEachType() : of(entity);
    }

    public static @Nullable Component byKey(Entity entity, String key) {
        if (entity.components instanceof ComponentIndex index) {
            return index.byKey(key);
        }
        for (Component component : of(entity)) {
            if (component.key.equals(key)) {
                return component;
            }
        }
        return null;
    }

    /** The first by key whose type has that name. */
    public static @Nullable Component named(Entity entity, String typeName) {
        for (Component component : samples(entity)) {
            if (component.type.name.equals(typeName)) {
                return component;
            }
        }
        return null;
    }

    /** The first by key of that class. */
    public static <C extends Component> @Nullable C first(Entity entity, Class<C> type) {
        for (Component component : samples(entity)) {
            if (type.isInstance(component)) {
                return type.cast(component);
            }
        }
        return null;
    }

    /** For an entity that is still being built. The array must be sorted by key. */
    public static void set(Entity entity, Component[] sorted) {
        if (sorted.length <= MOST_IN_AN_ARRAY) {
            entity.components = sorted;
            return;
        }
        ComponentIndex index = new ComponentIndex();
        for (Component component : sorted) {
            index.add(component);
        }
        entity.components = index;
    }

    /** A fresh list, by key, of the components on its entity that {@linkplain Component#minds mind} this one. */
    static List<Component> minding(Component changed) {
        List<Component> found = new ArrayList<>();
        for (Component sample : samples(changed.entity)) {
            if (sample.minds(changed)) {
                found.addAll(
                        changed.entity.components instanceof ComponentIndex index
                                ? index.ofType(sample.type)
                                : List.of(sample));
            }
        }
        found.sort(ComponentList::compare);
        return found;
    }

    static void insert(Component component) {
        if (component.entity.components instanceof ComponentIndex index) {
            index.add(component);
            return;
        }
        Component[] held = of(component.entity);
        Component[] grown = Arrays.copyOf(held, held.length + 1);
        int at = held.length;
        for (; at > 0 && Text.compareBytewise(grown[at - 1].key, component.key) > 0; at--) {
            grown[at] = grown[at - 1];
        }
        grown[at] = component;
        set(component.entity, grown);
    }

    static void exclude(Component component) {
        if (component.entity.components instanceof ComponentIndex index) {
            index.remove(component);
            return;
        }
        List<Component> rest = new ArrayList<>(Arrays.asList(of(component.entity)));
        rest.remove(component);
        component.entity.components = rest.toArray(NONE);
    }
}
