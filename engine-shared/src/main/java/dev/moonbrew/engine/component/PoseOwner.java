package dev.moonbrew.engine.component;

import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;

/** A component with a world pose of its own. The sprites of an entity without a Transform are drawn there. */
public interface PoseOwner {
    /** Sets x, y and roll. */
    void readPose(WorldTransform out);

    /** Where an entity is seen: at its Transform, or without one at a component's own pose. */
    static WorldTransform locate(Entity entity, WorldTransform out) {
        out.of(entity);
        if (entity.placed() || Transform.of(entity) != null) return out;
        for (Component component : Components.samples(entity)) {
            if (component instanceof PoseOwner owner) {
                owner.readPose(out);
                break;
            }
        }
        return out;
    }
}
