package dev.moonbrew.engine.component;

import dev.moonbrew.engine.GameError;
import dev.moonbrew.engine.Suggestions;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game's component types by name. A scripted type takes the place of a built-in of its name. */
public final class ComponentTypes {
    private final Map<String, ComponentType> byName = new TreeMap<>();
    private final Map<String, ComponentType> builtIns = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();
    private int revision;

    public void register(ComponentType type) {
        byName.put(type.name, type);
        if (type.builtIn()) {
            builtIns.put(type.name, type);
        }
        revision++;
    }

    /** Records why a type's file gave no type, to be told to whoever asks for it. */
    public void noteFailure(String name, String reason) {
        failures.put(name, reason);
    }

    public @Nullable ComponentType get(String name) {
        return byName.get(name);
    }

    /** The built-in of that name, even when the game has replaced it. */
    public ComponentType builtIn(String name) {
        ComponentType type = builtIns.get(name);
        if (type == null) {
            throw new IllegalArgumentException(name);
        }
        return type;
    }

    /** Finds a type, if need be in another letter case, which draws a warning. */
    public ComponentType require(String name, Log log) {
        ComponentType exact = byName.get(name);
        if (exact != null) {
            return exact;
        }
        String failure = failures.get(name);
        if (failure != null) {
            throw new GameError("component type '" + name + "' did not load: " + failure);
        }
        for (ComponentType type : byName.values()) {
            if (type.name.equalsIgnoreCase(name)) {
                log.warnOnce("component", "'" + name + "' differs in letter case from the type " + type.name);
                return type;
            }
        }
        throw new GameError("unknown component type '" + name + "'" + Suggestions.didYouMean(name, byName.keySet()));
    }

    /** Sorted by name. */
    public List<ComponentType> all() {
        return new ArrayList<>(byName.values());
    }

    /** Rises whenever a name comes to mean another type. */
    public int revision() {
        return revision;
    }
}
