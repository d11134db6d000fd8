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

    private Components() {}

    /** By key, without removed ones. The array is never changed, so it is safe to walk. */
    public static Component[] of(Entity entity) {
        Object held = entity.components;
        return held == null ? NONE : (Component[]) held;
    }

    public static @Nullable Component byKey(Entity entity, String key) {
        for (Component component : of(entity)) {
            if (component.key.equals(key)) {
                return component;
            }
        }
        return null;
    }

    /** The first by key whose type has that name. */
    public static @Nullable Component named(Entity entity, String typeName) {
        for (Component component : of(entity)) {
            if (component.type.name.equals(typeName)) {
                return component;
            }
        }
        return null;
    }

    /** The first by key of that class. */
    public static <C extends Component> @Nullable C first(Entity entity, Class<C> type) {
        for (Component component : of(entity)) {
            if (type.isInstance(component)) {
                return type.cast(component);
            }
        }
        return null;
    }

    /** For an entity that is still being built. The array must be sorted by key. */
    public static void set(Entity entity, Component[] sorted) {
        entity.components = sorted;
    }

    static void insert(Component component) {
        Component[] held = of(component.entity);
        Component[] grown = Arrays.copyOf(held, held.length + 1);
        int at = held.length;
        for (; at > 0 && Text.compareBytewise(grown[at - 1].key, component.key) > 0; at--) {
            grown[at] = grown[at - 1];
        }
        grown[at] = component;
        component.entity.components = grown;
    }

    static void exclude(Component component) {
        List<Component> rest = new ArrayList<>(Arrays.asList(of(component.entity)));
        rest.remove(component);
        component.entity.components = rest.toArray(NONE);
    }
}
