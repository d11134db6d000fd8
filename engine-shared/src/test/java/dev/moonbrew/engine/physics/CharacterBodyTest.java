package dev.moonbrew.engine.physics;

import static dev.moonbrew.engine.physics.Bodies.body;
import static dev.moonbrew.engine.physics.Bodies.posed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.component.Transform;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterBodyTest {
    private final Bench bench = new Bench();
    private CharacterBody hero;
    private Transform at;

    /** Half a unit wide and 0.8 high, at that place. */
    private void start(String shape, double x, double y, String... others) {
        String actor = "{'name':'hero','components':{'k':{'type':'Spy'},'t':{'type':'Transform','x':" + x + ",'y':" + y
                + "},'c':{'type':'CharacterBody','gravity':20,'width':0.5,'height':0.8,'shape':'" + shape + "'}}}";
        bench.scene(Stream.concat(Stream.of(actor), Stream.of(others)).toArray(String[]::new));
        hero = bench.get("hero", CharacterBody.class);
        at = bench.get("hero", Transform.class);
    }

    private TestGround ground(String... rows) {
        return new TestGround(bench.game, rows);
    }

    private void walk(double speed, int ticks, Runnable afterEach) {
        for (int i = 0; i < ticks; i++) {
            hero.walker.vx = speed;
            bench.tick(1);
            afterEach.run();
        }
    }

    private List<String> heard(String actor) {
        return bench.get(actor, Spy.class).messages.stream()
                .map(message ->
                        message.name.handler + (message instanceof Collision contact ? " " + contact.other.name : ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "capsule"})
    void itCrossesAHillAtFullSpeedWithoutLeavingTheFloorAndRestsOnItsSide(String shape) {
        start(shape, 0.5, 2);
        ground("              ", "   /#\\        ", "  /###\\  rR#  ", "##############");
        bench.tick(30);
        double[] last = {at.x(), at.y()};
        walk(3, 235, () -> {
            assertNotNull(hero.floorEntity(), "at " + at.x());
            assertEquals(0.05, Math.hypot(at.x() - last[0], at.y() - last[1]), 0.02, "at " + at.x());
            last[0] = at.x();
            last[1] = at.y();
        });
        assertTrue(at.x() > 9.5 && hero.floorNormal().x < -0.4, at.x() + " " + hero.floorNormal());
        walk(0, 100, () -> assertArrayEquals(last, new double[] {at.x(), at.y()}));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "capsule"})
    void itClimbsAStepButNoSteepSlopeAndPassesNoWallAtAnySpeed(String shape) {
        start(shape, 1.5, 1);
        ground("#       #", "#  _  |##", "#########");
        bench.tick(30);
        walk(2, 90, () -> {});
        assertEquals(List.of(1, 0.0), List.of(hero.walker.onWall, hero.walker.vx));
        assertEquals(2.76, at.x(), 0.02);
        hero.walker.stepHeight = 0.25;
        walk(2, 200, () -> {});
        assertEquals(1.6, at.y(), 0.01);
        assertTrue(at.x() > 6 && at.x() < 6.6, "" + at.x());
        walk(-90_000, 5, () -> {});
        assertEquals(1.25, at.x(), 0.001);
    }

    @Test
    void itJumpsUpThroughAOneWayFloorDropsBackAndBumpsItsHead() {
        start("box", 0.5, 3.5);
        ground("#", " ", " ", "-", "#");
        bench.tick(30);
        assertFalse(hero.dropThrough());
        hero.walker.vy = -7.5;
        bench.tick(60);
        assertEquals(2.6, at.y(), 0.001);
        hero.walker.vy = -200;
        bench.tick(1);
        assertTrue(hero.walker.onCeiling && hero.airTime > 0);
        assertEquals(1.4, at.y(), 0.001);
        bench.tick(60);
        assertTrue(hero.dropThrough());
        bench.tick(60);
        assertEquals(3.6, at.y(), 0.001);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0, false", "0.03, -0.1, true", "-0.02, 0.4, false"})
    void aMovingFloorCarriesItInAnyDirection(double dx, double dy, boolean oneWay) {
        start(
                "box",
                0,
                1.5,
                posed("lift", "'body_type':'kinematic','has_trigger':false,'one_way':" + oneWay, "'y':2.5"));
        bench.tick(30);
        Transform lift = bench.get("lift", Transform.class);
        for (int i = 0; i < 100; i++) {
            lift.setPosition(lift.x() + dx, lift.y() + dy);
            bench.tick(1);
        }
        assertArrayEquals(new double[] {100 * dx, 1.6 + 100 * dy}, new double[] {at.x(), at.y()}, 0.002);
        assertEquals(List.of("OnCollisionEnter lift"), heard("hero"));
        assertEquals(List.of("OnCollisionEnter hero"), heard("lift"));
    }

    @Test
    void itIsSquashedOnceAndCrouchesWithItsFeetInPlace() {
        start("box", 0.5, 1, posed("press", "'body_type':'kinematic','has_trigger':false", "'x':0.5,'y':0"));
        ground(" ", " ", "#");
        bench.tick(30);
        hero.height = 0.4;
        hero.reshaped = true;
        bench.tick(1);
        assertEquals(1.8, at.y(), 0.001);
        Transform press = bench.get("press", Transform.class);
        for (int i = 0; i < 60; i++) {
            press.setPosition(0.5, press.y() + 0.02);
            bench.tick(1);
        }
        assertEquals(List.of("OnCollisionEnter ground", "OnCollisionEnter press", "OnSquash"), heard("hero"));
    }

    @Test
    void itPushesACrateCrossesATriggerAtSpeedAndIsMetByARay() {
        start(
                "box",
                0.5,
                1.5,
                body("crate", "'x':2,'y':1.5,'has_trigger':false,'bounciness':0,'fixed_rotation':true"),
                body("coin", "'body_type':'static','has_collider':false,'x':-2,'y':1.5,'trigger_width':0.01"));
        ground("                    ", "                    ", "####################").x = -10;
        bench.tick(30);
        walk(2, 120, () -> {});
        assertEquals(5.2, bench.get("crate", Rigidbody.class).position().x, 0.3);
        walk(-600, 1, () -> {});
        walk(0, 2, () -> {});
        assertEquals(List.of("OnTriggerEnter hero", "OnTriggerExit hero"), heard("coin"));
        assertEquals(
                "hero",
                Queries.raycast(bench.game, new Vec2(-9, 1.6f), new Vec2(1, 0), 9, -1, false)
                        .get(0)
                        .entity
                        .name);
    }

    @Test
    void aRigidbodyRollsDownATilesShape() {
        start(
                "box",
                9,
                9,
                body(
                        "ball",
                        "'x':0.5,'y':-0.5,'collider_type':'circle','radius':0.2,'has_trigger':false,'bounciness':0"));
        ground("\\   #", "#####");
        bench.tick(90);
        Vec2 ball = bench.get("ball", Rigidbody.class).position();
        assertTrue(ball.x > 1.5 && Math.abs(ball.y - 0.8) < 0.03, ball.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "capsule"})
    void overRandomGroundItNeverEndsInsideASolidAndNeverMovesAtRest(String shape) {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            String[] rows = new String[8];
            for (int row = 0; row < rows.length; row++) {
                StringBuilder line = new StringBuilder("#");
                for (int column = 1; column < 15; column++) {
                    line.append(
                            row == 0 || row == 7
                                    ? '#'
                                    : row == 1 || random.nextInt(8) > row
                                            ? ' '
                                            : "#--/\\rR|_  ".charAt(random.nextInt(11)));
                }
                rows[row] = line + "#";
            }
            start(shape, 7.5, 1.5);
            TestGround ground = ground(rows);
            hero.walker.stepHeight = 0.25 * random.nextInt(2);
            for (int turn = 0; turn < 40; turn++) {
                String where = "seed " + seed + ", turn " + turn;
                double driftX = random.nextInt(4) == 0 ? random.nextDouble() * 0.06 - 0.03 : 0;
                double driftY = driftX == 0 ? 0 : random.nextDouble() * 0.06 - 0.03;
                if (random.nextInt(3) == 0) {
                    hero.walker.vy = -random.nextInt(random.nextInt(9) == 0 ? 500 : 12);
                }
                if (random.nextInt(5) == 0) {
                    hero.dropThrough();
                }
                walk((random.nextDouble() - 0.5) * (random.nextInt(9) == 0 ? 900 : 14), 1 + random.nextInt(25), () -> {
                    assertOutside(ground, shape.equals("box"), where);
                    ground.x += driftX;
                    ground.y += driftY;
                });
                walk(0, 2, () -> {});
                if (hero.floorEntity() != null) {
                    double[] rest = {at.x(), at.y()};
                    walk(0, 5, () -> assertArrayEquals(rest, new double[] {at.x(), at.y()}, where));
                }
            }
        }
    }

    /** Tries points just within its outline, and that it is still in the room. */
    private void assertOutside(TestGround ground, boolean box, String where) {
        assertTrue(Math.abs(at.x() - ground.x - 8) < 7 && Math.abs(at.y() - ground.y - 4) < 3, where);
        for (int i = 0; i < 24; i++) {
            double cos = Math.cos(i * Math.PI / 12);
            double sin = Math.sin(i * Math.PI / 12);
            double out = Math.max(Math.abs(cos), Math.abs(sin));
            double x = box ? 0.248 * cos / out : 0.248 * cos;
            double y = box ? 0.398 * sin / out : 0.248 * sin + 0.15 * Math.signum(sin);
            assertFalse(
                    ground.holds(at.x() + x, at.y() + y),
                    where + " at " + (at.x() - ground.x) + ", " + (at.y() - ground.y));
        }
    }
}
