package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.physics.character.Support;
import dev.moonbrew.engine.world.Entity;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyType;

/** A Rigidbody as something that a character stands on or pushes. */
record BodySupport(Rigidbody owner) implements Support {
    @Override
    public Entity entity() {
        return owner.entity;
    }

    @Override
    public boolean locate(double[] out) {
        Body body = owner.body();
        if (body == null || !body.isActive() || owner.removed()) {
            return false;
        }
        out[0] = body.getPosition().x;
        out[1] = body.getPosition().y;
        out[2] = body.getAngle();
        return true;
    }

    @Override
    public boolean yields() {
        Body body = owner.body();
        return body != null && body.getType() == BodyType.DYNAMIC;
    }

    @Override
    public void push(double speed) {
        Vec2 velocity = owner.velocity();
        if (velocity.x * Math.signum(speed) < Math.abs(speed)) {
            owner.setVelocity(speed, velocity.y);
        }
    }
}
