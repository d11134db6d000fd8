package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components of an entity that has too many to search for each change. */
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

    @Nullable
    Component before(String key) {
        Map.Entry<String, Component> lower = byKey.lowerEntry(key);
        return lower == null ? null : lower.getValue();
    }

    @Nullable
    Component find(Predicate<Component> test) {
        for (Component sample : firstOfEachType()) {
            if (test.test(sample)) return sample;
        }
        return null;
    }

    List<Component> minding(Component changed) {
        List<Component> found = new ArrayList<>();
        for (TreeMap<String, Component> ofType : byType.values()) {
            if (ofType.firstEntry().getValue().minds(changed)) found.addAll(ofType.values());
        }
        found.sort(ComponentList::compare);
        return found;
    }

    Component[] all() {
        if (all == null) {
            all = byKey.values().toArray(new Component[0]);
        }
        return all;
    }

    /** By key. */
    private Component[] firstOfEachType() {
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
