package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import java.util.Locale;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;

/** A joint between two Rigidbodies, as scripts see it. It ends with either body. */
public final class Joint {
    /** What it holds still, and what it leaves free. */
    public enum Kind {
        DISTANCE,
        REVOLUTE,
        WELD,
        PRISMATIC,
        WHEEL,
        MOTOR;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final double MIN_LENGTH = 0.01;

    /** A motor joint's first strength, for each unit of its bodies' mass. */
    private static final double MOTOR_STRENGTH = 1000;

    public final Kind kind;

    private final Rigidbody first;
    private final Rigidbody second;
    private final JointSolver solver;
    private boolean linked = true;

    /** Anchors and the axis are in the world. Only a distance joint has two anchors, and only sliders an axis. */
    public Joint(Game game, Kind kind, Rigidbody a, Rigidbody b, Vec2 anchorA, Vec2 anchorB, Vec2 axis) {
        Body bodyA = a.require("a joint");
        Body bodyB = b.require("a joint");
        if (a == b) {
            throw new GameError("a joint needs two different bodies");
        }
        Vec2 unitAxis = Physics.vector("the axis", axis.x, axis.y);
        if (unitAxis.normalize() == 0) {
            throw new GameError("the axis must not be zero");
        }
        this.kind = kind;
        first = a;
        second = b;
        solver = JointSolver.between(
                kind,
                bodyA,
                bodyB,
                Physics.vector("the anchor", anchorA.x, anchorA.y),
                Physics.vector("the anchor", anchorB.x, anchorB.y),
                unitAxis);
        if (kind == Kind.DISTANCE) {
            solver.length = Math.max(MIN_LENGTH, anchorB.sub(anchorA).length());
        } else if (kind == Kind.WHEEL) {
            setSpring(true, 1, 0.7);
        } else if (kind == Kind.MOTOR) {
            setMotor(true, 0, Math.min(Physics.MAX_MAGNITUDE, MOTOR_STRENGTH * (bodyA.getMass() + bodyB.getMass())));
        }
        solver.link();
        a.joints.add(this);
        b.joints.add(this);
        Physics.of(game).add(this);
    }

    public boolean valid() {
        return linked && !first.removed() && !second.removed();
    }

    public void destroy() {
        if (linked) {
            linked = false;
            solver.unlink();
            first.joints.remove(this);
            second.joints.remove(this);
        }
    }

    /** The speed is degrees a second for a revolute or wheel joint, and otherwise units a second. */
    public void setMotor(boolean on, double speed, double maxForce) {
        require("motor", kind != Kind.WELD);
        double checkedSpeed = Physics.checked("the speed", speed);
        solver.maxForce = nonNegative("max_force", maxForce);
        solver.speed = kind == Kind.REVOLUTE || kind == Kind.WHEEL ? Math.toRadians(checkedSpeed) : checkedSpeed;
        solver.motor = on;
        solver.restart(false);
    }

    /** Degrees for a revolute joint, and otherwise units. */
    public void setLimits(boolean on, double lower, double upper) {
        require("limits", kind != Kind.WELD && kind != Kind.MOTOR);
        if (Physics.checked("the lower limit", lower) > Physics.checked("the upper limit", upper)) {
            throw new GameError("the lower limit must not be above the upper");
        }
        if (kind == Kind.DISTANCE) {
            nonNegative("the lower limit", lower);
        }
        solver.lower = kind == Kind.REVOLUTE ? Math.toRadians(lower) : lower;
        solver.upper = kind == Kind.REVOLUTE ? Math.toRadians(upper) : upper;
        solver.limited = on;
        solver.restart(false);
    }

    public void setSpring(boolean on, double hertz, double dampingRatio) {
        require("spring", kind != Kind.MOTOR);
        nonNegative("hertz", hertz);
        solver.dampingRatio = nonNegative("the damping ratio", dampingRatio);
        solver.hertz = hertz;
        boolean switched = solver.sprung != on;
        solver.sprung = on;
        solver.restart(switched);
    }

    boolean linked() {
        return linked;
    }

    void beginStep() {
        solver.m_islandFlag = false;
    }

    private void require(String feature, boolean kindHasIt) {
        if (!valid()) {
            throw new GameError("the joint has been destroyed");
        }
        if (!kindHasIt) {
            throw new GameError("a " + kind.label() + " joint has no " + feature);
        }
    }

    private static double nonNegative(String what, double value) {
        if (Physics.checked(what, value) < 0) {
            throw new GameError(what + " must be 0 or more, not " + value);
        }
        return value;
    }
}
