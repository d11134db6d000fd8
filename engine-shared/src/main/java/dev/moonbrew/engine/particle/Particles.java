package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.draw.Quads;
import java.util.ArrayDeque;

/**
 * One emitter's live particles, oldest first in a ring. They all live equally long, so they leave from the front, and
 * what a burst has in common is stored and worked out once.
 */
final class Particles {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int VELOCITY_X = 2;
    private static final int VELOCITY_Y = 3;
    private static final int ROTATION = 4;
    private static final int SPIN = 5;
    private static final int SCALE = 6;
    private static final int STRIDE = 7;

    /** Particles that were born together. */
    static final class Burst {
        final int count;
        final int[] color;
        final Region image;
        final int sortingOrder;

        /** Steps taken. */
        int age;

        Burst(int count, int[] color, Region image, int sortingOrder) {
            this.count = count;
            this.color = color;
            this.image = image;
            this.sortingOrder = sortingOrder;
        }
    }

    int duration;
    double gravityX;
    double gravityY;
    double drag;
    double angularDrag;
    double endScale;
    int[] endColor = {};
    boolean additive;

    private final ArrayDeque<Burst> bursts = new ArrayDeque<>();
    private float[] data = new float[16 * STRIDE];
    private int head;
    private int count;

    int count() {
        return count;
    }

    /** How many will be left after the next step's oldest have gone. */
    int survivors() {
        int alive = count;
        for (Burst burst : bursts) {
            if (burst.age < duration) {
                break;
            }
            alive -= burst.count;
        }
        return alive;
    }

    /** Follow it with that many calls of {@link #add}. */
    void begin(Burst burst) {
        bursts.add(burst);
        int needed = (count + burst.count) * STRIDE;
        if (needed > data.length) {
            float[] larger = new float[Math.max(needed, 2 * data.length)];
            int tail = Math.min(count * STRIDE, data.length - head);
            System.arraycopy(data, head, larger, 0, tail);
            System.arraycopy(data, 0, larger, tail, count * STRIDE - tail);
            data = larger;
            head = 0;
        }
    }

    void add(double x, double y, double velocityX, double velocityY, double rotation, double spin, double scale) {
        int at = (head + count++ * STRIDE) % data.length;
        data[at + X] = (float) x;
        data[at + Y] = (float) y;
        data[at + VELOCITY_X] = (float) velocityX;
        data[at + VELOCITY_Y] = (float) velocityY;
        data[at + ROTATION] = (float) rotation;
        data[at + SPIN] = (float) spin;
        data[at + SCALE] = (float) scale;
    }

    void step() {
        while (!bursts.isEmpty() && bursts.getFirst().age >= duration) {
            int gone = bursts.removeFirst().count;
            head = (head + gone * STRIDE) % data.length;
            count -= gone;
        }
        for (Burst burst : bursts) {
            burst.age++;
        }
        int end = head + count * STRIDE;
        move(head, Math.min(end, data.length));
        move(0, end - data.length);
    }

    boolean anyAt(int sortingOrder) {
        for (Burst burst : bursts) {
            if (burst.sortingOrder == sortingOrder) {
                return true;
            }
        }
        return false;
    }

    /** In slow motion, {@code ahead} is the share of its next step that each particle is shown to have made. */
    void emit(Quads quads, double ahead, int sortingOrder) {
        float[] values = data;
        int at = head;
        quads.reserve(quads.count + count);
        for (Burst burst : bursts) {
            if (burst.sortingOrder != sortingOrder) {
                at = (at + burst.count * STRIDE) % values.length;
                continue;
            }
            double life = (double) Math.max(0, burst.age - 1) / duration;
            int rgb = channel(burst, 0, life) << 16 | channel(burst, 1, life) << 8 | channel(burst, 2, life);
            int effects = Quads.effects(channel(burst, 3, life), 0, additive);
            double startShare = Double.isNaN(endScale) ? 1 : 1 - life;
            double endShare = Double.isNaN(endScale) ? 0 : endScale * life;
            for (int i = 0; i < burst.count; i++) {
                quads.add(
                        burst.image,
                        values[at + X] + ahead * values[at + VELOCITY_X],
                        values[at + Y] + ahead * values[at + VELOCITY_Y],
                        0,
                        values[at + ROTATION] + ahead * values[at + SPIN],
                        values[at + SCALE] * startShare + endShare,
                        rgb,
                        effects);
                at = at + STRIDE == values.length ? 0 : at + STRIDE;
            }
        }
    }

    private void move(int from, int to) {
        float[] values = data;
        for (int at = from; at < to; at += STRIDE) {
            float velocityX = (float) ((values[at + VELOCITY_X] + gravityX) * drag);
            float velocityY = (float) ((values[at + VELOCITY_Y] + gravityY) * drag);
            float spin = (float) (values[at + SPIN] * angularDrag);
            values[at + VELOCITY_X] = velocityX;
            values[at + VELOCITY_Y] = velocityY;
            values[at + SPIN] = spin;
            values[at + X] += velocityX;
            values[at + Y] += velocityY;
            values[at + ROTATION] += spin;
        }
    }

    private int channel(Burst burst, int index, double life) {
        int start = burst.color[index];
        int end = endColor[index];
        return end < 0 || end > 255 ? start : (int) (start + (end - start) * life);
    }
}
