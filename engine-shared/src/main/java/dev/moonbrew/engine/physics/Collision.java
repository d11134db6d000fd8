package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.world.Entity;
import org.jbox2d.common.Vec2;

/** What one actor is told of a contact that began or ended. */
public final class Collision extends Message {
    /** Stands for the point and normal of a contact that has none. */
    static final float NOWHERE = -999;

    public final Entity other;
    public final Vec2 point;
    public final Vec2 normal;
    public final Vec2 relativeVelocity;

    Collision(Name name, Entity other, Vec2 point, Vec2 normal, Vec2 relativeVelocity) {
        super(name);
        this.other = other;
        this.point = point;
        this.normal = normal;
        this.relativeVelocity = relativeVelocity;
    }
}
