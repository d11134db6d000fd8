package dev.moonbrew.engine.physics;

import static dev.moonbrew.engine.Bench.assertRefused;
import static dev.moonbrew.engine.physics.Bodies.assertNear;
import static dev.moonbrew.engine.physics.Bodies.body;
import static dev.moonbrew.engine.physics.Bodies.heard;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.physics.Joint.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

class JointTest {
    private static final Vec2 ORIGIN = new Vec2();
    private static final Vec2 BOB = new Vec2(2, 0);
    private static final Vec2 DOWN = new Vec2(0, 3);

    private final Bench bench = new Bench()
            .scene(body("post", "'body_type':'static'"), body("bob", "'x':2,'angular_friction':0"))
            .tick(1);
    private final Rigidbody post = bench.get("post", Rigidbody.class);
    private final Rigidbody bob = bench.get("bob", Rigidbody.class);

    private Joint join(Kind kind, Vec2 anchorA, Vec2 anchorB) {
        bob.setPosition(2, 0);
        bob.setVelocity(0, 0);
        return new Joint(bench.game, kind, post, bob, anchorA, anchorB, DOWN);
    }

    @Test
    void aDistanceJointIsARodARopeOrASpring() {
        Joint joint = join(Kind.DISTANCE, ORIGIN, BOB);
        bench.tick(45);
        assertEquals(2, bob.position().length(), 0.01);
        assertTrue(bob.position().y > 1.8);

        bob.setPosition(0, 2);
        bob.setVelocity(0, 0);
        joint.setSpring(true, 1, 1);
        bench.tick(240);
        assertNear(0, 2 + 9.8 / (4 * Math.PI * Math.PI), bob.position(), 0.02);
        joint.setSpring(false, 0, 0);
        joint.setLimits(true, 1, 3);
        bench.tick(120);
        assertNear(0, 3, bob.position(), 0.02);
        joint.setMotor(true, -1, 100);
        bench.tick(60);
        assertNear(0, 2, bob.position(), 0.03);
    }

    @Test
    void aRevoluteJointHasLimitsAMotorAndASpringInDegrees() {
        Joint joint = join(Kind.REVOLUTE, ORIGIN, ORIGIN);
        joint.setLimits(true, -10, 30);
        bench.tick(90);
        assertEquals(30, bob.rotation(), 1);
        assertNear(1.732, 1, bob.position(), 0.03);

        joint.setLimits(false, 0, 0);
        joint.setMotor(true, -90, 1000);
        bench.tick(60);
        assertEquals(-60, bob.rotation(), 3);
        joint.setMotor(false, 0, 0);
        joint.setSpring(true, 30, 1);
        bench.tick(120);
        assertEquals(0, bob.rotation(), 1);
    }

    @Test
    void aWeldHoldsUntilItsSpringLetsItSag() {
        Joint joint = join(Kind.WELD, ORIGIN, ORIGIN);
        bench.tick(60);
        assertNear(2, 0, bob.position(), 0.01);
        joint.setSpring(true, 5, 1);
        bench.tick(120);
        assertTrue(
                bob.position().y > 0.1 && bob.position().y < 1, bob.position().toString());
        assertRefused("weld joint has no motor", () -> joint.setMotor(true, 1, 1));
        assertRefused("no limits", () -> joint.setLimits(true, 0, 1));
    }

    @Test
    void aPrismaticJointSlidesOnItsAxisOnly() {
        Joint joint = join(Kind.PRISMATIC, BOB, BOB);
        joint.setLimits(true, -5, 1.5);
        bob.applyImpulse(9, 0);
        bob.addTorque(500);
        bench.tick(90);
        assertNear(2, 1.5, bob.position(), 0.01);
        assertEquals(0, bob.rotation(), 0.1);
        joint.setMotor(true, -2, 5);
        bench.tick(30);
        assertNear(2, 1.5, bob.position(), 0.01);
        joint.setMotor(true, -2, 5000);
        bench.tick(60);
        assertNear(2, -0.5, bob.position(), 0.03);
    }

    @Test
    void aWheelIsSprungAndItsMotorTurnsIt() {
        join(Kind.WHEEL, BOB, BOB).setMotor(true, 180, 100);
        bench.tick(240);
        assertNear(2, 0.248, bob.position(), 0.01);
        assertEquals(180, bob.angularVelocity(), 0.1);
    }

    @Test
    void aMotorJointFollowsWithAsMuchForceAsItHas() {
        Joint joint = join(Kind.MOTOR, BOB, BOB);
        post.setPosition(0, -1);
        bench.tick(90);
        assertNear(2, -1, bob.position(), 0.01);
        joint.setMotor(true, 0, 1);
        assertTrue(bench.tick(60).get("bob", Rigidbody.class).position().y > 2);
        assertRefused("no spring", () -> joint.setSpring(true, 1, 1));
    }

    @Test
    void joinedBodiesDoNotCollideUntilTheJointIsGone() {
        bob.setPosition(0.2, 0);
        Joint joint = new Joint(bench.game, Kind.WELD, post, bob, ORIGIN, ORIGIN, DOWN);
        assertEquals(List.of(), heard(bench.tick(5), "bob"));
        joint.destroy();
        assertTrue(heard(bench.tick(2), "bob").contains("OnCollisionEnter post"));
    }

    @Test
    void aJointEndsWithEitherBodyAndRefusesNonsense() {
        Joint joint = join(Kind.DISTANCE, ORIGIN, BOB);
        assertRefused("above the upper", () -> joint.setLimits(true, 2, 1));
        assertRefused("0 or more", () -> joint.setLimits(true, -1, 1));
        assertRefused("0 or more", () -> joint.setSpring(true, -1, 1));
        assertRefused("different", () -> new Joint(bench.game, Kind.WELD, bob, bob, BOB, BOB, DOWN));
        assertRefused("zero", () -> new Joint(bench.game, Kind.WHEEL, post, bob, BOB, BOB, ORIGIN));

        bench.game.lifecycle.destroy(post.entity);
        assertFalse(joint.valid());
        assertRefused("destroyed", () -> joint.setSpring(true, 1, 1));
        assertTrue(bench.tick(60).get("bob", Rigidbody.class).position().y > 4);
    }

    @Test
    void aLongChainStaysTogether() {
        List<String> actors = new ArrayList<>(List.of(body("0", "'body_type':'static','has_collider':false")));
        for (int i = 1; i <= 15; i++) {
            actors.add(body("" + i, "'x':" + i + ",'height':0.2,'has_trigger':false,'collision_mask':0"));
        }
        Bench chain = new Bench().scene(actors.toArray(new String[0])).tick(1);
        for (int i = 1; i <= 15; i++) {
            Vec2 hinge = new Vec2(i - 0.5f, 0);
            new Joint(
                    chain.game,
                    Kind.REVOLUTE,
                    chain.get("" + (i - 1), Rigidbody.class),
                    chain.get("" + i, Rigidbody.class),
                    hinge,
                    hinge,
                    DOWN);
        }
        for (int i = 0; i < 600; i++) {
            assertTrue(chain.tick(1).get("15", Rigidbody.class).position().length() < 15.6, "tick " + i);
        }
    }
}
