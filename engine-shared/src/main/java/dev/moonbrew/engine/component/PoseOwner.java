package dev.moonbrew.engine.component;

import dev.moonbrew.engine.world.WorldTransform;

/** A component with a world pose of its own. The sprites of an entity without a Transform are drawn there. */
public interface PoseOwner {
    /** Sets x, y and roll. */
    void readPose(WorldTransform out);
}
