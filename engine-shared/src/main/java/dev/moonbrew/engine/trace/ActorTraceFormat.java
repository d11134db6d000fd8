package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.TransformPass;
import dev.moonbrew.engine.world.World;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.List;
import java.util.function.Supplier;

/** Entities as actors: by uid, with their components' properties as state, and all that the game publishes as events. */
final class ActorTraceFormat implements TraceFormat {
    private final World world;
    private final TransformPass transforms;
    private final WorldTransform pose;

    ActorTraceFormat(World world) {
        this.world = world;
        transforms = new TransformPass(world);
        pose = transforms.pose;
    }

    @Override
    public List<Entity> entities() {
        transforms.begin();
        return world.entities();
    }

    @Override
    public void sort(List<Entity> entities) {
        transforms.begin();
        entities.sort(Entity::compareUids);
    }

    @Override
    public Json summary(Entity entity) {
        Entity parent = entity.parent();
        Json state = Json.object();
        for (Component component : Components.of(entity)) {
            state.put(component.key(), component.properties());
        }
        transforms.of(entity);
        return Json.object()
                .put("id", entity.uid() >= 0 ? Json.of(entity.uid()) : JsonReader.readStrict("", entity.uidText()))
                .put("name", entity.name)
                .put("visible", entity.active())
                .put("parent", parent == null ? "" : parent.name)
                .put("position", TraceText.vector(pose.x, pose.y, pose.z))
                .put("rotation_deg", TraceText.vector(0, 0, pose.roll))
                .put("state", state);
    }

    @Override
    public void position(Entity entity, double[] out) {
        transforms.of(entity);
        out[0] = pose.x;
        out[1] = pose.y;
        out[2] = pose.z;
    }

    @Override
    public String notFinite(Entity entity) {
        transforms.of(entity);
        return Double.isFinite(pose.x + pose.y) ? "" : "has a position that is not finite";
    }

    @Override
    public String outOfBounds(Entity entity) {
        return "is out of bounds";
    }

    @Override
    public boolean recordsPublished() {
        return true;
    }

    @Override
    public Supplier<String> invariant(String name, List<String> known) {
        throw new GameError("a game without kinds has no invariant '" + name
                + "'; use finite_positions, within_bounds or entity_count_max:N");
    }
}
