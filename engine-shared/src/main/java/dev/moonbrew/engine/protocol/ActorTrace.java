package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldPose;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The trace and the built-in invariants of a game that has no kinds. Its lines have the same form, so the same
 * scenarios and fuzzer test it: an actor's {@code state} holds its components' properties by key, and the events are
 * those that the game publishes.
 */
public final class ActorTrace implements Events.Observer {
    private static final String COUNT = "entity_count_max:";

    private final Game game;
    private final @Nullable Consumer<String> sink;
    private final Map<String, Supplier<String>> checks = new LinkedHashMap<>();
    private final Set<String> failing = new HashSet<>();
    private Json events = Json.array();

    public ActorTrace(Game game, @Nullable Consumer<String> sink) {
        this.game = game;
        this.sink = sink;
        for (String name : game.settings.invariants) checks.put(name, faultFinder(name));
        if (sink != null) game.events.observe(this);
        game.on(Phase.TRACE, () -> endTick(game.frame() + 1));
    }

    @Override
    public void observe(int frame, String type, Payload payload) {
        Json fields = payload.toJson();
        Json event = Json.object();
        if (fields.is(Json.Kind.OBJECT)) event.members().putAll(fields.members());
        else if (!fields.is(Json.Kind.NULL)) event.put("payload", fields);
        events.add(event.put("event", type));
    }

    public void endTick(int tick) {
        checks.forEach((name, check) -> {
            String fault = check.get();
            if (fault.isEmpty()) failing.remove(name);
            else if (failing.add(name))
                game.events.report(
                        "invariant_violation", Json.object().put("name", name).put("detail", fault));
        });
        if (sink == null) return;
        Json entities = Json.array();
        for (Entity entity : ActorQueries.sorted(game)) entities.add(summary(entity));
        sink.accept(TraceText.write(
                Json.object().put("entities", entities).put("events", events).put("tick", tick)));
        events = Json.array();
    }

    private Json summary(Entity entity) {
        WorldPose pose = new WorldPose(game.world).of(entity);
        Entity parent = entity.parent();
        Json state = Json.object();
        for (Component component : entity.components()) state.put(component.key(), component.properties());
        return Json.object()
                .put("id", Arguments.unsigned(entity.uid))
                .put("name", entity.name)
                .put("visible", entity.active())
                .put("parent", parent == null ? "" : parent.name)
                .put("position", vector(pose.x, pose.y, pose.z))
                .put("rotation_deg", vector(0, 0, pose.roll))
                .put("state", state);
    }

    private static Json vector(double x, double y, double z) {
        return Json.array()
                .add(TraceText.ofFloat32(x))
                .add(TraceText.ofFloat32(y))
                .add(TraceText.ofFloat32(z));
    }

    /** The supplier says what is wrong, or gives "" while the invariant holds. */
    private Supplier<String> faultFinder(String name) {
        float[] bounds = game.settings.bounds;
        if (name.equals("finite_positions"))
            return () -> firstWhere(pose -> !Double.isFinite(pose.x + pose.y), "has a position that is not finite");
        if (name.equals("within_bounds")) {
            // The default bounds are meant for metres in three dimensions; a flat game gets the width on both axes.
            return () -> firstWhere(
                    pose -> !(Math.abs(pose.x) <= bounds[3] && Math.abs(pose.y) <= bounds[3]), "is out of bounds");
        }
        try {
            int most = name.startsWith(COUNT) ? Integer.parseInt(name.substring(COUNT.length())) : 0;
            if (most >= 1)
                return () -> game.world.count() > most ? game.world.count() + " entities, more than " + most : "";
        } catch (NumberFormatException expected) {
            // Refused below.
        }
        throw new GameError("a game without kinds has no invariant '" + name
                + "'; use finite_positions, within_bounds or entity_count_max:N");
    }

    private String firstWhere(Predicate<WorldPose> wrong, String fault) {
        WorldPose pose = new WorldPose(game.world);
        for (Entity entity : game.world.entities()) {
            if (wrong.test(pose.of(entity))) return entity.name + " " + fault;
        }
        return "";
    }
}
