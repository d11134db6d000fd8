package dev.moonbrew.engine.physics;

import static dev.moonbrew.engine.physics.Bodies.assertNear;
import static dev.moonbrew.engine.physics.Bodies.body;
import static dev.moonbrew.engine.physics.Bodies.heard;
import static dev.moonbrew.engine.physics.Bodies.posed;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Transform;
import java.util.Collections;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingFloorsTest {
    private static final String PLAIN = "'bounciness':0,'has_trigger':false";

    private final Bench bench = new Bench();

    private Rigidbody rb(String name) {
        return bench.get(name, Rigidbody.class);
    }

    /** Its top is at y = 2. */
    private static String floor(String type) {
        return posed("floor", PLAIN + ",'body_type':'" + type + "','width':6", "'y':2.5");
    }

    private void moveFloor(int ticks, double dx, double dy, Runnable each) {
        Transform floor = bench.get("floor", Transform.class);
        for (int i = 0; i < ticks; i++) {
            floor.setPosition(floor.x() + dx, floor.y() + dy);
            each.run();
            bench.tick(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"kinematic, 0.05, 0", "kinematic, 0.05, -0.03", "kinematic, -0.05, 0.2", "static, 0.05, 0"})
    void aStackIsCarriedByAFloorThatIsMovedByItsTransform(String type, double dx, double dy) {
        bench.scene(floor(type), body("crate", PLAIN + ",'y':1.49"), body("top", PLAIN + ",'y':0.47"))
                .tick(90);
        moveFloor(100, dx, dy, () -> {});
        assertNear(100 * dx, 1.49 + 100 * dy, rb("crate").position(), 0.05);
        assertNear(100 * dx, 0.47 + 100 * dy, rb("top").position(), 0.05);
    }

    @Test
    void aFloorThatJumpsAwayLeavesItsLoadAndWhatIsWeightlessIsNotCarried() {
        bench.scene(
                        floor("kinematic"),
                        body("crate", PLAIN + ",'y':1.49"),
                        body("puck", PLAIN + ",'x':2,'y':1.49,'gravity_scale':0"))
                .tick(30);
        moveFloor(10, 0.05, 0, () -> {});
        moveFloor(1, 30, 0, () -> {});
        assertEquals(0.5, rb("crate").position().x, 0.02);
        assertEquals(2, rb("puck").position().x, 0.02);
    }

    @ParameterizedTest
    @CsvSource({"box, 0.02", "circle, 0.02", "box, 0.2"})
    void aCharacterRidesARisingFloor(String shape, double rise) {
        bench.scene(
                        floor("kinematic"),
                        body("hero", PLAIN + ",'body_type':'kinematic','y':1,'collider_type':'" + shape + "'"))
                .tick(1);
        moveFloor(100, 0, -rise, () -> CharacterMover.move(bench.game, rb("hero"), new Vec2(0.01f, 0.07f)));
        assertNear(1, 1.5 - 100 * rise, rb("hero").position(), 2 * rise + 0.01);
    }

    @ParameterizedTest
    @CsvSource({"box", "circle"})
    void aFastTriggerIsNoticedOnceWhereverItsStepsFall(String shape) {
        for (int offset = 0; offset < 20; offset++) {
            bench.scene(
                            body(
                                    "gate",
                                    "'body_type':'static','has_collider':false,'x':5,'trigger_width':0.02,'trigger_height':4"),
                            body(
                                    "shot",
                                    "'has_collider':false,'gravity_scale':0,'trigger_type':'" + shape
                                            + "','trigger_radius':0.05,'trigger_width':0.1,'trigger_height':0.1,'x':"
                                            + offset / 30.0))
                    .tick(1);
            rb("shot").setVelocity(40, 0);
            assertEquals(
                    List.of("OnTriggerEnter shot", "OnTriggerExit shot"),
                    heard(bench.tick(15), "gate"),
                    "from " + offset);
        }
    }

    @Test
    void aCrowdAtOnePointSpendsTheTickLimitUnderItsName() {
        bench.scene(Collections.nCopies(300, body("a", "")).toArray(new String[0]));
        bench.game.limit.check = cause -> {
            throw new GameError(cause.get());
        };
        Bench.assertRefused("contacts among 300 bodies", () -> bench.tick(1));
    }
}
