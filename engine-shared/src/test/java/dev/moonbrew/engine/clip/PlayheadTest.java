package dev.moonbrew.engine.clip;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class PlayheadTest {
    private static Clip<String> clip(double rate, boolean loops, int... steps) {
        List<Clip.Frame<String>> frames = new ArrayList<>();
        for (int i = 0; i < steps.length; i++) {
            frames.add(new Clip.Frame<>("abc".substring(i, i + 1), steps[i], ""));
        }
        return new Clip<>("walk", frames, rate, loops, "");
    }

    /** The picture after each tick, in capitals where the tick used a frame up. */
    private static String play(Playhead<String> playhead, int ticks) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < ticks; i++) {
            boolean moved = playhead.advance();
            seen.append(
                    moved
                            ? playhead.frame().picture().toUpperCase(Locale.ROOT)
                            : playhead.frame().picture());
        }
        return seen.toString();
    }

    @Test
    void framesLastTheirTicksAndLoop() {
        assertEquals("aBCccAaBCc", play(new Playhead<>(clip(Clip.EVERY_TICK, true, 2, 1, 3), 60), 10));
    }

    @Test
    void aLoopOfOneFrameBeginsItAgain() {
        assertEquals("aAaA", play(new Playhead<>(clip(Clip.EVERY_TICK, true, 2), 60), 4));
    }

    @Test
    void aRateThatDoesNotDivideTheTickRateDoesNotDrift() {
        Playhead<String> playhead = new Playhead<>(clip(8, true, 1, 1, 1), 20);
        assertEquals("aaBbCccAaB", play(playhead, 10));
        play(playhead, 15 * 1000 - 10);
        assertEquals("aaBbCccAaB", play(playhead, 10));
    }

    @Test
    void aClipThatDoesNotLoopEndsOnItsLastFrame() {
        Playhead<String> playhead = new Playhead<>(clip(Clip.EVERY_TICK, false, 1, 2), 60);
        assertEquals("Bb", play(playhead, 2));
        assertFalse(playhead.isOver());
        assertEquals("B", play(playhead, 1));
        assertTrue(playhead.isOver());
        assertEquals(2, playhead.ticksInFrame());
    }

    @Test
    void anotherClipGoesOnAtTheSameTime() {
        Playhead<String> playhead = new Playhead<>(clip(Clip.EVERY_TICK, true, 9), 60);
        play(playhead, 2);
        playhead.setClip(clip(Clip.EVERY_TICK, true, 1, 1, 1));
        assertEquals("c", playhead.frame().picture());
    }
}
