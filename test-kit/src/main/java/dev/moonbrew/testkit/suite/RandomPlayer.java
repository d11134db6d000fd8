package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fuzzer's player. It toggles a random button in about one tick of seventeen, as Veduta's does, from xoshiro256**. */
final class RandomPlayer {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** A button held from tick {@code from} until it is released at {@code to}. The mouse is pressed at x, y. */
    record Hold(String button, int from, int to, int x, int y) {}

    private final long[] state = new long[4];

    RandomPlayer(long seed) {
        for (int i = 0; i < state.length; i++) state[i] = mix(seed + (i + 1) * GOLDEN);
    }

    /** The seed of game number {@code index}, for both its run and its player. */
    static long seedOf(long seed, int index) {
        return mix(seed + (index + 1L) * GOLDEN);
    }

    List<Hold> play(List<String> buttons, int ticks, int width, int height) {
        List<Hold> holds = new ArrayList<>();
        Map<String, Integer> open = new HashMap<>();
        for (int tick = 1; tick <= ticks; tick++) {
            if ((next() >>> 40) * 0x1p-24 >= 0.06) continue;
            String button = buttons.get(below(buttons.size()));
            Integer at = open.remove(button);
            if (at == null) {
                boolean mouse = button.equals(Controls.MOUSE);
                open.put(button, holds.size());
                holds.add(
                        new Hold(button, tick, Integer.MAX_VALUE, mouse ? below(width) : 0, mouse ? below(height) : 0));
            } else {
                Hold held = holds.get(at);
                holds.set(at, new Hold(button, held.from, tick, held.x, held.y));
            }
        }
        return holds;
    }

    /** The events of those holds, up to that tick. */
    static InputScript script(List<Hold> holds, int ticks) {
        List<InputScript.Event> events = new ArrayList<>();
        for (Hold hold : holds) {
            Json at = hold.button.equals(Controls.MOUSE)
                    ? Json.array().add(Json.of(hold.x)).add(Json.of(hold.y))
                    : null;
            if (hold.from <= ticks) events.add(new InputScript.Event(hold.from, List.of(hold.button), List.of(), at));
            if (hold.to <= ticks) events.add(new InputScript.Event(hold.to, List.of(), List.of(hold.button), null));
        }
        events.sort(Comparator.comparingInt(InputScript.Event::tick));
        return new InputScript(events);
    }

    long next() {
        long result = Long.rotateLeft(state[1] * 5, 7) * 9;
        long shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = Long.rotateLeft(state[3], 45);
        return result;
    }

    /** Lemire's unbiased draw: the high half of a 128-bit product. */
    private int below(int bound) {
        long threshold = Long.remainderUnsigned(-(long) bound, bound);
        long draw = next();
        while (Long.compareUnsigned(draw * bound, threshold) < 0) draw = next();
        return (int) (Math.multiplyHigh(draw, bound) + (draw < 0 ? bound : 0));
    }

    private static long mix(long value) {
        long z = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }
}
