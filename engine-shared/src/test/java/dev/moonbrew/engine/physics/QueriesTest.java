package dev.moonbrew.engine.physics;

import static dev.moonbrew.engine.Bench.assertRefused;
import static dev.moonbrew.engine.physics.Bodies.FLOOR;
import static dev.moonbrew.engine.physics.Bodies.assertNear;
import static dev.moonbrew.engine.physics.Bodies.body;
import static dev.moonbrew.engine.physics.Bodies.posed;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.component.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesTest {
    private static final String STATIC = "'body_type':'static',";
    private static final Vec2 ORIGIN = new Vec2();
    private static final Vec2 RIGHT = new Vec2(5, 0);

    private final Bench bench = new Bench();

    private List<String> ray(Vec2 from, int mask, boolean triggers) {
        return Queries.raycast(bench.game, from, RIGHT, 20, mask, triggers).stream()
                .map(hit -> hit.entity.name + (hit.trigger ? "?" : ""))
                .toList();
    }

    private Vec2 move(float x, float y) {
        return CharacterMover.move(bench.game, bench.get("hero", Rigidbody.class), new Vec2(x, y));
    }

    @Test
    void withNoWorldRaysMissAndOverlapsRaise() {
        bench.start();
        assertEquals(List.of(), ray(ORIGIN, -1, true));
        assertNull(Queries.circleCast(bench.game, ORIGIN, 1, RIGHT, 1));
        assertRefused("no physics world", () -> Queries.overlapCircle(bench.game, ORIGIN, 1, true));
        Physics.setGravity(bench.game, 0, 0);
        assertEquals(List.of(), Queries.overlapCircle(bench.game, ORIGIN, 1, true));
    }

    @Test
    void aRayHitsEachShapeOnceNearestFirstAndSkipsThoseAroundItsStart() {
        bench.scene(
                        body(
                                "far",
                                STATIC
                                        + "'x':9,'collision_layer':3,'has_trigger':false,'collider_type':'capsule','height':3,'rotation':90"),
                        body("near", STATIC + "'x':3"),
                        body("own", STATIC + "'x':0"),
                        body("ghost", STATIC + "'x':5,'has_trigger':false,'has_collider':false"))
                .tick(1);
        assertEquals(List.of("near", "near?", "far"), ray(ORIGIN, -1, true));
        assertEquals(List.of("near", "far"), ray(ORIGIN, -1, false));
        assertEquals(List.of("far"), ray(ORIGIN, 4, true));
        assertEquals(List.of(), ray(new Vec2(7.7f, 0), -1, true));
        Queries.Hit hit = Queries.raycast(bench.game, ORIGIN, RIGHT, Double.POSITIVE_INFINITY, -1, true)
                .get(0);
        assertNear(2.5, 0, hit.point, 1e-3);
        assertNear(-1, 0, hit.normal, 0);
        assertEquals(List.of(), Queries.raycast(bench.game, ORIGIN, RIGHT, 2.4, -1, true));
        assertEquals(List.of(), Queries.raycast(bench.game, ORIGIN, ORIGIN, 9, -1, true));

        bench.get("near", Rigidbody.class).setEnabled(false);
        assertEquals(List.of("far"), ray(ORIGIN, -1, true));
    }

    @Test
    void aCircleCastStopsAtCollidersOnly() {
        bench.scene(body("zone", STATIC + "'x':2,'has_collider':false"), body("box", STATIC + "'x':5,'y':0.8"))
                .tick(1);
        Queries.Hit hit = Queries.circleCast(bench.game, ORIGIN, 0.5, RIGHT, 9);
        assertEquals("box", hit.entity.name);
        assertNear(4.5, 0.3, hit.point, 1e-3);
        assertNear(-0.8, -0.6, hit.normal, 1e-2);
        assertNull(Queries.circleCast(bench.game, ORIGIN, 0.29, RIGHT, 9));
        assertRefused("0 or more", () -> Queries.circleCast(bench.game, ORIGIN, 1, RIGHT, -1));
    }

    @Test
    void overlapsGiveDistinctActorsByUid() {
        bench.scene(
                        body("b", STATIC + "'x':1,'y':1").replace("'name'", "'uid':9,'name'"),
                        body("a", STATIC + "'has_collider':false"))
                .tick(1);
        assertEquals(
                List.of(bench.actor("a"), bench.actor("b")), Queries.overlapBox(bench.game, ORIGIN, 1.2, 1.2, true));
        assertEquals(List.of(bench.actor("b")), Queries.overlapBox(bench.game, ORIGIN, 1.2, 1.2, false));
        assertEquals(List.of(), Queries.overlapCircle(bench.game, ORIGIN, 0.6, false));
        assertRefused("above 0", () -> Queries.overlapBox(bench.game, ORIGIN, 0, 1, true));
    }

    @Test
    void aBoxCharacterSweepsXThenYAndStopsJustShort() {
        bench.scene(
                FLOOR,
                body("wall", STATIC + "'x':4,'height':9"),
                body("other", STATIC + "'x':2,'collision_mask':2"),
                posed("hero", "'body_type':'kinematic'", "'x':0"));
        assertRefused("has started", () -> move(1, 0));
        bench.tick(1);
        assertNear(2.995, 1.495, move(50, 50), 1e-3);
        assertEquals(2.995, bench.get("hero", Transform.class).x(), 1e-3);
        assertNear(0, 0, move(1, 1), 1e-3);
        assertNear(-1, 0, move(-1, 1), 1e-3);
        bench.get("hero", Rigidbody.class).setPosition(-5, 1.5);
        assertNear(1, 0, move(1, 1), 1e-5);
        assertRefused("kinematic", () -> CharacterMover.move(bench.game, bench.get("wall", Rigidbody.class), RIGHT));
    }

    @Test
    void aRoundCharacterSlidesAndJumpsThroughOneWayLedges() {
        bench.scene(
                        FLOOR,
                        body("ledge", STATIC + "'x':4,'y':-1,'height':0.2,'one_way':true"),
                        posed("hero", "'body_type':'kinematic','collider_type':'circle'", "'x':0"))
                .tick(1);
        assertNear(4, 1.495, move(4, 4), 1e-2);
        assertNear(0, -5, move(0, -5), 1e-3);
        assertNear(0, 1.9, move(0, 5), 1e-2);
        assertNear(0, 0, move(0, 5), 1e-2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'width':0.6,'height':0.8", "'collider_type':'capsule','radius':0.3,'height':0.8"})
    void aCharacterNeverEntersAWall(String shape) {
        Random random = new Random(4);
        List<String> actors =
                new ArrayList<>(List.of(posed("hero", "'body_type':'kinematic'," + shape, "'x':0.5,'y':0.5")));
        for (int i = 0; i < 120; i++) {
            actors.add(body(
                    "wall",
                    STATIC + "'x':" + (random.nextInt(10) * 2 - 9) + ",'y':"
                            + (random.nextInt(10) * 2 - 8.5 + 0.5 * (i % 2)) + ",'width':0.3,'rotation':"
                            + random.nextInt(3) * 45));
        }
        actors.removeIf(actor -> actor.contains("'x':1,"));
        bench.scene(actors.toArray(new String[0])).tick(1);
        double travelled = 0;
        for (int i = 0; i < 1500; i++) {
            Vec2 at = bench.get("hero", Rigidbody.class).position();
            travelled += move(random.nextFloat() * 4 - 2 - at.x / 9, random.nextFloat() * 4 - 2 - at.y / 9)
                    .length();
            assertEquals(
                    List.of(bench.actor("hero")),
                    Queries.overlapCircle(
                            bench.game, bench.get("hero", Rigidbody.class).position(), 0.29, false),
                    "move " + i);
        }
        assertTrue(travelled > 500);
    }

    @Test
    void aPathGoesAroundStaticCollidersWithoutCuttingCorners() {
        bench.scene(
                        body("wall", STATIC + "'x':2.5,'y':0.5,'height':3"),
                        body("crate", "'x':1.5,'y':-1.5,'gravity_scale':0"))
                .tick(1);
        Vec2 from = new Vec2(1.5f, -0.5f);
        Vec2 to = new Vec2(3.2f, -0.3f);
        assertEquals(
                List.of(new Vec2(1.5f, -1.5f), new Vec2(2.5f, -1.5f), new Vec2(3.5f, -1.5f), to),
                new PathFinder(bench.game, 1, 0, 999).path(from, to));
        assertEquals(List.of(), new PathFinder(bench.game, 1, 0, 9).path(from, new Vec2(1.1f, -0.1f)));
        assertEquals(
                List.of(new Vec2(0.5f, -0.5f), new Vec2(-0.5f, -0.5f)),
                new PathFinder(bench.game, 1, 0, 2).path(from, new Vec2(-50, -0.5f)));
        assertRefused("max_nodes", () -> new PathFinder(bench.game, 1, 0, 0));
    }

    @Test
    void aNarrowGapJoinsTwoRoomsOnlyForASmallWalker() {
        bench.scene(
                        body("n", STATIC + "'y':-4.5,'width':21"),
                        body("s", STATIC + "'y':5.5,'width':21"),
                        body("w", STATIC + "'x':-10.5,'height':11,'y':0.5"),
                        body("e", STATIC + "'x':10.5,'height':11,'y':0.5"),
                        body("top", STATIC + "'x':0.5,'y':-2,'height':4"),
                        body("bottom", STATIC + "'x':0.5,'y':3,'height':4"))
                .tick(1);
        List<Vec2> points = List.of(new Vec2(-9.5f, -3.5f), new Vec2(9.5f, 4.5f), new Vec2(-6, 3));
        assertArrayEquals(new int[] {1, 1, 1}, new PathFinder(bench.game, 1, 0.4, 9999).regions(points));
        assertArrayEquals(new int[] {1, 2, 1}, new PathFinder(bench.game, 1, 0.9, 9999).regions(points));
        assertTrue(new PathFinder(bench.game, 1, 0.4, 9999)
                .path(points.get(0), points.get(1))
                .contains(points.get(1)));
        assertFalse(new PathFinder(bench.game, 1, 0.9, 9999)
                .path(points.get(0), points.get(1))
                .contains(points.get(1)));
    }
}
