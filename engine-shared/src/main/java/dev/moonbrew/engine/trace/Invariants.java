package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.Kinds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The checks that the manifest or a scenario lists, run after every tick. One is reported when it starts to fail. */
public final class Invariants {
    private static final String COUNT = "entity_count_max:";
    private static final String OVERLAP = "no_overlap:";

    private final Kinds kinds;
    private final Map<String, BooleanSupplier> registered = new HashMap<>();
    private final List<Check> checks = new ArrayList<>();
    private final Set<String> failing = new HashSet<>();

    /** {@code fault} says what is wrong, or gives "" while it holds. */
    private record Check(String name, Supplier<String> fault) {}

    public Invariants(Kinds kinds) {
        this.kinds = kinds;
    }

    /** Adds a game's own check, or replaces it. It runs only if it is listed. */
    public void register(String name, BooleanSupplier holds) {
        registered.put(name, holds);
    }

    public void resolve() {
        for (String name : kinds.game.settings.invariants) {
            checks.add(new Check(name, faultFinder(name)));
        }
    }

    public void check() {
        for (int i = 0; i < checks.size() && kinds.game.failure() == null; i++) {
            Check check = checks.get(i);
            String fault = check.fault.get();
            if (fault.isEmpty()) {
                failing.remove(check.name);
            } else if (failing.add(check.name)) {
                kinds.trace.event(
                        "invariant_violation",
                        Json.object().put("name", check.name).put("detail", fault));
                kinds.game.log.warn("invariant", check.name + " is broken: " + fault);
            }
        }
    }

    public void forgetViolations() {
        failing.clear();
    }

    private Supplier<String> faultFinder(String name) {
        if (name.equals("finite_positions")) {
            return this::notFinite;
        }
        if (name.equals("within_bounds")) {
            return this::outOfBounds;
        }
        if (name.startsWith(COUNT)) {
            int most = count(name);
            return () ->
                    kinds.game.world.count() > most ? kinds.game.world.count() + " entities, more than " + most : "";
        }
        if (name.startsWith(OVERLAP)) {
            int comma = name.indexOf(',');
            if (comma <= OVERLAP.length() || comma == name.length() - 1 || comma != name.lastIndexOf(',')) {
                throw new GameError("invariant '" + name + "' needs two tags, as in no_overlap:hero,wall");
            }
            return () -> overlap(name.substring(OVERLAP.length(), comma), name.substring(comma + 1));
        }
        if (!registered.containsKey(name)) {
            List<String> known = new ArrayList<>(registered.keySet());
            known.addAll(List.of("finite_positions", "within_bounds"));
            throw new GameError(
                    "invariant '" + name + "' is not built in, and was not registered by the end of game.init"
                            + Suggestions.didYouMean(name, known));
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

    private String notFinite() {
        for (KindEntity figure : kinds.entities()) {
            float[] box = figure.bounds();
            for (int axis = 0; axis < 3; axis++) {
                if (!Double.isFinite(figure.worldPosition(axis))
                        || (box != null && !(Float.isFinite(box[axis]) && Float.isFinite(box[axis + 3])))) {
                    return figure.entity.name + " has a position or a box that is not finite";
                }
            }
        }
        return "";
    }

    private String outOfBounds() {
        float[] bounds = kinds.game.settings.bounds;
        for (KindEntity figure : kinds.entities()) {
            for (int axis = 0; axis < 3; axis++) {
                double place = figure.worldPosition(axis);
                if (!(place >= bounds[axis] && place <= bounds[axis + 3])) {
                    return figure.entity.name + " is out of bounds at " + TraceText.write(Trace.worldPosition(figure));
                }
            }
        }
        return "";
    }

    private String overlap(String tag, String otherTag) {
        for (KindEntity figure : kinds.tagged(tag)) {
            List<KindEntity> others = figure.overlapping(otherTag);
            if (!others.isEmpty()) {
                return figure.entity.name + " overlaps " + others.get(0).entity.name;
            }
        }
        return "";
    }
}
