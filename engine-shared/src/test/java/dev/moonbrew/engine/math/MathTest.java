package dev.moonbrew.engine.math;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class MathTest {
    private final Random random = new Random(9);

    @Test
    void eulerAnglesComeBackFromTheirQuaternion() {
        assertArrayEquals(new float[] {-0f, 0, 0}, Rotations.toEuler(Rotations.fromEuler(0, 0, 0)));
        assertArrayEquals(new float[] {90, 20, 0}, Rotations.toEuler(Rotations.fromEuler(90, 30, 10)), 0.05f);
        for (int i = 0; i < 1000; i++) {
            float[] angles = {random.nextFloat(-85, 85), random.nextFloat(-179, 179), random.nextFloat(-179, 179)};
            assertArrayEquals(angles, Rotations.toEuler(Rotations.fromEuler(angles[0], angles[1], angles[2])), 1e-3f);
        }
    }

    @Test
    void theBroadPhaseFindsWhatBruteForceDoes() {
        for (int round = 0; round < 40; round++) {
            BoxIndex index = new BoxIndex();
            int count = 1 + random.nextInt(600);
            int flatAxis = round % 4;
            index.reserve(count);
            for (int id = 0; id < count; id++) {
                randomBox(index.boxes, id * 6, flatAxis);
            }
            IntList found = new IntList();
            float[] probe = new float[6];
            for (int query = 0; query < 300; query++) {
                int id = random.nextInt(count);
                if (query % 7 == 0) {
                    randomBox(index.boxes, id * 6, flatAxis);
                    index.changed(id);
                } else if (query % 31 == 0) {
                    index.remove(id);
                }
                randomBox(probe, 0, flatAxis);
                Set<Integer> expected = new TreeSet<>();
                for (int each = 0; each < count; each++) {
                    boolean overlaps = true;
                    for (int axis = 0; axis < 3; axis++) {
                        overlaps &= index.boxes[each * 6 + axis] < probe[3 + axis]
                                && index.boxes[each * 6 + 3 + axis] > probe[axis];
                    }
                    if (overlaps) {
                        expected.add(each);
                    }
                }
                index.query(probe, 0, found);
                Set<Integer> actual = new TreeSet<>();
                for (int i = 0; i < found.size; i++) {
                    actual.add(found.items[i]);
                }
                assertEquals(expected, actual);
            }
        }
    }

    /** On a grid, so that many only touch; a few are points, huge, endless or far away. */
    private void randomBox(float[] out, int at, int flatAxis) {
        for (int axis = 0; axis < 3; axis++) {
            int oddity = random.nextInt(60);
            float side =
                    oddity == 0 ? Float.POSITIVE_INFINITY : oddity < 5 ? random.nextInt(400) : random.nextInt(5) / 2f;
            out[at + axis] = axis == flatAxis ? 0 : oddity == 5 ? -1e20f : random.nextInt(40) / 2f - 10;
            out[at + 3 + axis] = axis == flatAxis ? 0.02f : out[at + axis] + side;
        }
    }
}
