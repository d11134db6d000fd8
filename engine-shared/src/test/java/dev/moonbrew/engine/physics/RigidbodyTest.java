package dev.moonbrew.engine.physics;

import static dev.moonbrew.engine.Bench.assertRefused;
import static dev.moonbrew.engine.physics.Bodies.FLOOR;
import static dev.moonbrew.engine.physics.Bodies.assertNear;
import static dev.moonbrew.engine.physics.Bodies.body;
import static dev.moonbrew.engine.physics.Bodies.heard;
import static dev.moonbrew.engine.physics.Bodies.posed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.json.Json;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigidbodyTest {
    private final Bench bench = new Bench();

    private Rigidbody rb(String name) {
        return bench.get(name, Rigidbody.class);
    }

    @Test
    void defaults() {
        Json fields =
                Components.byKey(bench.scene(body("a", "")).actor("a"), "rb").properties();
        Json expected = Bench.json("""
                {'enabled':true,'x':0,'y':0,'rotation':0,'body_type':'dynamic','precise':true,'fixed_rotation':false,'one_way':false,
                 'gravity_scale':1,'density':1,'linear_friction':0,'has_collider':true,'has_trigger':true,'collider_type':'box',
                 'width':1,'height':1,'radius':0.5,'collider_points':[],'trigger_type':'box','trigger_width':1,'trigger_height':1,
                 'trigger_radius':0.5,'collision_layer':1,'collision_mask':2147483647}""");
        assertEquals(
                expected.put("angular_friction", (double) 0.3f)
                        .put("friction", (double) 0.3f)
                        .put("bounciness", (double) 0.3f),
                fields);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            x | 2e8
            x | '1'
            width | 0
            trigger_radius | 2e6
            density | -1
            density | 1e38
            friction | -0.1
            body_type | 'soft'
            collider_type | 'star'
            trigger_type | 'capsule'
            precise | 1
            collision_layer | 32
            collision_layer | 1.5
            collision_mask | 2147483648
            collider_points | [0,0,1,1]
            """)
    void aRefusedValueChangesNothing(String field, String value) {
        Json before = bench.scene(body("a", "")).get("a", Rigidbody.class).properties();
        assertRefused("Rigidbody." + field, () -> PropertyValues.write(rb("a"), field, Bench.json(value)));
        assertEquals(before, rb("a").properties());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'density':1 | 2
            'has_trigger':false,'density':3 | 3
            'has_collider':false,'trigger_type':'circle','trigger_radius':1 | 3.14159
            'has_trigger':false,'has_collider':false,'width':2,'height':3 | 6
            'has_trigger':false,'collider_type':'circle' | 0.7854
            'has_trigger':false,'collider_type':'capsule','height':3 | 2.7854
            'has_trigger':false,'collider_type':'polygon','collider_points':[0,0,2,0,0,2,1,1,0,0] | 2
            """)
    void everyShapeAddsMass(String fields, double mass) {
        assertEquals(0, bench.scene(body("a", fields)).get("a", Rigidbody.class).mass());
        assertEquals(mass, bench.tick(1).get("a", Rigidbody.class).mass(), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'collider_type':'capsule','height':0.5",
                "'collider_type':'polygon'",
                "'collider_type':'polygon','collider_points':[0,0,1,1,2,2]"
            })
    void fieldsThatDoNotFitTogetherStopItsStart(String fields) {
        assertFalse(
                bench.scene(body("a", fields)).tick(2).get("a", Rigidbody.class).started());
        assertEquals(1, bench.game.log.errorCount());
    }

    @Test
    void beforeItsStartPoseIsItsFieldsAndMotionIsDropped() {
        Rigidbody body = bench.scene(body("a", "'gravity_scale':0")).get("a", Rigidbody.class);
        body.setPosition(1, 2);
        body.face(1, 0, 0);
        body.face(0, 0, 0);
        assertEquals(90, body.rotation());
        body.setRotation(270);
        body.setVelocity(5, 5);
        body.applyImpulse(5, 5);
        body.addForce(5, 5);
        body.setAngularVelocity(5);
        bench.tick(2);
        assertNear(1, 2, body.position(), 0);
        assertEquals(-90, body.rotation(), 1e-4);
    }

    @Test
    void forcesLastAStepAndFieldsAreReadOnce() {
        Rigidbody body = bench.scene(body("a", "'gravity_scale':0,'angular_friction':0"))
                .tick(1)
                .get("a", Rigidbody.class);
        PropertyValues.write(body, "gravity_scale", Json.of(5));
        body.addForce(120, 0);
        body.applyImpulse(0, 4);
        body.addTorque(20);
        bench.tick(3);
        assertNear(1, 2, body.velocity(), 1e-5);
        assertEquals(Math.toDegrees(1), body.angularVelocity(), 1e-3);
        body.setGravityScale(1);
        bench.tick(60);
        assertNear(1, 11.8, body.velocity(), 1e-3);
        assertRefused("finite", () -> body.setVelocity(Double.NaN, 0));
    }

    @Test
    void aDynamicBodyLeadsItsTransformInLocalSpace() {
        bench.scene(
                        "{'name':'p','components':{'t':{'type':'Transform','x':10}}}",
                        posed("a", "'x':3", "'x':99").replace("'name'", "'parent_uid':1,'name'"))
                .tick(1);
        Transform transform = bench.get("a", Transform.class);
        assertEquals(-7, transform.x());
        transform.setPosition(0, 0);
        bench.tick(1);
        assertEquals(-7, transform.x());
        assertEquals(transform.y(), rb("a").properties().require("y").asDouble());
        rb("a").setPosition(11, 1);
        assertEquals(1, transform.x());
    }

    @Test
    void otherBodiesFollowTheirTransformIfTheyHaveOne() {
        bench.scene(posed("held", "'body_type':'kinematic','x':9", "'x':2"), body("free", "'body_type':'kinematic'"))
                .tick(1);
        rb("held").setVelocity(6, 0);
        rb("free").setVelocity(6, 0);
        bench.tick(10);
        assertEquals(2, bench.get("held", Transform.class).x());
        assertNear(2.1, 0, rb("held").position(), 1e-5);
        assertNear(1, 0, rb("free").position(), 1e-5);
    }

    @Test
    void anImplicitTransformTakesTheBodysPoseUntilAScriptMovesIt() {
        bench.file("actor_templates/T.template", body("a", "'body_type':'kinematic','x':4"))
                .scene("{'template':'T'}")
                .tick(1);
        Transform transform = bench.get("a", Transform.class);
        assertEquals(4, transform.x());
        rb("a").setVelocity(6, 0);
        rb("a").setRotation(30);
        bench.tick(10);
        assertEquals(5, transform.x(), 1e-5);
        assertEquals(30, transform.rotation(), 1e-4);
        rb("a").setVelocity(0, 0);
        transform.setPosition(-1, -1);
        bench.tick(2);
        assertNear(-1, -1, rb("a").position(), 0);
    }

    @Test
    void aDynamicBodyUnderAnotherIsCarried() {
        bench.scene(
                        posed("p", "'gravity_scale':0", "'x':0"),
                        posed("c", "'x':9", "'x':3").replace("'name'", "'parent_uid':1,'name'"))
                .tick(30);
        assertNear(3, 0, rb("c").position(), 0);
        assertEquals("dynamic", rb("c").properties().require("body_type").asString());
        rb("p").setEnabled(false);
        assertTrue(bench.tick(30).get("c", Rigidbody.class).position().y > 1);
    }

    @Test
    void enabledAndBodyTypeActLive() {
        bench.scene(body("a", "'enabled':false")).tick(5);
        assertNull(Physics.existing(bench.game));
        rb("a").setEnabled(true);
        float speed = bench.tick(30).get("a", Rigidbody.class).velocity().y;
        rb("a").setEnabled(false);
        bench.tick(30);
        rb("a").setEnabled(true);
        assertEquals(speed + 9.8 / 60, bench.tick(1).get("a", Rigidbody.class).velocity().y, 1e-4);
        PropertyValues.write(rb("a"), "body_type", Json.of("static"));
        assertEquals(0, bench.tick(1).get("a", Rigidbody.class).velocity().y);
    }

    @Test
    void bodiesStartBeforeScriptsAndOneThatAStartEnablesJoinsTheBatch() {
        bench.hooks.put("a.k start", spy -> {
            assertTrue(rb("b").started());
            rb("a").setEnabled(true);
        });
        assertTrue(bench.scene(body("a", "'enabled':false"), body("b", "'x':5"))
                .tick(1)
                .get("a", Rigidbody.class)
                .started());
    }

    @Test
    void bothSidesHearOfACollisionWithTheSameVectors() {
        bench.scene(FLOOR, body("a", "'collider_type':'circle','bounciness':0.9"))
                .tick(40);
        assertEquals(List.of("OnCollisionEnter floor", "OnCollisionExit floor"), heard(bench, "a"));
        Collision enter = (Collision) bench.get("a", Spy.class).messages.get(0);
        Collision mirror = (Collision) bench.get("floor", Spy.class).messages.get(0);
        assertNear(0, 2, enter.point, 0.02);
        assertNear(0, -1, enter.normal, 1e-5);
        assertTrue(enter.relativeVelocity.y > 4);
        assertEquals(
                List.of(enter.point, enter.normal, enter.relativeVelocity),
                List.of(mirror.point, mirror.normal, mirror.relativeVelocity));
        assertNear(-999, -999, ((Collision) bench.get("a", Spy.class).messages.get(1)).point, 0);
    }

    @Test
    void triggersMeetOnlyTriggersAndComeAfterCollisions() {
        bench.scene(
                        body("a", ""),
                        body("zone", "'body_type':'static','has_collider':false"),
                        body("wall", "'body_type':'static','has_trigger':false,'x':1"),
                        body("ghost", "'body_type':'static','has_trigger':false,'has_collider':false"))
                .tick(1);
        assertEquals(List.of("OnCollisionEnter wall", "OnTriggerEnter zone"), heard(bench, "a"));
        assertEquals(List.of("OnTriggerEnter a"), heard(bench, "zone"));
        Collision own = (Collision) bench.get("a", Spy.class).messages.get(1);
        assertNear(-999, -999, own.normal, 0);
        assertEquals(rb("a").velocity(), own.relativeVelocity);
        assertEquals(
                -own.relativeVelocity.y,
                ((Collision) bench.get("zone", Spy.class).messages.get(0)).relativeVelocity.y);
    }

    @Test
    void anExitCausedByDestructionFollowsTheNextStep() {
        bench.hooks.put("a.k OnCollisionEnter", spy -> bench.game.lifecycle.destroy(spy.entity));
        bench.scene(FLOOR, body("a", "'y':1.5")).tick(1);
        assertEquals(List.of("OnCollisionEnter a"), heard(bench, "floor"));
        assertEquals(List.of("OnCollisionEnter a", "OnCollisionExit a"), heard(bench.tick(1), "floor"));
    }

    @Test
    void nothingIsChangedWhileTheWorldIsBeingDrawn() {
        bench.scene(body("a", "'body_type':'kinematic'")).tick(1).game.world.setReadOnly(true);
        assertRefused("game.draw", () -> Physics.setGravity(bench.game, 0, 0));
        assertRefused("game.draw", () -> CharacterMover.move(bench.game, rb("a"), new Vec2(1, 0)));
    }

    @Test
    void dampingAndFrictionSlowItDown() {
        bench.scene(
                        FLOOR,
                        body("damped", "'y':-9,'gravity_scale':0,'linear_friction':1,'angular_friction':1"),
                        body("rough", "'x':-15,'y':1.49,'friction':1"),
                        body("smooth", "'x':5,'y':1.49,'friction':0"))
                .tick(1);
        List.of("damped", "rough", "smooth").forEach(name -> rb(name).setVelocity(3, 0));
        rb("damped").setAngularVelocity(300);
        bench.tick(60);
        assertEquals(3 / Math.E, rb("damped").velocity().x, 0.02);
        assertEquals(300 / Math.E, rb("damped").angularVelocity(), 2);
        assertEquals(0, rb("rough").velocity().x, 0.02);
        assertEquals(3, rb("smooth").velocity().x, 0.02);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyAPreciseBodyCannotSkipOverAThinMovingOne(boolean precise) {
        String thin = "'gravity_scale':0,'has_trigger':false,'width':0.1,'precise':";
        bench.scene(body("shot", thin + precise), body("sheet", thin + "false,'x':2.5"))
                .tick(1);
        rb("shot").setVelocity(100, 0);
        assertEquals(precise, heard(bench.tick(5), "sheet").contains("OnCollisionEnter shot"));
    }

    @Test
    void setRotationLeavesAWrittenTransformAlone() {
        bench.scene(posed("a", "'body_type':'static'", "'rotation':10")).tick(1);
        rb("a").setRotation(50);
        assertEquals(10, bench.get("a", Transform.class).rotation());
        assertEquals(10, bench.tick(1).get("a", Rigidbody.class).rotation(), 1e-4);
    }

    @Test
    void bothMasksMustAccept() {
        bench.scene(FLOOR, body("deaf", "'collision_mask':2"), body("high", "'x':3,'collision_layer':31"))
                .tick(90);
        assertTrue(rb("deaf").position().y > 5);
        assertEquals(1.5, rb("high").position().y, 0.03);
    }

    @Test
    void aCapsuleIsOneShapeAndFixedRotationKeepsItUpright() {
        bench.scene(
                        FLOOR,
                        body(
                                "tips",
                                "'collider_type':'capsule','height':3,'rotation':20,'bounciness':0,'has_trigger':false,'y':0.58"),
                        body(
                                "stands",
                                "'x':-9,'collider_type':'capsule','height':3,'rotation':20,'fixed_rotation':true"))
                .tick(240);
        assertEquals(90, rb("tips").rotation(), 2);
        List<String> heard = heard(bench, "tips");
        for (int i = 0; i < heard.size(); i++) {
            assertEquals(i % 2 == 0 ? "OnCollisionEnter floor" : "OnCollisionExit floor", heard.get(i));
        }
        assertEquals(1, heard.size() % 2);
        assertEquals(20, rb("stands").rotation(), 1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aOneWayBodyIsSolidOnlyFromAbove(String shape) {
        bench.scene(
                        body(
                                "ledge",
                                "'body_type':'static','one_way':true,'width':6,'height':0.2,'has_trigger':false,'bounciness':0"),
                        body(
                                "a",
                                "'y':2,'radius':0.3,'fixed_rotation':true,'bounciness':0,'collider_type':'" + shape
                                        + "'"))
                .tick(1);
        rb("a").setVelocity(0, -9);
        assertEquals(List.of(), heard(bench.tick(50), "a"));
        assertEquals(List.of("OnCollisionEnter ledge"), heard(bench.tick(120), "a"));
        assertEquals(shape.equals("circle") ? -0.4 : -0.6, rb("a").position().y, 0.03);
    }

    @Test
    void gravityChangesWakeSleepersAndPauseHoldsThem() {
        bench.scene(FLOOR, body("a", "'y':1.48,'bounciness':0")).tick(120);
        Physics.setGravity(bench.game, 0, -10);
        bench.game.setPaused(true);
        assertTrue(bench.tick(30).get("a", Rigidbody.class).position().y > 1.4);
        bench.game.setPaused(false);
        assertTrue(bench.tick(30).get("a", Rigidbody.class).position().y < 0.5);
        assertNear(
                0,
                -9.8,
                Physics.gravity(
                        new Bench().file("game.config", "{'y_axis':'up'}").start().game),
                1e-6);
    }
}
