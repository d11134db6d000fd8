package dev.moonbrew.importers.model;

/** A box that grows to hold what it is given. */
final class Extent {
    private final float[] box = new float[6];
    private boolean any;

    /** Takes the three numbers from {@code at}. */
    void add(float[] points, int at) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = any ? Math.min(box[axis], points[at + axis]) : points[at + axis];
            box[axis + 3] = any ? Math.max(box[axis + 3], points[at + axis]) : points[at + axis];
        }
        any = true;
    }

    void addBox(float[] other) {
        add(other, 0);
        add(other, 3);
    }

    /** The least corner and the greatest; the origin if it holds nothing. */
    float[] corners() {
        return box.clone();
    }
}
