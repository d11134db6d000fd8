package dev.moonbrew.engine.physics;

import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.ManifoldPoint;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.TimeStep;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * The impulses between two shapes that touch. The order of every sum is part of stored replays. The long methods keep
 * their numbers in locals, because a browser boxes each one that it passes to a call.
 */
final class ContactRow {
    /** That of the world that is stepping. JBox2D's own solver, which the JVM runs, has it as a constant. */
    static float bounceThreshold;

    /** Past this, two points say nearly the same and solving them together is unstable. */
    private static final float MAX_CONDITION = 100;

    Contact contact;
    SolverBody a;
    SolverBody b;

    private final ContactPoint first = new ContactPoint();
    private final ContactPoint second = new ContactPoint();
    private int points;
    private float normalX;
    private float normalY;
    private float friction;
    private float beltSpeed;

    /** How a push at each point changes the parting speed at each: a symmetric matrix, then its inverse. */
    private float k11;

    private float k12;
    private float k22;
    private float inverse11;
    private float inverse12;
    private float inverse22;

    ContactRow(Contact contact, SolverBody a, SolverBody b) {
        this.contact = contact;
        this.a = a;
        this.b = b;
    }

    /** Measures the contact where the bodies are now. */
    void prepare(TimeStep step, WorldManifold world) {
        Manifold manifold = contact.m_manifold;
        world.initialize(
                manifold,
                a.transform(),
                contact.m_fixtureA.m_shape.m_radius,
                b.transform(),
                contact.m_fixtureB.m_shape.m_radius);
        points = manifold.pointCount;
        normalX = world.normal.x;
        normalY = world.normal.y;
        friction = contact.m_friction;
        beltSpeed = contact.m_tangentSpeed;
        for (int i = 0; i < points; i++) {
            ContactPoint point = point(i);
            ManifoldPoint last = manifold.points[i];
            point.push = step.warmStarting ? step.dtRatio * last.normalImpulse : 0;
            point.rub = step.warmStarting ? step.dtRatio * last.tangentImpulse : 0;
            measure(point, world.points[i]);
        }
        if (points == 2) {
            couplePoints();
        }
    }

    /** Applies the impulses that the last step ended with. */
    void warmStart() {
        Vec2 speedA = a.velocity.v;
        Vec2 speedB = b.velocity.v;
        for (int i = 0; i < points; i++) {
            ContactPoint p = point(i);
            float x = normalY * p.rub + normalX * p.push;
            float y = -normalX * p.rub + normalY * p.push;
            speedA.x -= x * a.invMass;
            speedA.y -= y * a.invMass;
            a.velocity.w -= a.invInertia * (p.armAx * y - p.armAy * x);
            speedB.x += x * b.invMass;
            speedB.y += y * b.invMass;
            b.velocity.w += b.invInertia * (p.armBx * y - p.armBy * x);
        }
    }

    /** One pass of friction at each point, then of pushing apart. */
    void solve() {
        Vec2 speedA = a.velocity.v;
        Vec2 speedB = b.velocity.v;
        float ax = speedA.x;
        float ay = speedA.y;
        float spinA = a.velocity.w;
        float bx = speedB.x;
        float by = speedB.y;
        float spinB = b.velocity.w;
        float nx = normalX;
        float ny = normalY;
        // A lone point is pushed by a second turn of this loop, which then works along the normal.
        for (int turn = 0; turn < 2; turn++) {
            ContactPoint p = turn < points ? point(turn) : first;
            float slipX = -spinB * p.armBy + bx - ax + spinA * p.armAy;
            float slipY = spinB * p.armBx + by - ay - spinA * p.armAx;
            float x;
            float y;
            if (turn < points) {
                float grip = friction * p.push;
                float rub = p.rub + p.rubMass * -(slipX * ny + slipY * -nx - beltSpeed);
                rub = rub < grip ? rub : grip;
                rub = -grip > rub ? -grip : rub;
                x = ny * (rub - p.rub);
                y = -nx * (rub - p.rub);
                p.rub = rub;
            } else {
                float push = p.push + -p.pushMass * (slipX * nx + slipY * ny - p.bounce);
                push = push > 0 ? push : 0;
                x = nx * (push - p.push);
                y = ny * (push - p.push);
                p.push = push;
            }
            ax -= x * a.invMass;
            ay -= y * a.invMass;
            spinA -= a.invInertia * (p.armAx * y - p.armAy * x);
            bx += x * b.invMass;
            by += y * b.invMass;
            spinB += b.invInertia * (p.armBx * y - p.armBy * x);
        }
        speedA.x = ax;
        speedA.y = ay;
        a.velocity.w = spinA;
        speedB.x = bx;
        speedB.y = by;
        b.velocity.w = spinB;
        if (points == 2) {
            pushBoth();
        }
    }

    /** Leaves the impulses in the contact for the next step. */
    void store() {
        for (int i = 0; i < points; i++) {
            ManifoldPoint kept = contact.m_manifold.points[i];
            kept.normalImpulse = point(i).push;
            kept.tangentImpulse = point(i).rub;
        }
    }

    private ContactPoint point(int index) {
        return index == 0 ? first : second;
    }

    private void measure(ContactPoint p, Vec2 at) {
        p.armAx = at.x - a.position.c.x;
        p.armAy = at.y - a.position.c.y;
        p.armBx = at.x - b.position.c.x;
        p.armBy = at.y - b.position.c.y;
        float mass = a.invMass + b.invMass;
        float leverA = p.armAx * normalY - p.armAy * normalX;
        float leverB = p.armBx * normalY - p.armBy * normalX;
        float give = mass + a.invInertia * leverA * leverA + b.invInertia * leverB * leverB;
        p.pushMass = give > 0 ? 1 / give : 0;
        leverA = p.armAx * -normalX - p.armAy * normalY;
        leverB = p.armBx * -normalX - p.armBy * normalY;
        give = mass + a.invInertia * leverA * leverA + b.invInertia * leverB * leverB;
        p.rubMass = give > 0 ? 1 / give : 0;
        float slipX = b.velocity.v.x - b.velocity.w * p.armBy - a.velocity.v.x + a.velocity.w * p.armAy;
        float slipY = b.velocity.v.y + b.velocity.w * p.armBx - a.velocity.v.y - a.velocity.w * p.armAx;
        float parting = normalX * slipX + normalY * slipY;
        p.bounce = parting < -bounceThreshold ? -contact.m_restitution * parting : 0;
    }

    private void couplePoints() {
        float mass = a.invMass + b.invMass;
        float firstA = first.armAx * normalY - first.armAy * normalX;
        float firstB = first.armBx * normalY - first.armBy * normalX;
        float secondA = second.armAx * normalY - second.armAy * normalX;
        float secondB = second.armBx * normalY - second.armBy * normalX;
        k11 = mass + a.invInertia * firstA * firstA + b.invInertia * firstB * firstB;
        k22 = mass + a.invInertia * secondA * secondA + b.invInertia * secondB * secondB;
        k12 = mass + a.invInertia * firstA * secondA + b.invInertia * firstB * secondB;
        float determinant = k11 * k22 - k12 * k12;
        if (k11 * k11 < MAX_CONDITION * determinant) {
            float scale = 1 / determinant;
            inverse11 = scale * k22;
            inverse12 = -scale * k12;
            inverse22 = scale * k11;
        } else {
            points = 1;
        }
    }

    /** Finds pushes that never pull and leave neither point closing: at both points, else at one, else at none. */
    private void pushBoth() {
        ContactPoint p = first;
        ContactPoint q = second;
        Vec2 speedA = a.velocity.v;
        Vec2 speedB = b.velocity.v;
        float spinA = a.velocity.w;
        float spinB = b.velocity.w;
        float partingP = (-spinB * p.armBy + speedB.x - speedA.x + spinA * p.armAy) * normalX
                + (spinB * p.armBx + speedB.y - speedA.y - spinA * p.armAx) * normalY;
        float partingQ = (-spinB * q.armBy + speedB.x - speedA.x + spinA * q.armAy) * normalX
                + (spinB * q.armBx + speedB.y - speedA.y - spinA * q.armAx) * normalY;
        // How fast each would part, beyond its bounce, had there been no push yet.
        float freeP = partingP - p.bounce - (k11 * p.push + k12 * q.push);
        float freeQ = partingQ - q.bounce - (k12 * p.push + k22 * q.push);
        float pushP = -(inverse11 * freeP + inverse12 * freeQ);
        float pushQ = -(inverse12 * freeP + inverse22 * freeQ);
        if (!(pushP >= 0 && pushQ >= 0)) {
            pushP = -p.pushMass * freeP;
            pushQ = -q.pushMass * freeQ;
            if (pushP >= 0 && k12 * pushP + freeQ >= 0) {
                pushQ = 0;
            } else if (pushQ >= 0 && k12 * pushQ + freeP >= 0) {
                pushP = 0;
            } else if (freeP >= 0 && freeQ >= 0) {
                pushP = 0;
                pushQ = 0;
            } else {
                return;
            }
        }
        float px = normalX * (pushP - p.push);
        float py = normalY * (pushP - p.push);
        float qx = normalX * (pushQ - q.push);
        float qy = normalY * (pushQ - q.push);
        p.push = pushP;
        q.push = pushQ;
        // The turns are differences, because TeaVM's JavaScript drops the brackets of a + (b - c).
        speedA.x -= (px + qx) * a.invMass;
        speedA.y -= (py + qy) * a.invMass;
        a.velocity.w = spinA - a.invInertia * (p.armAx * py - p.armAy * px - (q.armAy * qx - q.armAx * qy));
        speedB.x += (px + qx) * b.invMass;
        speedB.y += (py + qy) * b.invMass;
        b.velocity.w = spinB + b.invInertia * (p.armBx * py - p.armBy * px - (q.armBy * qx - q.armBx * qy));
    }
}
