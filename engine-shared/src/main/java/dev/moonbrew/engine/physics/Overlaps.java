package dev.moonbrew.engine.physics;

import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.Manifold.ManifoldType;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Transform;
import org.jbox2d.common.Vec2;

/** Moves overlapping shapes apart without giving them speed. The order of every sum is part of stored replays. */
final class Overlaps {
    /** The least gap that has been met, which is negative for an overlap. */
    float deepest;

    /** The share of an overlap that one pass removes. */
    float rate;

    private final Vec2 between = new Vec2();

    /** A body that may not move acts as if it were infinitely heavy. */
    void reduce(ContactRow row, boolean movesA, boolean movesB) {
        SolverBody a = row.a;
        SolverBody b = row.b;
        float massA = movesA ? a.invMass : 0;
        float inertiaA = movesA ? a.invInertia : 0;
        float massB = movesB ? b.invMass : 0;
        float inertiaB = movesB ? b.invInertia : 0;
        float radiusA = row.contact.m_fixtureA.m_shape.m_radius;
        float radiusB = row.contact.m_fixtureB.m_shape.m_radius;
        Vec2 centerA = a.position.c;
        Vec2 centerB = b.position.c;
        Manifold manifold = row.contact.m_manifold;
        boolean round = manifold.type == ManifoldType.CIRCLES;
        boolean flipped = manifold.type == ManifoldType.FACE_B;
        for (int i = 0; i < manifold.pointCount; i++) {
            // One body has a face, or a circle's centre, and the other a point that is measured against it.
            Transform face = (flipped ? b : a).transform();
            Transform other = (flipped ? a : b).transform();
            Vec2 local = manifold.localPoint;
            float faceX = face.q.c * local.x - face.q.s * local.y + face.p.x;
            float faceY = face.q.s * local.x + face.q.c * local.y + face.p.y;
            local = manifold.points[i].localPoint;
            float x = other.q.c * local.x - other.q.s * local.y + other.p.x;
            float y = other.q.s * local.x + other.q.c * local.y + other.p.y;
            local = manifold.localNormal;
            float nx = face.q.c * local.x - face.q.s * local.y;
            float ny = face.q.s * local.x + face.q.c * local.y;
            if (round) {
                between.set(x - faceX, y - faceY).normalize();
                nx = between.x;
                ny = between.y;
            }
            float gap = (x - faceX) * nx + (y - faceY) * ny - radiusA - radiusB;
            deepest = deepest < gap ? deepest : gap;
            if (round) {
                x = (faceX + x) * 0.5f;
                y = (faceY + y) * 0.5f;
            } else if (flipped) {
                nx = -nx;
                ny = -ny;
            }
            float error = rate * (gap + Settings.linearSlop);
            error = error < 0 ? error : 0;
            error = -Settings.maxLinearCorrection > error ? -Settings.maxLinearCorrection : error;
            float armAx = x - centerA.x;
            float armAy = y - centerA.y;
            float armBx = x - centerB.x;
            float armBy = y - centerB.y;
            float leverA = armAx * ny - armAy * nx;
            float leverB = armBx * ny - armBy * nx;
            float give = massA + massB + inertiaA * leverA * leverA + inertiaB * leverB * leverB;
            float push = give > 0 ? -error / give : 0;
            nx *= push;
            ny *= push;
            centerA.x -= nx * massA;
            centerA.y -= ny * massA;
            a.position.a -= inertiaA * (armAx * ny - armAy * nx);
            centerB.x += nx * massB;
            centerB.y += ny * massB;
            b.position.a += inertiaB * (armBx * ny - armBy * nx);
        }
    }
}
