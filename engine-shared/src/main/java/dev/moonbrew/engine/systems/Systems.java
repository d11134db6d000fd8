package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.log.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game's systems, in named units. A change is checked at once, where a refusal changes nothing, and acts from the next tick. */
public final class Systems {
    private final Game game;
    private final Map<String, Object> chosenParams = new HashMap<>();
    private Map<String, List<SystemSpec>> units = new LinkedHashMap<>();
    private List<SystemSpec> order = List.of();
    private boolean changed;

    /** What this tick runs. */
    private final List<SystemSpec> running = new ArrayList<>();

    Systems(Game game) {
        this.game = game;
        game.on(Phase.BEGIN, this::takeUpChanges);
        game.on(Phase.SYSTEMS, this::run);
    }

    public static Systems of(Game game) {
        return game.part(Systems.class);
    }

    /** Adds units together, so that they may name each other. */
    public void add(Map<String, List<SystemSpec>> added) {
        Map<String, List<SystemSpec>> next = new LinkedHashMap<>(units);
        added.forEach((unit, systems) -> {
            if (next.put(unit, systems) != null) {
                throw new GameError("there already is a unit named '" + unit + "'; remove it first");
            }
        });
        adopt(next);
    }

    public void remove(String unit) {
        Map<String, List<SystemSpec>> next = new LinkedHashMap<>(units);
        if (next.remove(unit) == null) {
            throw new GameError("there is no unit named '" + unit + "'" + Suggestions.didYouMean(unit, units.keySet()));
        }
        adopt(next);
    }

    /**
     * Checks a new version of a unit, and returns what puts it in the old one's place, where the parameters that were set
     * stay. A unit that has been removed stays so.
     */
    public Runnable prepareReplacement(String unit, List<SystemSpec> systems) {
        SystemOrder.of(replaced(unit, systems));
        return () -> adopt(replaced(unit, systems));
    }

    public void setParams(String name, Object params) {
        if (!names().contains(name)) {
            throw new GameError("there is no system named '" + name + "'" + Suggestions.didYouMean(name, names()));
        }
        chosenParams.put(name, params);
        changed = true;
    }

    /** In the order in which they will run next tick. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        order.forEach(system -> names.add(system.name()));
        return names;
    }

    private Map<String, List<SystemSpec>> replaced(String unit, List<SystemSpec> systems) {
        Map<String, List<SystemSpec>> next = new LinkedHashMap<>(units);
        if (next.containsKey(unit)) {
            next.put(unit, systems);
        }
        return next;
    }

    private void adopt(Map<String, List<SystemSpec>> next) {
        order = SystemOrder.of(next);
        units = next;
        chosenParams.keySet().retainAll(names());
        changed = true;
    }

    private void takeUpChanges() {
        if (changed) {
            changed = false;
            running.clear();
            for (SystemSpec system : order) {
                Object params = chosenParams.getOrDefault(system.name(), system.params());
                running.add(new SystemSpec(system.name(), system.after(), params, system.whilePaused(), system.run()));
            }
        }
    }

    private void run() {
        Profile profile = game.lifecycle.profile;
        for (int i = 0; i < running.size() && game.failure() == null; i++) {
            SystemSpec system = running.get(i);
            if (game.held() && !system.whilePaused()) continue;
            if (profile != null) {
                profile.enter(system.name());
            }
            system.run().accept(system.params());
        }
    }
}
