package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.trace.TraceFormat;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Entities as the trace of a game with kinds holds them: by id, and where they were at the end of the tick. */
final class KindTraceFormat implements TraceFormat {
    private static final String OVERLAP = "no_overlap:";

    private final Kinds kinds;

    KindTraceFormat(Kinds kinds) {
        this.kinds = kinds;
    }

    @Override
    public List<Entity> entities() {
        List<Entity> all = new ArrayList<>();
        kinds.entities().forEach(each -> all.add(each.entity));
        return all;
    }

    @Override
    public void sort(List<Entity> entities) {
        entities.sort((a, b) -> KindEntity.of(a).id - KindEntity.of(b).id);
    }

    @Override
    public Json summary(Entity entity) {
        KindEntity kindEntity = KindEntity.of(entity);
        KindEntity parent = kindEntity.parent();
        Json tags = Json.array();
        kindEntity.tags().forEach(tag -> tags.add(Json.of(tag)));
        float[] degrees = kindEntity.rotation();
        Json summary = Json.object()
                .put("id", kindEntity.id)
                .put("name", kindEntity.entity.name)
                .put("kind", kindEntity.kind.name)
                .put("visible", kindEntity.visible)
                .put("tags", tags)
                .put("model", kindEntity.model())
                .put("material", kindEntity.material())
                .put("parent", parent == null ? "" : parent.entity.name)
                .put("position", worldPosition(kindEntity))
                .put("rotation_deg", TraceText.vector(degrees[0], degrees[1], degrees[2]))
                .put("scale", TraceText.vector(kindEntity.scale(0), kindEntity.scale(1), kindEntity.scale(2)));
        float[] box = kindEntity.bounds();
        if (box != null) {
            summary.put(
                    "aabb",
                    Json.object()
                            .put("min", TraceText.vector(box[0], box[1], box[2]))
                            .put("max", TraceText.vector(box[3], box[4], box[5])));
        }
        if (kindEntity.frame != 0) {
            summary.put("frame", kindEntity.frame);
        }
        if (!kindEntity.anim().isEmpty()) {
            summary.put("anim", kindEntity.anim());
        }
        Object state = kindEntity.state();
        return state == null ? summary : summary.put("state", kinds.scripts.describe(state));
    }

    @Override
    public void position(Entity entity, double[] out) {
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = kinds.bounds.position(entity.row, axis);
        }
    }

    @Override
    public String notFinite(Entity entity) {
        float[] box = kinds.bounds.box(entity.row);
        for (int axis = 0; axis < 3; axis++) {
            if (!Double.isFinite(kinds.bounds.position(entity.row, axis))
                    || (box != null && !(Float.isFinite(box[axis]) && Float.isFinite(box[axis + 3])))) {
                return "has a position or a box that is not finite";
            }
        }
        return "";
    }

    @Override
    public String outOfBounds(Entity entity) {
        return "is out of bounds at " + TraceText.write(worldPosition(KindEntity.of(entity)));
    }

    @Override
    public boolean recordsPublished() {
        return false;
    }

    @Override
    public Supplier<String> invariant(String name, List<String> known) {
        if (!name.startsWith(OVERLAP)) {
            throw new GameError(
                    "invariant '" + name + "' is not built in, and was not registered by the end of game.init"
                            + Suggestions.didYouMean(name, known));
        }
        int comma = name.indexOf(',');
        if (comma <= OVERLAP.length() || comma == name.length() - 1 || comma != name.lastIndexOf(',')) {
            throw new GameError("invariant '" + name + "' needs two tags, as in no_overlap:hero,wall");
        }
        return () -> overlap(name.substring(OVERLAP.length(), comma), name.substring(comma + 1));
    }

    @Override
    public void violated(String name, String fault) {
        kinds.game.log.warn("invariant", name + " is broken: " + fault);
    }

    private String overlap(String tag, String otherTag) {
        for (KindEntity kindEntity : kinds.tagged(tag)) {
            List<KindEntity> others = kindEntity.overlapping(otherTag);
            if (!others.isEmpty()) {
                return kindEntity.entity.name + " overlaps " + others.get(0).entity.name;
            }
        }
        return "";
    }

    private static Json worldPosition(KindEntity kindEntity) {
        return TraceText.vector(kindEntity.worldPosition(0), kindEntity.worldPosition(1), kindEntity.worldPosition(2));
    }
}
