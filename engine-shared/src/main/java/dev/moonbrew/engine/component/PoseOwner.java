package dev.moonbrew.engine.component;

import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import org.jspecify.annotations.Nullable;

/** A component with a world pose of its own. The sprites of an entity without a Transform are drawn there. */
public interface PoseOwner {
    /** Sets x, y and roll. */
    void readPose(WorldTransform out);

    /** The entity's first. */
    static @Nullable PoseOwner of(Entity entity) {
        return (PoseOwner) Components.find(entity, component -> component instanceof PoseOwner);
    }

    /** Where an entity is seen: at its Transform, or without one at a component's own pose. */
    static WorldTransform locate(Entity entity, WorldTransform out) {
        out.of(entity);
        if (entity.placed() || Transform.of(entity) != null) return out;
        PoseOwner owner = of(entity);
        if (owner != null) owner.readPose(out);
        return out;
    }
}
