package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.physics.Joint.Kind;
import java.util.List;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.joints.FrictionJointDef;
import org.jbox2d.dynamics.joints.JointDef;
import org.jspecify.annotations.Nullable;

/**
 * All six kinds of joint as one JBox2D constraint, because its own lack most springs and limits and the motor joint. Two
 * bodies have three rows of relative motion: along an axis, across it, and turning. A kind locks some, which are solved
 * together, and may put a spring, motor and limits on the rest.
 */
final class JointSolver extends org.jbox2d.dynamics.joints.Joint {
    /** The share of its error that a motor joint tries to undo in a step. */
    private static final double MOTOR_CORRECTION = 0.3;

    double length;
    boolean motor;
    double speed;
    double maxForce;
    boolean limited;
    double lower;
    double upper;
    boolean sprung;
    double hertz;
    double dampingRatio;

    private final Kind kind;
    private final Vec2 anchorA;
    private final Vec2 anchorB;
    private final Vec2 axis;
    private final double restAngle;
    private final JointRow along = new JointRow();
    private final JointRow across = new JointRow();
    private final JointRow turn = new JointRow();
    private final JointRow[] rows = {along, across, turn};

    /** The augmented matrix of the locked rows. */
    private final double[][] system = new double[3][4];

    private JointRow[] locked = {};
    private org.jbox2d.dynamics.joints.@Nullable Joint placeholder;

    private JointSolver(Kind kind, JointDef def, Vec2 worldA, Vec2 worldB, Vec2 worldAxis) {
        super(def.bodyA.getWorld().getPool(), def);
        this.kind = kind;
        anchorA = m_bodyA.getLocalPoint(worldA);
        anchorB = m_bodyB.getLocalPoint(worldB);
        axis = m_bodyA.getLocalVector(worldAxis);
        restAngle = m_bodyB.getAngle() - m_bodyA.getAngle();
        restart(true);
    }

    static JointSolver between(Kind kind, Body a, Body b, Vec2 worldA, Vec2 worldB, Vec2 worldAxis) {
        JointDef def = new JointDef();
        def.bodyA = a;
        def.bodyB = b;
        return new JointSolver(kind, def, worldA, worldB, worldAxis);
    }

    /**
     * The world can make only its own kinds of joint, but it solves whichever its bodies' lists point to. So one of its
     * own does the bookkeeping, and its entries in those lists are pointed here.
     */
    void link() {
        JointDef def = new FrictionJointDef();
        def.bodyA = m_bodyA;
        def.bodyB = m_bodyB;
        org.jbox2d.dynamics.joints.Joint made = m_bodyA.getWorld().createJoint(def);
        made.m_edgeA.joint = this;
        made.m_edgeB.joint = this;
        placeholder = made;
    }

    void unlink() {
        m_bodyA.getWorld().destroyJoint(placeholder);
        for (Fixture fixture = m_bodyB.getFixtureList(); fixture != null; fixture = fixture.getNext()) {
            fixture.refilter();
        }
    }

    /** Takes up changed settings. */
    void restart(boolean forgetImpulses) {
        locked = switch (kind) {
            case DISTANCE -> sprung || limited || motor ? new JointRow[0] : new JointRow[] {along};
            case REVOLUTE -> new JointRow[] {along, across};
            case WELD -> hasSpring() ? new JointRow[0] : rows;
            case PRISMATIC -> new JointRow[] {across, turn};
            case WHEEL -> new JointRow[] {across};
            case MOTOR -> new JointRow[0];
        };
        for (JointRow row : rows) {
            row.held = forgetImpulses || !(hasSpring() || List.of(locked).contains(row)) ? 0 : row.held;
            row.driven = motor ? row.driven : 0;
            row.atLower = limited ? row.atLower : 0;
            row.atUpper = limited ? row.atUpper : 0;
        }
        m_bodyA.setAwake(true);
        m_bodyB.setAwake(true);
    }

    @Override
    public void initVelocityConstraints(SolverData data) {
        measure(data);
        for (JointRow row : rows) {
            row.push(data, m_bodyA, m_bodyB, row.held + row.driven + row.atLower - row.atUpper);
        }
    }

    @Override
    public void solveVelocityConstraints(SolverData data) {
        if (kind == Kind.WELD || kind == Kind.MOTOR) {
            for (JointRow row : rows) {
                spring(data, row);
                drive(data, row, -MOTOR_CORRECTION * row.position * data.step.inv_dt);
            }
        } else {
            spring(data, free());
            drive(data, kind == Kind.WHEEL ? turn : free(), speed);
            limit(data, free());
        }
        for (int i = 0; i < locked.length; i++) {
            system[i][3] = -locked[i].speed(data, m_bodyA, m_bodyB);
        }
        solveLocked();
        for (int i = 0; i < locked.length; i++) {
            locked[i].held += system[i][3];
            locked[i].push(data, m_bodyA, m_bodyB, system[i][3]);
        }
    }

    @Override
    public boolean solvePositionConstraints(SolverData data) {
        measure(data);
        double worst = 0;
        if (limited) {
            double value = free().position + length;
            worst = Math.abs(value - clamp(value, lower, upper));
            free().move(
                            data,
                            m_bodyA,
                            m_bodyB,
                            -correction(value - clamp(value, lower, upper)) * free().mass(m_bodyA, m_bodyB));
            measure(data);
        }
        for (int i = 0; i < locked.length; i++) {
            worst = Math.max(worst, Math.abs(locked[i].position));
            system[i][3] = -correction(locked[i].position);
        }
        solveLocked();
        for (int i = 0; i < locked.length; i++) {
            locked[i].move(data, m_bodyA, m_bodyB, system[i][3]);
        }
        return worst <= Settings.linearSlop;
    }

    @Override
    public void getAnchorA(Vec2 out) {
        m_bodyA.getWorldPointToOut(anchorA, out);
    }

    @Override
    public void getAnchorB(Vec2 out) {
        m_bodyB.getWorldPointToOut(anchorB, out);
    }

    @Override
    public void getReactionForce(float inverseStep, Vec2 out) {
        out.set((float) (along.x * along.held + across.x * across.held), (float)
                        (along.y * along.held + across.y * across.held))
                .mulLocal(inverseStep);
    }

    @Override
    public float getReactionTorque(float inverseStep) {
        return (float) turn.held * inverseStep;
    }

    private JointRow free() {
        return kind == Kind.REVOLUTE ? turn : along;
    }

    private boolean hasSpring() {
        return sprung && hertz > 0;
    }

    /** Fills in the rows from the bodies' present poses. */
    private void measure(SolverData data) {
        var a = data.positions[m_bodyA.m_islandIndex];
        var b = data.positions[m_bodyB.m_islandIndex];
        Vec2 armA = turned(anchorA.sub(m_bodyA.m_sweep.localCenter), a.a);
        Vec2 armB = turned(anchorB.sub(m_bodyB.m_sweep.localCenter), b.a);
        Vec2 apart = b.c.sub(a.c).addLocal(armB).subLocal(armA);
        Vec2 direction = turned(axis, a.a);
        if (kind == Kind.DISTANCE) {
            direction = apart.length() > Settings.EPSILON ? apart.mul(1 / apart.length()) : direction;
        } else {
            // The axis turns with the first body, which gives that body a longer arm.
            armA.addLocal(apart);
        }
        Vec2 sideways = direction.skew();
        along.set(
                direction.x,
                direction.y,
                Vec2.cross(armA, direction),
                Vec2.cross(armB, direction),
                Vec2.dot(apart, direction) - length);
        across.set(
                sideways.x,
                sideways.y,
                Vec2.cross(armA, sideways),
                Vec2.cross(armB, sideways),
                Vec2.dot(apart, sideways));
        double angle = b.a - a.a - restAngle;
        turn.set(
                0,
                0,
                1,
                1,
                angle
                        - 2
                                * Math.PI
                                * Math.rint((angle - (limited && kind == Kind.REVOLUTE ? (lower + upper) / 2 : 0))
                                        / (2 * Math.PI)));
    }

    /** A damped spring, integrated implicitly so that it is stable at any stiffness. */
    private void spring(SolverData data, JointRow row) {
        if (hasSpring()) {
            double omega = 2 * Math.PI * hertz;
            double damping = 2 * dampingRatio + data.step.dt * omega;
            double stiffness = data.step.dt * omega * damping;
            double error = row.speed(data, m_bodyA, m_bodyB) + omega / damping * row.position;
            double impulse = -(row.mass(m_bodyA, m_bodyB) * stiffness * error + row.held) / (1 + stiffness);
            row.held += impulse;
            row.push(data, m_bodyA, m_bodyB, impulse);
        }
    }

    private void drive(SolverData data, JointRow row, double wantedSpeed) {
        if (motor) {
            double most = maxForce * data.step.dt;
            double before = row.driven;
            row.driven = clamp(
                    before + row.mass(m_bodyA, m_bodyB) * (wantedSpeed - row.speed(data, m_bodyA, m_bodyB)),
                    -most,
                    most);
            row.push(data, m_bodyA, m_bodyB, row.driven - before);
        }
    }

    /** Allows just the speed that reaches a limit by the end of the step. */
    private void limit(SolverData data, JointRow row) {
        if (limited) {
            double mass = row.mass(m_bodyA, m_bodyB);
            double value = row.position + length;
            double before = row.atLower;
            row.atLower = Math.max(
                    0,
                    before
                            - mass
                                    * (row.speed(data, m_bodyA, m_bodyB)
                                            + Math.max(0, value - lower) * data.step.inv_dt));
            row.push(data, m_bodyA, m_bodyB, row.atLower - before);
            before = row.atUpper;
            row.atUpper = Math.max(
                    0,
                    before
                            + mass
                                    * (row.speed(data, m_bodyA, m_bodyB)
                                            - Math.max(0, upper - value) * data.step.inv_dt));
            row.push(data, m_bodyA, m_bodyB, before - row.atUpper);
        }
    }

    /** Turns the wanted changes in the last column into impulses. A row that cannot move gets none. */
    private void solveLocked() {
        int count = locked.length;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < count; j++) {
                system[i][j] = locked[i].response(locked[j], m_bodyA, m_bodyB);
            }
        }
        for (int i = 0; i < count; i++) {
            double scale = system[i][i] > 0 ? 1 / system[i][i] : 0;
            for (int column = 0; column < 4; column++) {
                system[i][column] *= scale;
            }
            for (int other = 0; other < count; other++) {
                double factor = other == i ? 0 : system[other][i];
                for (int column = 0; column < 4; column++) {
                    system[other][column] -= factor * system[i][column];
                }
            }
        }
    }

    private static double correction(double error) {
        return clamp(error, -Settings.maxLinearCorrection, Settings.maxLinearCorrection);
    }

    private static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    private static Vec2 turned(Vec2 vector, double radians) {
        double cos = Elementary.cos(radians);
        double sin = Elementary.sin(radians);
        return new Vec2((float) (vector.x * cos - vector.y * sin), (float) (vector.x * sin + vector.y * cos));
    }
}
