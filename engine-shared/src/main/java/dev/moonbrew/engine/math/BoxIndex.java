package dev.moonbrew.engine.math;

/**
 * The broad phase: finds which of many axis-aligned boxes strictly overlap another. A few queries simply scan. The grid
 * is built only once scanning has cost about as much as building would, so a tick with one query never pays for it.
 */
public final class BoxIndex {
    /** Floats a box: its least corner, then its greatest. A box whose first float is NaN is absent. */
    public static final int SIZE = 6;

    private static final double SCANS_PER_BUILD = 24;

    /** Box {@code id} lies at {@code id * SIZE}. After changing one, call {@link #changed} or {@link #allChanged}. */
    public float[] boxes = {};

    private final BoxGrid grid = new BoxGrid(0);
    private final IntList unfiled = new IntList();
    private boolean built;
    private double scanned;
    private int limit;

    /** Whether the boxes at those offsets share some volume; touching is not enough. */
    public static boolean overlap(float[] a, int aAt, float[] b, int bAt) {
        return a[aAt] < b[bAt + 3]
                && a[aAt + 3] > b[bAt]
                && a[aAt + 1] < b[bAt + 4]
                && a[aAt + 4] > b[bAt + 1]
                && a[aAt + 2] < b[bAt + 5]
                && a[aAt + 5] > b[bAt + 2];
    }

    /** Makes room for that id; new boxes are absent. */
    public void reserve(int id) {
        if ((id + 1) * SIZE > boxes.length) {
            float[] larger = new float[(id + 1) * SIZE * 2];
            System.arraycopy(boxes, 0, larger, 0, boxes.length);
            boxes = larger;
        }
        for (; limit <= id; limit++) {
            boxes[limit * SIZE] = Float.NaN;
        }
    }

    public boolean has(int id) {
        return !Float.isNaN(boxes[id * SIZE]);
    }

    public void remove(int id) {
        boxes[id * SIZE] = Float.NaN;
    }

    public void changed(int id) {
        if (built) {
            unfiled.add(id);
            built = unfiled.size <= limit;
        }
    }

    public void allChanged() {
        built = false;
        scanned = 0;
    }

    /** Replaces the list with the ids that overlap the probe, in no order. An id may be there more than once. */
    public void query(float[] probe, int at, IntList out) {
        out.size = 0;
        scanned += built ? unfiled.size : limit;
        if (limit > 16 && scanned > SCANS_PER_BUILD * limit) {
            build();
        }
        if (built) {
            grid.query(boxes, probe, at, out);
            scan(boxes, unfiled, probe, at, out);
            return;
        }
        for (int id = 0; id < limit; id++) {
            if (overlap(boxes, id * SIZE, probe, at)) {
                out.add(id);
            }
        }
    }

    static void scan(float[] boxes, IntList ids, float[] probe, int at, IntList out) {
        for (int i = 0; i < ids.size; i++) {
            if (overlap(boxes, ids.items[i] * SIZE, probe, at)) {
                out.add(ids.items[i]);
            }
        }
    }

    private void build() {
        unfiled.size = 0;
        for (int id = 0; id < limit; id++) {
            if (has(id)) {
                unfiled.add(id);
            }
        }
        grid.build(boxes, unfiled);
        unfiled.size = 0;
        scanned = 0;
        built = true;
    }
}
