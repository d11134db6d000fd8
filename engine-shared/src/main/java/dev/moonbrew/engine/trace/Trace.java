package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.event.Events;
import dev.moonbrew.engine.event.Payload;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One line of JSON for each tick, with every live entity and the tick's events. It costs nothing without a sink. */
public final class Trace {
    public final Invariants invariants;

    /** Set it before the game starts. */
    public TraceFormat format;

    private final Game game;
    private @Nullable Consumer<String> sink;
    private Json events = Json.array();

    /** Records what the game publishes, for a format that wants it. */
    private final class Recorder implements Events.Observer {
        @Override
        public boolean wants(String type) {
            return sink != null && format.recordsPublished();
        }

        @Override
        public void observe(int frame, String type, Payload payload) {
            if (wants(type)) {
                record(type, payload.toJson());
            }
        }
    }

    @SuppressWarnings("NullAway") // The invariants only keep this object.
    private Trace(Game game) {
        this.game = game;
        format = new ActorTraceFormat(game.world);
        invariants = new Invariants(game, this);
        game.events.observe(new Recorder());
        game.on(Phase.INVARIANTS, invariants::check);
        game.on(Phase.TRACE, () -> writeLine(game.frame() + 1));
        game.onStarted(() -> {
            invariants.resolve();
            invariants.check();
            writeLine(0);
        });
    }

    /** The first call must come before the game starts. */
    public static Trace of(Game game) {
        return game.part(Trace.class, Trace::new);
    }

    /** The sink gets each line without its line break. Set it before the game starts to get tick 0 too. */
    public void setSink(@Nullable Consumer<String> lines) {
        sink = lines;
    }

    /** Whether the trace or one of the game's observers would hear of such an event. */
    public boolean wants(String event) {
        return sink != null || game.events.isWatched(event);
    }

    /** Records an event with the fields of that object, and tells the game's observers. */
    public void event(String name, Json fields) {
        if (sink != null && !format.recordsPublished()) {
            record(name, fields);
        }
        if (game.events.isWatched(name)) {
            game.events.report(name, fields);
        }
    }

    /** Those entities as a line records them, in its order. */
    public Json summaries(List<Entity> entities) {
        List<Entity> sorted = new ArrayList<>(entities);
        format.sort(sorted);
        Json all = Json.array();
        sorted.forEach(entity -> all.add(format.summary(entity)));
        return all;
    }

    private void record(String name, Json fields) {
        Json event = Json.object();
        if (fields.is(Json.Kind.OBJECT)) {
            event.members().putAll(fields.members());
        } else if (!fields.is(Json.Kind.NULL)) {
            event.put("payload", fields);
        }
        events.add(event.put("event", name));
    }

    private void writeLine(int tick) {
        if (sink != null) {
            Json line = Json.object()
                    .put("entities", summaries(format.entities()))
                    .put("events", events)
                    .put("tick", tick);
            events = Json.array();
            sink.accept(TraceText.write(line));
        }
    }
}
