package dev.moonbrew.engine.physics;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.SolverData;

/**
 * One way in which two bodies can move relative to each other: a row of a joint's Jacobian. Its speed is {@code (x, y) .
 * (vB - vA) + turnB * wB - turnA * wA}.
 */
final class JointRow {
    double x;
    double y;
    double turnA;
    double turnB;

    /** Where it stands, in units or radians. */
    double position;

    /** The impulses so far, kept from step to step as the next one's first guess. */
    double held;

    double driven;
    double atLower;
    double atUpper;

    void set(double directionX, double directionY, double armA, double armB, double value) {
        x = directionX;
        y = directionY;
        turnA = armA;
        turnB = armB;
        position = value;
    }

    /** How much an impulse along the other row changes this one's speed. */
    double response(JointRow other, Body a, Body b) {
        return (a.m_invMass + b.m_invMass) * (x * other.x + y * other.y)
                + a.m_invI * turnA * other.turnA
                + b.m_invI * turnB * other.turnB;
    }

    double mass(Body a, Body b) {
        double response = response(this, a, b);
        return response > 0 ? 1 / response : 0;
    }

    double speed(SolverData data, Body a, Body b) {
        var va = data.velocities[a.m_islandIndex];
        var vb = data.velocities[b.m_islandIndex];
        return x * (vb.v.x - va.v.x) + y * (vb.v.y - va.v.y) + turnB * vb.w - turnA * va.w;
    }

    void push(SolverData data, Body a, Body b, double impulse) {
        var va = data.velocities[a.m_islandIndex];
        var vb = data.velocities[b.m_islandIndex];
        shift(va.v, -impulse * a.m_invMass);
        shift(vb.v, impulse * b.m_invMass);
        va.w -= (float) (impulse * a.m_invI * turnA);
        vb.w += (float) (impulse * b.m_invI * turnB);
    }

    /** As {@link #push}, on the positions. */
    void move(SolverData data, Body a, Body b, double impulse) {
        var pa = data.positions[a.m_islandIndex];
        var pb = data.positions[b.m_islandIndex];
        shift(pa.c, -impulse * a.m_invMass);
        shift(pb.c, impulse * b.m_invMass);
        pa.a -= (float) (impulse * a.m_invI * turnA);
        pb.a += (float) (impulse * b.m_invI * turnB);
    }

    private void shift(Vec2 vector, double amount) {
        vector.x += (float) (x * amount);
        vector.y += (float) (y * amount);
    }
}
