package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The components of an entity that has too many to copy or search for each change. */
final class ComponentIndex {
    private final TreeMap<String, Component> byKey = new TreeMap<>(Text::compareBytewise);
    private final Map<ComponentType, TreeMap<String, Component>> byType = new LinkedHashMap<>();

    // Made when asked for, and dropped by a change.
    private Component @Nullable [] all;
    private Component @Nullable [] firstOfEachType;

    void add(Component component) {
        byKey.put(component.key, component);
        byType.computeIfAbsent(component.type, type -> new TreeMap<>(Text::compareBytewise))
                .put(component.key, component);
        changed();
    }

    void remove(Component component) {
        byKey.remove(component.key);
        TreeMap<String, Component> ofType = byType.get(component.type);
        if (ofType != null && ofType.remove(component.key) != null && ofType.isEmpty()) {
            byType.remove(component.type);
        }
        changed();
    }

    @Nullable
    Component byKey(String key) {
        return byKey.get(key);
    }

    Collection<Component> ofType(ComponentType type) {
        TreeMap<String, Component> ofType = byType.get(type);
        return ofType == null ? List.of() : ofType.values();
    }

    Component[] all() {
        if (all == null) {
            all = byKey.values().toArray(new Component[0]);
        }
        return all;
    }

    /** By key. */
    Component[] firstOfEachType() {
        if (firstOfEachType == null) {
            List<Component> firsts = new ArrayList<>();
            byType.values().forEach(ofType -> firsts.add(ofType.firstEntry().getValue()));
            firsts.sort(ComponentList::compare);
            firstOfEachType = firsts.toArray(new Component[0]);
        }
        return firstOfEachType;
    }

    private void changed() {
        all = null;
        firstOfEachType = null;
    }
}
