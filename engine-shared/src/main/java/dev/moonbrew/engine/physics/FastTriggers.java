package dev.moonbrew.engine.physics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.TimeOfImpact.TOIInput;
import org.jbox2d.collision.TimeOfImpact.TOIOutput;
import org.jbox2d.collision.TimeOfImpact.TOIOutputState;
import org.jbox2d.common.Sweep;
import org.jbox2d.common.Transform;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.World;

/** Finds the triggers that a precise body passed through within one step. JBox2D tests them only where a step ends. */
final class FastTriggers {
    private final TOIInput input = new TOIInput();
    private final TOIOutput output = new TOIOutput();
    private final Transform first = new Transform();
    private final Transform second = new Transform();

    void sweep(World world, List<Rigidbody> bodies, Contacts contacts) {
        Set<Rigidbody> swept = null;
        for (int i = 0; i < bodies.size(); i++) {
            Rigidbody mover = bodies.get(i);
            Body body = mover.body();
            if (body != null && mover.config.precise && mover.config.hasTrigger && isFast(mover, body)) {
                swept = swept == null ? new HashSet<>() : swept;
                swept.add(mover);
                sweep(world, mover, body, swept, contacts);
            }
        }
    }

    /** One that moves less than half its own size cannot skip anything. */
    private static boolean isFast(Rigidbody mover, Body body) {
        BodyConfig config = mover.config;
        double half = config.triggerType.equals("circle")
                ? config.triggerRadius
                : Math.min(config.triggerWidth, config.triggerHeight) / 2;
        double dx = body.getPosition().x - mover.start.x;
        double dy = body.getPosition().y - mover.start.y;
        return dx * dx + dy * dy > half * half;
    }

    private void sweep(World world, Rigidbody mover, Body body, Set<Rigidbody> swept, Contacts contacts) {
        Fixture trigger = body.getFixtureList();
        while (trigger != null && !trigger.isSensor()) {
            trigger = trigger.getNext();
        }
        Collider own = trigger == null ? null : Collider.of(trigger);
        if (trigger == null || own == null) {
            return;
        }
        AABB path = new AABB();
        AABB end = new AABB();
        trigger.getShape().computeAABB(path, atStart(mover, body, first), 0);
        trigger.getShape().computeAABB(end, body.getTransform(), 0);
        path.combine(end);
        List<Fixture> near = new ArrayList<>();
        world.queryAABB(fixture -> !fixture.isSensor() || near.add(fixture), path);
        for (Fixture fixture : near) {
            Collider other = Collider.of(fixture);
            if (other != null
                    && other.body != null
                    && !swept.contains(other.body)
                    && mayMeet(trigger, fixture)
                    && passes(world, mover, trigger, other.body, fixture)) {
                contacts.brush(own, other);
            }
        }
    }

    private static boolean mayMeet(Fixture a, Fixture b) {
        return a.getBody().shouldCollide(b.getBody())
                && (a.getFilterData().maskBits & b.getFilterData().categoryBits) != 0
                && (b.getFilterData().maskBits & a.getFilterData().categoryBits) != 0;
    }

    /** Whether they touch on the way, but at neither end of it, where JBox2D sees them itself. */
    private boolean passes(World world, Rigidbody ownerA, Fixture a, Rigidbody ownerB, Fixture b) {
        org.jbox2d.collision.Collision shapes = world.getPool().getCollision();
        if (shapes.testOverlap(
                        a.getShape(),
                        0,
                        b.getShape(),
                        0,
                        a.getBody().getTransform(),
                        b.getBody().getTransform())
                || shapes.testOverlap(
                        a.getShape(),
                        0,
                        b.getShape(),
                        0,
                        atStart(ownerA, a.getBody(), first),
                        atStart(ownerB, b.getBody(), second))) {
            return false;
        }
        input.proxyA.set(a.getShape(), 0);
        input.proxyB.set(b.getShape(), 0);
        follow(input.sweepA, ownerA, a.getBody());
        follow(input.sweepB, ownerB, b.getBody());
        input.tMax = 1;
        world.getPool().getTimeOfImpact().timeOfImpact(output, input);
        return output.state == TOIOutputState.TOUCHING;
    }

    private static Transform atStart(Rigidbody owner, Body body, Transform out) {
        out.set(body.getTransform());
        out.p.set(owner.start);
        return out;
    }

    private static void follow(Sweep sweep, Rigidbody owner, Body body) {
        sweep.localCenter.setZero();
        sweep.c0.set(owner.start);
        sweep.c.set(body.getPosition());
        sweep.a0 = body.getAngle();
        sweep.a = body.getAngle();
        sweep.alpha0 = 0;
    }
}
