package dev.moonbrew.engine.math;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A spatial hash over boxes of any mix of sizes. Each box is filed once, under its least corner, in cells fitted to the
 * typical box; the ones too large for those cells form a coarser grid of their own.
 */
final class BoxGrid {
    private static final int SAMPLES = 15;
    private static final int MAX_LEVELS = 8;
    private static final int TOO_FEW_TO_FILE = 8;

    private final int level;
    private final IntList filed = new IntList();
    private final IntList oversized = new IntList();
    private @Nullable BoxGrid coarser;
    private boolean usesCoarser;

    /** For each axis: cells to a unit, or 0 to leave it undivided, and the longest side of a filed box. */
    private final double[] density = new double[3];

    private final double[] longest = new double[3];
    private final double[] sides = new double[SAMPLES];
    private final double[] corners = new double[SAMPLES];
    private final int[] from = new int[3];
    private final int[] to = new int[3];

    /** Entries are grouped by bucket. Each has its box's id, and its cell's hash to tell it from other cells there. */
    private int[] bucketStarts = {};

    private int[] ids = {};
    private int[] hashes = {};
    private int[] unsortedHashes = {};
    private int mask;

    BoxGrid(int level) {
        this.level = level;
    }

    void build(float[] boxes, IntList members) {
        filed.size = 0;
        oversized.size = 0;
        boolean files = members.size > TOO_FEW_TO_FILE && level < MAX_LEVELS;
        for (int axis = 0; files && axis < 3; axis++) {
            fitAxis(boxes, members, axis);
        }
        for (int i = 0; i < members.size; i++) {
            int id = members.items[i];
            (files && fits(boxes, id * BoxIndex.SIZE) ? filed : oversized).add(id);
        }
        file(boxes);
        usesCoarser = files && oversized.size > TOO_FEW_TO_FILE;
        if (usesCoarser) {
            if (coarser == null) {
                coarser = new BoxGrid(level + 1);
            }
            coarser.build(boxes, oversized);
        }
    }

    /** Adds the ids of the boxes that strictly overlap the probe. */
    void query(float[] boxes, float[] probe, int at, IntList out) {
        double cells = 1;
        for (int axis = 0; axis < 3; axis++) {
            from[axis] = cell(probe[at + axis] - longest[axis], axis);
            to[axis] = cell(probe[at + 3 + axis], axis);
            cells *= to[axis] - from[axis] + 1;
        }
        if (cells > filed.size) {
            BoxIndex.scan(boxes, filed, probe, at, out);
        } else {
            for (int z = from[2]; z <= to[2]; z++) {
                for (int y = from[1]; y <= to[1]; y++) {
                    for (int x = from[0]; x <= to[0]; x++) {
                        queryCell(boxes, hash(x, y, z), probe, at, out);
                    }
                }
            }
        }
        if (usesCoarser && coarser != null) {
            coarser.query(boxes, probe, at, out);
        } else {
            BoxIndex.scan(boxes, oversized, probe, at, out);
        }
    }

    private void queryCell(float[] boxes, int hash, float[] probe, int at, IntList out) {
        int bucket = hash & mask;
        for (int entry = bucketStarts[bucket], end = bucketStarts[bucket + 1]; entry < end; entry++) {
            if (hashes[entry] == hash && BoxIndex.overlap(boxes, ids[entry] * BoxIndex.SIZE, probe, at)) {
                out.add(ids[entry]);
            }
        }
    }

    /** Sizes the cells from a sample, by medians, so that a huge floor or a stray far away does not skew them. */
    private void fitAxis(float[] boxes, IntList members, int axis) {
        for (int i = 0; i < SAMPLES; i++) {
            // Steps of the golden ratio do not fall in with the rows of a level that was laid out on a grid.
            int at = members.items[(int) (i * 0.6180339887 % 1 * members.size)] * BoxIndex.SIZE + axis;
            insert(sides, i, (double) boxes[at + 3] - boxes[at]);
            insert(corners, i, boxes[at]);
        }
        double spread = corners[SAMPLES - 2] - corners[1];
        double side = Math.max(2 * sides[SAMPLES / 2], spread / Math.sqrt(members.size));
        density[axis] = spread > side ? 1 / side : 0;
        longest[axis] = 0;
    }

    /** Adds a value to the first {@code count} of an array, which are in order. TeaVM's own sort allocates. */
    private static void insert(double[] sorted, int count, double value) {
        int at = count;
        for (; at > 0 && sorted[at - 1] > value; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = value;
    }

    private boolean fits(float[] boxes, int at) {
        for (int axis = 0; axis < 3; axis++) {
            if (!(((double) boxes[at + 3 + axis] - boxes[at + axis]) * density[axis] <= 1)) {
                return false;
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            double side = (double) boxes[at + 3 + axis] - boxes[at + axis];
            if (side > longest[axis]) {
                longest[axis] = side;
            }
        }
        return true;
    }

    private void file(float[] boxes) {
        int count = filed.size;
        int buckets = Integer.highestOneBit(count + 1) * 2;
        mask = buckets - 1;
        if (bucketStarts.length <= buckets) {
            bucketStarts = new int[buckets + 1];
            ids = new int[buckets];
            hashes = new int[buckets];
            unsortedHashes = new int[buckets];
        }
        Arrays.fill(bucketStarts, 0, buckets + 1, 0);
        for (int i = 0; i < count; i++) {
            int at = filed.items[i] * BoxIndex.SIZE;
            unsortedHashes[i] = hash(cell(boxes[at], 0), cell(boxes[at + 1], 1), cell(boxes[at + 2], 2));
            bucketStarts[unsortedHashes[i] & mask]++;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            bucketStarts[bucket] += bucketStarts[bucket - 1];
        }
        for (int i = 0; i < count; i++) {
            int entry = --bucketStarts[unsortedHashes[i] & mask];
            ids[entry] = filed.items[i];
            hashes[entry] = unsortedHashes[i];
        }
    }

    private int cell(double coordinate, int axis) {
        double cell = coordinate * density[axis];
        return cell > 1e8 ? 100_000_000 : cell > -1e8 ? (int) Math.floor(cell) : density[axis] == 0 ? 0 : -100_000_000;
    }

    /** Neighbours along x get neighbouring buckets, which keeps a query's reads close together. */
    private static int hash(int x, int y, int z) {
        return x + y * 0x9E3779B1 + z * 0x85EBCA77;
    }
}
