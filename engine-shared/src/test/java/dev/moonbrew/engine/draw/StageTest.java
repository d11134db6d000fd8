package dev.moonbrew.engine.draw;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.sprite.SpriteRenderer;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The order of draws, and frames that fall between ticks. */
class StageTest {
    private final Bench bench = new Bench()
            .image("images/dot.png", 2, 2)
            .file("actor_templates/Dot.template", "{'components':{'s':{'type':'SpriteRenderer','sprite':'dot'}}}")
            .file("scenes/next.scene", "{}");
    private Stage stage;
    private Region dot;
    private Runnable duringTick = () -> {};

    @BeforeEach
    void start() {
        stage = Stage.of(bench.start().game);
        dot = Assets.of(bench.game).image("dot").whole();
        bench.game.on(Phase.UPDATE, () -> duringTick.run());
        stage.frame(0);
    }

    @Test
    void afterAnyChangesTheOrderIsThatOfAPlainSort() {
        Random random = new Random(4);
        int marks = 0;
        for (int round = 0; round < 150; round++) {
            for (int change = 0; change < 30; change++) {
                List<Entity> all = bench.game.world.entities();
                Entity entity = all.isEmpty() || random.nextInt(4) == 0 ? spawn() : all.get(random.nextInt(all.size()));
                SpriteRenderer sprite = Components.first(entity, SpriteRenderer.class);
                switch (sprite == null ? 0 : random.nextInt(8)) {
                    case 0 ->
                        bench.game.lifecycle.add(
                                Spawner.of(bench.game).create(entity, bench.game.types.builtIn("SpriteRenderer")));
                    case 1 -> bench.game.lifecycle.destroy(entity);
                    case 2 -> bench.game.lifecycle.remove(sprite);
                    case 3 -> sprite.setEnabled(random.nextInt(3) > 0);
                    case 4 ->
                        set(
                                sprite,
                                "sorting_order",
                                List.of(-70000, -1, 0, 1, Integer.MAX_VALUE).get(random.nextInt(5)));
                    case 5 -> set(sprite, "auto_sorting_order", round / 20 % 2 == 1);
                    case 6 -> bench.game.lifecycle.rename(sprite, "abc".charAt(random.nextInt(3)) + "" + marks++);
                    default -> Transform.of(entity).setPosition(0, random.nextInt(9) * 0.37 - 1.48);
                }
            }
            List<SpriteRenderer> expected = new ArrayList<>();
            for (Entity entity : bench.game.world.entities()) {
                for (Component component : Components.of(entity)) {
                    if (component instanceof SpriteRenderer sprite) {
                        sprite.setSprite("dot");
                        set(sprite, "pivot_x", ++marks);
                        expected.add(sprite);
                    }
                }
            }
            expected.removeIf(sprite -> !sprite.enabled());
            expected.sort(Comparator.<SpriteRenderer>comparingDouble(sprite -> number(sprite, "sorting_order"))
                    .thenComparingDouble(sprite ->
                            sprite.properties().require("auto_sorting_order").asBoolean()
                                    ? Transform.of(sprite.entity).y() + 0.0
                                    : 0));
            bench.tick(round % 3);
            assertEquals(
                    expected.stream().map(sprite -> number(sprite, "pivot_x")).toList(), looks(stage.frame(), 2));
        }
    }

    @Test
    void tilesFollowTheSpritesOfTheirOrderAndParticlesFollowAll() {
        Entity lower = spawn();
        set(Components.first(lower, SpriteRenderer.class), "auto_sorting_order", true);
        Transform.of(lower).setPosition(0, 1);
        spawn();
        stage.add(new QuadSource() {
            @Override
            public int sortingOrder() {
                return 0;
            }

            @Override
            public void emit(Quads quads) {
                quads.add(dot, 0, 0, 0, 0, 1, 0, 0);
            }
        });
        TileLayer tiles = new TileLayer(new int[1], 1, 1, 1, dot.image, 1, 1, 0);
        stage.add(tiles);
        stage.draws.add(dot, 0, 1);
        assertEquals(
                List.of(
                        new Frame.Pass(null, true, 0, 1),
                        new Frame.Pass(tiles, false, 0, 0),
                        new Frame.Pass(null, true, 1, 1),
                        new Frame.Pass(null, false, 3, 1),
                        new Frame.Pass(null, true, 2, 1)),
                stage.frame().passes);
    }

    @Test
    void aSteadyFrameSortsNothingAndChangesNoLook() {
        Transform transform = Transform.of(spawn());
        int revision = stage.frame(0).sortedRevision;
        stage.frame(0).quads.changedBlocks[0] = false;
        tick(() -> transform.setPosition(1, 1));
        assertEquals(revision, stage.frame(0.5).sortedRevision);
        assertFalse(stage.frame(0.5).quads.changedBlocks[0]);
    }

    @Test
    void spritesAndTheCameraBlendButTheWorldDoesNot() {
        Entity entity = spawn();
        Transform transform = Transform.of(entity);
        transform.setRotation(350);
        tick(() -> {
            transform.setPosition(2, 1);
            transform.setRotation(30);
            set(Components.first(entity, SpriteRenderer.class), "scale_x", 3);
            stage.camera.setPosition(1, 0);
            stage.camera.setZoom(2);
        });
        assertPose(stage.frame(0.25), 0.5, 0.25, 0, 1.5);
        Frame frame = stage.frame(0.5);
        assertPose(frame, 1, 0.5, 10, 2);
        assertEquals(List.of(0.5, 2.0), List.of(frame.view.viewpoint.x(), transform.x()));
        assertEquals(3.6 / 1.5, frame.view.height, 1e-9);
        tick(() -> transform.setRotation(-10));
        assertPose(stage.frame(0.5), 2, 1, 10, 3);
    }

    @Test
    void jumpsFlipsSharpTurnsAndNewSpritesShowTheLatestTick() {
        Entity entity = spawn();
        Transform transform = Transform.of(entity);
        tick(() -> transform.setPosition(7, 1));
        assertPose(stage.frame(0.5), 7, 1, 0, 1);
        tick(() -> {
            transform.setPosition(8, 1);
            transform.setRotation(20);
            set(Components.first(entity, SpriteRenderer.class), "scale_x", -1);
        });
        assertPose(stage.frame(0.5), 7.5, 1, 20, -1);
        tick(() -> transform.setRotation(120));
        assertPose(stage.frame(0.5), 8, 1, 120, -1);
        tick(() -> {
            bench.game.lifecycle.destroy(entity);
            stage.frame(0.5);
            Transform.of(spawn()).setPosition(6, 0);
        });
        assertPose(stage.frame(0.5), 6, 0, 0, 1);
    }

    @Test
    void theHistoryIsTheLastFrameUnlessATickWentUndrawnOrASpriteTookItsSlot() {
        Entity first = spawn();
        Transform transform = Transform.of(spawn());
        tick(() -> bench.game.lifecycle.destroy(first));
        PoseHistory before = stage.frame(0.5).quads.before;
        int drawn = before.latestVersion;
        bench.tick(1);
        assertEquals(drawn, stage.frame(0.5).quads.before.version);

        drawn = before.latestVersion;
        bench.tick(1);
        transform.setPosition(1, 0);
        bench.tick(1);
        transform.setPosition(2, 0);
        assertPose(stage.frame(0.5), 1.5, 0, 0, 1);
        assertNotEquals(drawn, before.version);

        drawn = before.latestVersion;
        bench.tick(1);
        spawn();
        assertNotEquals(drawn, stage.frame(0.5).quads.before.version);
    }

    @Test
    void aScriptDrawInThePlaceOfTheLastSpriteHasNoHistory() {
        Entity entity = spawn();
        tick(() -> {});
        tick(() -> bench.game.lifecycle.destroy(entity));
        bench.game.lifecycle.finishDestruction();
        draw(ScriptDraws.NO_KEY, 1);
        assertPose(stage.frame(0.5), 1, 0, 0, 1);
    }

    @Test
    void aSceneLoadAndTheSettingDiscardHistory() {
        Entity kept = spawn();
        kept.keep();
        Scenes.of(bench.game).queue("next");
        tick(() -> Transform.of(kept).setPosition(1, 0));
        assertPose(stage.frame(0.5), 1, 0, 0, 1);

        bench.file("game.config", "{'frame_interpolation':false}");
        start();
        Transform transform = Transform.of(spawn());
        tick(() -> transform.setPosition(1, 0));
        assertPose(stage.frame(0.5), 1, 0, 0, 1);
    }

    @Test
    void scriptDrawsPairByKeyThenByCallOrder() {
        double named = ScriptDraws.keyOf("named");
        tick(() -> draw(named, 0, 7, 1, 7, 2, ScriptDraws.NO_KEY, 3));
        tick(() -> draw(7, 2, ScriptDraws.NO_KEY, 4, 7, 4, 7, 5, named, 1, 8, 2));
        Frame frame = stage.frame(0.5);
        double[] xs = new double[frame.sortedCount];
        Arrays.setAll(xs, i -> frame.quads.poses[frame.sorted[i] * Quads.POSE]);
        assertArrayEquals(new double[] {1.5, 4, 3, 5, 0.5, 2}, xs);
    }

    @Test
    void aLetterboxKeepsTheAspectAndMayKeepWholePixels() {
        assertEquals(new Letterbox(0, 109, 1000, 563), Letterbox.fit(640, 360, 1000, 781, false));
        assertEquals(new Letterbox(20, 120, 960, 540), Letterbox.fit(320, 180, 1000, 780, true));
        assertEquals(new Letterbox(0, 5, 160, 90), Letterbox.fit(320, 180, 160, 100, true));
    }

    private void draw(double... keysAndXs) {
        for (int i = 0; i < keysAndXs.length; i += 2) {
            int draw = stage.draws.add(dot, 0, 0);
            stage.draws.place(draw, keysAndXs[i + 1], 0, 0);
            stage.draws.stretch(draw, 1, 1, 0, 0);
            stage.draws.setKey(draw, keysAndXs[i]);
        }
    }

    private void tick(Runnable action) {
        duringTick = action;
        bench.tick(1);
    }

    private Entity spawn() {
        return Spawner.of(bench.game).instantiate("Dot");
    }

    private static void set(Component component, String name, Object value) {
        PropertyValues.write(component, name, Bench.json(value.toString()));
    }

    private static double number(Component component, String name) {
        return component.properties().require(name).asDouble();
    }

    private static List<Double> looks(Frame frame, int field) {
        List<Double> values = new ArrayList<>();
        for (int i = 0; i < frame.sortedCount; i++) {
            values.add((double) frame.quads.looks[frame.sorted[i] * Quads.LOOK + field]);
        }
        return values;
    }

    private static void assertPose(Frame frame, double x, double y, double degrees, double scaleX) {
        // The GPU does this, by the same rules.
        PoseHistory before = frame.quads.before;
        int quad = frame.sorted[0];
        int at = quad * Quads.POSE;
        Quads shown = new Quads();
        shown.addAll(frame.quads);
        shown.setScale(quad, 1, 1);
        if (quad < before.count && before.back > 0)
            Blend.quad(shown, quad, before.poses, at, 1, 1, 1 - before.back, frame.view);
        float[] poses = shown.poses;
        assertArrayEquals(
                new double[] {x, y, degrees, scaleX},
                new double[] {
                    poses[at], poses[at + 1], poses[at + 3], looks(frame, 0).get(0)
                },
                1e-5);
    }
}
