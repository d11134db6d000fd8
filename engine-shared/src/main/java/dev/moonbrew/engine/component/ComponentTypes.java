package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProblemKind;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A game's component types by name. A scripted type takes the place of a built-in of its name. */
public final class ComponentTypes {
    private final Map<String, ComponentType> byName = new HashMap<>();
    private final Map<String, String> byLowerName = new HashMap<>();
    private final Map<String, ComponentType> builtIns = new HashMap<>();
    private final Map<String, String> failures = new HashMap<>();
    private int revision;

    public void register(ComponentType type) {
        byName.put(type.name, type);
        byLowerName.put(type.name.toLowerCase(Locale.ROOT), type.name);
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

    /** The name itself, or with a warning that of a type which differs from it only in letter case. */
    public String spelling(String name, Log log) {
        String known = byName.containsKey(name) ? null : byLowerName.get(name.toLowerCase(Locale.ROOT));
        if (known == null) {
            return name;
        }
        log.warnOnce(
                "component", ProblemKind.LETTER_CASE, "'" + name + "' differs in letter case from the type " + known);
        return known;
    }

    /** Finds a type by any {@link #spelling}, or says why there is none. */
    public ComponentType require(String name, Log log) {
        ComponentType type = byName.get(spelling(name, log));
        if (type instanceof LeftOutType lacking) {
            throw lacking.refusal.get();
        }
        if (type != null) {
            return type;
        }
        String failure = failures.get(name);
        if (failure != null) {
            throw new GameError("component type '" + name + "' did not load: " + failure);
        }
        throw new GameError("unknown component type '" + name + "'" + Suggestions.didYouMean(name, byName.keySet()));
    }

    /** Sorted by name. */
    public List<ComponentType> all() {
        return new ArrayList<>(new TreeMap<>(byName).values());
    }

    /** Rises whenever a name comes to mean another type. */
    public int revision() {
        return revision;
    }
}
