package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components of an entity, without removed ones. They are linked by key, since an array would be as large as one more. */
public final class Components {
    private static final Component[] NONE = new Component[0];

    /** An entity with more than this many has a {@link ComponentIndex} too. */
    private static final int MOST_WITHOUT_INDEX = 16;

    private Components() {}

    /** By key. The array is never changed, so it is safe to walk whatever happens meanwhile. */
    public static Component[] of(Entity entity) {
        if (entity.componentIndex() instanceof ComponentIndex index) return index.all();
        int count = count(entity);
        Component[] all = count == 0 ? NONE : new Component[count];
        int at = 0;
        for (Component each = first(entity); each != null; each = each.next) all[at++] = each;
        return all;
    }

    public static @Nullable Component byKey(Entity entity, String key) {
        if (entity.componentIndex() instanceof ComponentIndex index) return index.byKey(key);
        Component each = first(entity);
        while (each != null && !each.key.equals(key)) each = each.next;
        return each;
    }

    /** The first by key whose type has that name. */
    public static @Nullable Component named(Entity entity, String typeName) {
        if (entity.componentIndex() instanceof ComponentIndex index) {
            return index.find(each -> each.type.name.equals(typeName));
        }
        Component each = first(entity);
        while (each != null && !each.type.name.equals(typeName)) each = each.next;
        return each;
    }

    /** The first by key of that class. */
    public static <C extends Component> @Nullable C first(Entity entity, Class<C> type) {
        return type.cast(find(entity, type::isInstance));
    }

    /** The first by key that passes a test, which must say the same of all of one type. */
    public static @Nullable Component find(Entity entity, Predicate<Component> test) {
        if (entity.componentIndex() instanceof ComponentIndex index) return index.find(test);
        Component each = first(entity);
        while (each != null && !test.test(each)) each = each.next;
        return each;
    }

    /** For an entity that is still being built. The array must be sorted by key. */
    public static void set(Entity entity, Component[] sorted) {
        for (int i = 0; i < sorted.length; i++) link(entity, i == 0 ? null : sorted[i - 1], sorted[i]);
        if (sorted.length > MOST_WITHOUT_INDEX) index(entity);
    }

    /** The start of a walk by {@link Component#next}, during which none may come or go. */
    static @Nullable Component first(Entity entity) {
        return (Component) entity.firstComponent;
    }

    /** A fresh list, by key, of the components on its entity that {@linkplain Component#minds mind} this one. */
    static List<Component> minding(Component changed) {
        if (changed.entity.componentIndex() instanceof ComponentIndex index) return index.minding(changed);
        List<Component> found = new ArrayList<>();
        for (Component each = first(changed.entity); each != null; each = each.next) {
            if (each.minds(changed)) found.add(each);
        }
        return found;
    }

    static void insert(Component component) {
        Entity entity = component.entity;
        Component previous = before(component);
        component.next = previous == null ? first(entity) : previous.next;
        link(entity, previous, component);
        if (entity.componentIndex() instanceof ComponentIndex index) index.add(component);
        else if (count(entity) > MOST_WITHOUT_INDEX) index(entity);
    }

    static void exclude(Component component) {
        Entity entity = component.entity;
        if (byKey(entity, component.key) != component) return;
        link(entity, before(component), component.next);
        component.next = null;
        if (entity.componentIndex() instanceof ComponentIndex index) index.remove(component);
    }

    /** The last with a lower key. */
    private static @Nullable Component before(Component component) {
        if (component.entity.componentIndex() instanceof ComponentIndex index) return index.before(component.key);
        Component previous = null;
        for (Component each = first(component.entity);
                each != null && Text.compareBytewise(each.key, component.key) < 0;
                each = each.next) previous = each;
        return previous;
    }

    private static void link(Entity entity, @Nullable Component previous, @Nullable Component next) {
        if (previous == null) entity.firstComponent = next;
        else previous.next = next;
    }

    private static int count(Entity entity) {
        int count = 0;
        for (Component each = first(entity); each != null; each = each.next) count++;
        return count;
    }

    private static void index(Entity entity) {
        ComponentIndex index = new ComponentIndex();
        for (Component each = first(entity); each != null; each = each.next) index.add(each);
        entity.setComponentIndex(index);
    }
}
