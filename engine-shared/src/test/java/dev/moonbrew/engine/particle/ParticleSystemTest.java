package dev.moonbrew.engine.particle;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParticleSystemTest {
    private static final String STILL = "'emit_radius_max':0,";

    private final Bench bench = new Bench();

    private ParticleSystem emitter(String fields) {
        return bench.scene("{'name':'a','components':{'p':{'type':'ParticleSystem'," + fields
                        + "},'t':{'type':'Transform','x':50}}}")
                .get("a", ParticleSystem.class);
    }

    private Quads drawn() {
        return Stage.of(bench.game).frame().quads;
    }

    private List<Integer> counts(int ticks) {
        List<Integer> counts = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            bench.tick(1);
            counts.add(drawn().count);
        }
        return counts;
    }

    @Test
    void defaults() {
        assertEquals(Bench.json("""
                {'enabled':true,'x':0,'y':0,'frames_between_bursts':1,'burst_quantity':1,'duration_frames':300,'emit_angle_min':0,
                 'emit_angle_max':360,'emit_radius_min':0,'emit_radius_max':0.5,'start_speed_min':0,'start_speed_max':0,
                 'start_scale_min':1,'start_scale_max':1,'rotation_min':0,'rotation_max':0,'rotation_speed_min':0,'rotation_speed_max':0,
                 'gravity_scale_x':0,'gravity_scale_y':0,'drag_factor':1,'angular_drag_factor':1,'end_scale':null,'start_color_r':255,
                 'start_color_g':255,'start_color_b':255,'start_color_a':255,'end_color_r':-1,'end_color_g':-1,'end_color_b':-1,
                 'end_color_a':-1,'image':'','sorting_order':9999,'blend':'alpha'}"""), emitter("'x':0").properties());
    }

    @Test
    void burstsKeepTheirBeatEvenWhileStopped() {
        ParticleSystem emitter = emitter("'frames_between_bursts':3,'burst_quantity':2,'duration_frames':2");
        assertEquals(List.of(2, 2, 0, 2, 2), counts(5));
        emitter.setPlaying(false);
        assertEquals(List.of(0, 0, 0), counts(3));
        emitter.setPlaying(true);
        assertEquals(List.of(0, 2), counts(2));
        emitter.setPlaying(false);
        emitter.burst();
        assertEquals(List.of(4, 2, 0), counts(3));
    }

    @Test
    void aStepAddsGravityThenDragsThenMovesAndBlendsByAge() {
        emitter(
                "'x':1,'frames_between_bursts':99,'duration_frames':4,'emit_angle_min':90,'emit_angle_max':90,'emit_radius_min':2,'emit_radius_max':2,'start_speed_min':8,'start_speed_max':8,'gravity_scale_x':4,'drag_factor':0.5,'rotation_min':10,'rotation_max':10,'rotation_speed_min':8,'rotation_speed_max':8,'angular_drag_factor':0.5,'end_scale':5,'start_color_r':300,'end_color_r':0,'start_color_g':7,'end_color_g':256,'end_color_a':55,'blend':'add'");
        bench.tick(2);
        Quads quads = drawn();
        assertArrayEquals(new float[] {6, 8, 0, 16}, Arrays.copyOf(quads.poses, 4), 1e-5f);
        assertArrayEquals(
                new float[] {2, 2, 0.5f, 0.5f, 191 << 16 | 7 << 8 | 255, Quads.effects(205, 0, true)},
                Arrays.copyOf(quads.looks, 6));
        assertEquals(
                8,
                Stage.of(bench.game)
                        .frame()
                        .assets
                        .region(quads.regions[0])
                        .image
                        .width());
    }

    @Test
    void liveFieldsReachNewParticlesAndTheRestAreFrozen() {
        ParticleSystem emitter = emitter(STILL + "'x':1");
        bench.tick(1);
        PropertyValues.write(emitter, "x", Json.of(2));
        PropertyValues.write(emitter, "sorting_order", Json.of(-5));
        PropertyValues.write(emitter, "gravity_scale_x", Json.of(9));
        PropertyValues.write(emitter, "emit_radius_min", Json.of(9));
        bench.tick(1);
        assertEquals(List.of(2f, 1f), List.of(drawn().poses[0], drawn().poses[4]));
    }

    @Test
    void eachRangeHasItsOwnFixedStream() {
        emitter("'burst_quantity':200,'emit_radius_min':1,'emit_radius_max':2");
        bench.tick(1);
        float[] first = Arrays.copyOf(drawn().poses, 800);
        emitter("'burst_quantity':200,'emit_radius_min':1,'emit_radius_max':2,'start_scale_max':3");
        bench.tick(1);
        assertArrayEquals(first, Arrays.copyOf(drawn().poses, 800));
        int[] quadrants = new int[4];
        for (int i = 0; i < 800; i += 4) {
            assertEquals(1.5, Math.hypot(first[i], first[i + 1]), 0.5001);
            quadrants[(first[i] < 0 ? 1 : 0) + (first[i + 1] < 0 ? 2 : 0)]++;
        }
        assertTrue(Arrays.stream(quadrants).allMatch(count -> count > 30));
    }

    @Test
    void disablingFreezesAndHidesAndDestructionDeletes() {
        ParticleSystem emitter = emitter("'duration_frames':3,'frames_between_bursts':99");
        bench.tick(1);
        emitter.setEnabled(false);
        assertEquals(List.of(0, 0, 0, 0), counts(4));
        emitter.setEnabled(true);
        assertEquals(List.of(1), counts(1));
        bench.game.lifecycle.destroy(emitter.entity);
        assertEquals(0, drawn().count);
    }

    @Test
    void theRingKeepsEveryParticleAsItGrows() {
        ParticleSystem emitter = emitter(STILL + "'duration_frames':5,'gravity_scale_x':1");
        for (int quantity = 1; quantity < 40; quantity++) {
            PropertyValues.write(emitter, "burst_quantity", Json.of(quantity));
            bench.tick(1);
        }
        Quads quads = drawn();
        assertEquals(35 + 36 + 37 + 38 + 39, quads.count);
        assertEquals(List.of(15f, 10f, 1f), List.of(quads.poses[34 * 4], quads.poses[35 * 4], quads.poses[184 * 4]));
    }

    @Test
    void badNumbersAreRefused() {
        ParticleSystem emitter = emitter("'start_speed_min':2");
        assertRefused("whole number", () -> PropertyValues.write(emitter, "burst_quantity", Json.of(1.5)));
        assertRefused("1 to 1000000", () -> PropertyValues.write(emitter, "duration_frames", Json.of(0)));
        assertRefused("0 or more", () -> PropertyValues.write(emitter, "emit_radius_min", Json.of(-1)));
        assertRefused("finite", () -> PropertyValues.write(emitter, "x", Json.of(Double.NaN)));
        assertRefused("start_speed_min is above", emitter::burst);
        assertTrue(bench.tick(1).logText().contains("start_speed_min is above"));
        assertRefused("1,000,000", emitter("'burst_quantity':4000")::burst);

        ParticleSystem crowded = emitter("'burst_quantity':600000,'frames_between_bursts':300");
        crowded.burst();
        assertRefused("1,000,000", crowded::burst);
        assertEquals(600_000, bench.tick(1).get("a", ParticleSystem.class).liveCount());
    }
}
