package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.trace.TraceForm;
import dev.moonbrew.engine.trace.TraceText;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Entities as the trace of a game with kinds holds them: by id, and where they were at the end of the tick. */
final class KindForm implements TraceForm {
    private static final String OVERLAP = "no_overlap:";

    private final Kinds kinds;

    KindForm(Kinds kinds) {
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
        KindEntity subject = KindEntity.of(entity);
        KindEntity parent = subject.parent();
        Json tags = Json.array();
        subject.tags().forEach(tag -> tags.add(Json.of(tag)));
        float[] degrees = subject.rotation();
        Json summary = Json.object()
                .put("id", subject.id)
                .put("name", subject.entity.name)
                .put("kind", subject.kind.name)
                .put("visible", subject.visible)
                .put("tags", tags)
                .put("model", subject.model())
                .put("material", subject.material())
                .put("parent", parent == null ? "" : parent.entity.name)
                .put("position", worldPosition(subject))
                .put("rotation_deg", TraceText.vector(degrees[0], degrees[1], degrees[2]))
                .put("scale", TraceText.vector(subject.scale(0), subject.scale(1), subject.scale(2)));
        float[] box = subject.bounds();
        if (box != null) {
            summary.put(
                    "aabb",
                    Json.object()
                            .put("min", TraceText.vector(box[0], box[1], box[2]))
                            .put("max", TraceText.vector(box[3], box[4], box[5])));
        }
        if (subject.frame != 0) {
            summary.put("frame", subject.frame);
        }
        if (!subject.anim().isEmpty()) {
            summary.put("anim", subject.anim());
        }
        return subject.state == null ? summary : summary.put("state", kinds.scripts.describe(subject.state));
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
        for (KindEntity subject : kinds.tagged(tag)) {
            List<KindEntity> others = subject.overlapping(otherTag);
            if (!others.isEmpty()) {
                return subject.entity.name + " overlaps " + others.get(0).entity.name;
            }
        }
        return "";
    }

    private static Json worldPosition(KindEntity subject) {
        return TraceText.vector(subject.worldPosition(0), subject.worldPosition(1), subject.worldPosition(2));
    }
}
