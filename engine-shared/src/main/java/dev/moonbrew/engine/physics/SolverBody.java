package dev.moonbrew.engine.physics;

import org.jbox2d.common.Rot;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Position;
import org.jbox2d.dynamics.contacts.Velocity;

/** A body of an island as its contacts see it. The position and the velocity are the island's, shared with joints. */
final class SolverBody {
    final Position position;
    final Velocity velocity;
    float invMass;
    float invInertia;

    private final Transform transform = new Transform();
    private Vec2 localCenter = new Vec2();
    private float transformAngle;

    SolverBody(Position position, Velocity velocity) {
        this.position = position;
        this.velocity = velocity;
    }

    void standFor(Body body) {
        invMass = body.m_invMass;
        invInertia = body.m_invI;
        localCenter = body.m_sweep.localCenter;
    }

    /** Where it is now. Valid until it moves. */
    Transform transform() {
        Rot turn = transform.q;
        // Most contacts find the angle as the last one left it. Zero has two signs, which compare equal.
        if (position.a != transformAngle || transformAngle == 0) {
            transformAngle = position.a;
            turn.set(transformAngle);
        }
        transform.p.x = position.c.x - (turn.c * localCenter.x - turn.s * localCenter.y);
        transform.p.y = position.c.y - (turn.s * localCenter.x + turn.c * localCenter.y);
        return transform;
    }
}
