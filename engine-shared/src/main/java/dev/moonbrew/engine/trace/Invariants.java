package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** The checks that the manifest or a scenario lists, run after every tick. One is reported when it starts to fail. */
public final class Invariants {
    private static final String COUNT = "entity_count_max:";

    private final Game game;
    private final Trace trace;
    private final double[] place = new double[3];
    private final Map<String, BooleanSupplier> registered = new HashMap<>();
    private final List<Check> checks = new ArrayList<>();
    private final Set<String> failing = new HashSet<>();

    /** {@code fault} says what is wrong, or gives "" while it holds. */
    private record Check(String name, Supplier<String> fault) {}

    Invariants(Game game, Trace trace) {
        this.game = game;
        this.trace = trace;
    }

    /** Adds a game's own check, or replaces it. It runs only if it is listed. */
    public void register(String name, BooleanSupplier holds) {
        registered.put(name, holds);
    }

    void resolve() {
        for (String name : game.settings.invariants) {
            checks.add(new Check(name, faultFinder(name)));
        }
    }

    void check() {
        for (int i = 0; i < checks.size() && game.failure() == null; i++) {
            Check check = checks.get(i);
            String fault = check.fault.get();
            if (fault.isEmpty()) {
                failing.remove(check.name);
            } else if (failing.add(check.name)) {
                trace.event(
                        "invariant_violation",
                        Json.object().put("name", check.name).put("detail", fault));
                trace.format.violated(check.name, fault);
            }
        }
    }

    public void forgetViolations() {
        failing.clear();
    }

    private Supplier<String> faultFinder(String name) {
        if (name.equals("finite_positions")) {
            return () -> firstFault(trace.format::notFinite);
        }
        if (name.equals("within_bounds")) {
            return () -> firstFault(entity -> isWithinBounds(entity) ? "" : trace.format.outOfBounds(entity));
        }
        if (name.startsWith(COUNT)) {
            int most = count(name);
            return () -> game.world.count() > most ? game.world.count() + " entities, more than " + most : "";
        }
        if (!registered.containsKey(name)) {
            List<String> known = new ArrayList<>(registered.keySet());
            known.addAll(List.of("finite_positions", "within_bounds"));
            return trace.format.invariant(name, known);
        }
        return () -> registered.getOrDefault(name, () -> true).getAsBoolean() ? "" : "predicate returned false";
    }

    private static int count(String name) {
        try {
            int most = Integer.parseInt(name.substring(COUNT.length()));
            if (most >= 1) {
                return most;
            }
        } catch (NumberFormatException expected) {
            // Refused below, like a count that is too low.
        }
        throw new GameError("invariant '" + name + "' needs a count of 1 or more");
    }

    private String firstFault(Function<Entity, String> faultOf) {
        for (Entity entity : trace.format.entities()) {
            String fault = faultOf.apply(entity);
            if (!fault.isEmpty()) {
                return entity.name + " " + fault;
            }
        }
        return "";
    }

    private boolean isWithinBounds(Entity entity) {
        float[] bounds = game.settings.bounds;
        trace.format.position(entity, place);
        for (int axis = 0; axis < 3; axis++) {
            if (!(place[axis] >= bounds[axis] && place[axis] <= bounds[axis + 3])) {
                return false;
            }
        }
        return true;
    }
}
