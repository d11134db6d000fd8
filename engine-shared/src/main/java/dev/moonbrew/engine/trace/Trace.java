package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.Kinds;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One line of JSON for each tick, with every live entity and the tick's events. It costs nothing without a sink. */
public final class Trace {
    private final Kinds kinds;
    private @Nullable Consumer<String> sink;
    private Json events = Json.array();

    public Trace(Kinds kinds) {
        this.kinds = kinds;
    }

    /** The sink gets each line without its line break. Set it before the game starts to get tick 0 too. */
    public void setSink(@Nullable Consumer<String> lines) {
        sink = lines;
    }

    /** Whether the trace or one of the game's observers would hear of such an event. */
    public boolean wants(String event) {
        return sink != null || kinds.game.events.isWatched(event);
    }

    /** Records an event with the fields of that object, and tells the game's observers. */
    public void event(String name, Json fields) {
        if (sink != null) {
            Json event = Json.object();
            event.members().putAll(fields.members());
            events.add(event.put("event", name));
        }
        if (kinds.game.events.isWatched(name)) {
            kinds.game.events.report(name, fields);
        }
    }

    /** The live entities by id, as a line records them. */
    public Json entities() {
        Json all = Json.array();
        kinds.entities().forEach(figure -> all.add(summary(figure)));
        return all;
    }

    public void endTick() {
        if (sink != null) {
            Json line = Json.object()
                    .put("entities", entities())
                    .put("events", events)
                    .put("tick", kinds.tick());
            events = Json.array();
            sink.accept(TraceText.write(line));
        }
    }

    static Json worldPosition(KindEntity figure) {
        return vector(figure.worldPosition(0), figure.worldPosition(1), figure.worldPosition(2));
    }

    /** One entity as a line records it. */
    public Json summary(KindEntity figure) {
        KindEntity parent = figure.parent();
        Json tags = Json.array();
        figure.tags().forEach(tag -> tags.add(Json.of(tag)));
        float[] degrees = figure.rotation();
        Json summary = Json.object()
                .put("id", figure.id)
                .put("name", figure.entity.name)
                .put("kind", figure.kind.name)
                .put("visible", figure.visible)
                .put("tags", tags)
                .put("model", figure.model())
                .put("material", figure.material())
                .put("parent", parent == null ? "" : parent.entity.name)
                .put("position", worldPosition(figure))
                .put("rotation_deg", vector(degrees[0], degrees[1], degrees[2]))
                .put("scale", vector(figure.scale(0), figure.scale(1), figure.scale(2)));
        float[] box = figure.bounds();
        if (box != null) {
            summary.put(
                    "aabb",
                    Json.object()
                            .put("min", vector(box[0], box[1], box[2]))
                            .put("max", vector(box[3], box[4], box[5])));
        }
        if (figure.frame != 0) {
            summary.put("frame", figure.frame);
        }
        if (!figure.anim().isEmpty()) {
            summary.put("anim", figure.anim());
        }
        return figure.state == null ? summary : summary.put("state", kinds.scripts.describe(figure.state));
    }

    private static Json vector(double x, double y, double z) {
        return Json.array()
                .add(TraceText.ofFloat32(x))
                .add(TraceText.ofFloat32(y))
                .add(TraceText.ofFloat32(z));
    }
}
