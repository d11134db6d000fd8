package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts systems in an order in which each comes after those it names. Of those that are free to run, the first declared does. */
final class SystemOrder {
    private final Map<String, List<SystemSpec>> units;
    private final Map<String, SystemSpec> systems = new LinkedHashMap<>();

    /** For each system that has no place yet, those that it waits for. In order of declaration. */
    private final Map<String, Set<String>> waiting = new LinkedHashMap<>();

    private SystemOrder(Map<String, List<SystemSpec>> units) {
        this.units = units;
    }

    /** @throws GameError for a repeated name, an unknown name or a cycle */
    static List<SystemSpec> of(Map<String, List<SystemSpec>> units) {
        return new SystemOrder(units).sort();
    }

    private List<SystemSpec> sort() {
        units.forEach((unit, members) -> members.forEach(system -> {
            if (systems.put(system.name(), system) != null) {
                throw new GameError(
                        "there are two systems named '" + system.name() + "'; one is in unit '" + unit + "'");
            }
        }));
        units.forEach(
                (unit, members) -> members.forEach(system -> waiting.put(system.name(), predecessors(unit, system))));
        List<SystemSpec> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String next = firstFree();
            order.add(systems.get(next));
            waiting.remove(next);
            waiting.values().forEach(names -> names.remove(next));
        }
        return order;
    }

    /** A name that is both a system and a unit means the whole unit, except within that unit. */
    private Set<String> predecessors(String ownUnit, SystemSpec system) {
        Set<String> names = new LinkedHashSet<>();
        for (String name : system.after()) {
            List<SystemSpec> unit = units.get(name);
            boolean isSystem = systems.containsKey(name);
            if (unit == null && !isSystem) {
                Set<String> known = new LinkedHashSet<>(systems.keySet());
                known.addAll(units.keySet());
                throw new GameError("system '" + system.name() + "' runs after '" + name
                        + "', which is not among the systems and units: " + String.join(", ", known)
                        + Suggestions.didYouMean(name, known));
            }
            if (isSystem) {
                names.add(name);
            }
            if (unit != null && !(isSystem && name.equals(ownUnit))) {
                unit.forEach(member ->
                        names.addAll(member.name().equals(system.name()) ? List.of() : List.of(member.name())));
            }
        }
        return names;
    }

    private String firstFree() {
        for (Map.Entry<String, Set<String>> system : waiting.entrySet()) {
            if (system.getValue().isEmpty()) {
                return system.getKey();
            }
        }
        // Each system that is left waits for another, so following the waits must come back to one.
        List<String> path = new ArrayList<>();
        String name = waiting.keySet().iterator().next();
        for (;
                !path.contains(name);
                name = waiting.getOrDefault(name, Set.of()).iterator().next()) {
            path.add(name);
        }
        String cycle = String.join(" after ", path.subList(path.indexOf(name), path.size()));
        throw new GameError("systems wait for each other in a cycle: " + cycle + " after " + name);
    }
}
