package dev.moonbrew.engine.mesh.rig;

import dev.moonbrew.engine.math.Affine;

/** The nodes of a model that move or hold what moves, and the bones that its vertices follow. */
public final class Skeleton {
    /** Floats for an animated node in a pose: its translation, its rotation as x, y, z and w, and its scale. */
    public static final int SLOT = 10;

    public static final int ROTATION = 3;
    public static final int SCALE = 7;

    /** The pose in which no clip plays. */
    public final float[] rest;

    private final int[] nodes;
    private final float[] fixed;
    private final int[] bones;
    private final float[] binds;
    private final float[] worlds;
    private final float[] local = new float[Affine.SIZE];

    /**
     * @param nodes two numbers each, parents first: its parent or -1, and where it starts in a pose or -1
     * @param fixed each node's matrix, which counts for those that are in no pose
     * @param bones the node of each bone
     * @param binds each bone's inverse bind matrix
     */
    public Skeleton(int[] nodes, float[] fixed, float[] rest, int[] bones, float[] binds) {
        this.nodes = nodes;
        this.fixed = fixed;
        this.rest = rest;
        this.bones = bones;
        this.binds = binds;
        worlds = new float[fixed.length];
    }

    public int boneCount() {
        return bones.length;
    }

    /** Writes each bone's {@link Affine} matrix, from {@code at} on. */
    public void place(float[] pose, float[] out, int at) {
        for (int node = 0; node < nodes.length / 2; node++) {
            int parent = nodes[node * 2];
            int slot = nodes[node * 2 + 1];
            if (slot >= 0) compose(pose, slot, local);
            float[] own = slot < 0 ? fixed : local;
            int from = slot < 0 ? node * Affine.SIZE : 0;
            if (parent < 0) System.arraycopy(own, from, worlds, node * Affine.SIZE, Affine.SIZE);
            else multiply(worlds, parent * Affine.SIZE, own, from, worlds, node * Affine.SIZE);
        }
        for (int bone = 0; bone < bones.length; bone++) {
            multiply(worlds, bones[bone] * Affine.SIZE, binds, bone * Affine.SIZE, out, at + bone * Affine.SIZE);
        }
    }

    /** The matrix of one node of a pose. Its rotation may have any length, so that keys can be mixed linearly. */
    public static void compose(float[] pose, int slot, float[] out) {
        double x = pose[slot + ROTATION];
        double y = pose[slot + ROTATION + 1];
        double z = pose[slot + ROTATION + 2];
        double w = pose[slot + ROTATION + 3];
        double squared = x * x + y * y + z * z + w * w;
        double two = squared > 0 ? 2 / squared : 0;
        double scaleX = pose[slot + SCALE];
        double scaleY = pose[slot + SCALE + 1];
        double scaleZ = pose[slot + SCALE + 2];
        out[0] = (float) ((1 - two * (y * y + z * z)) * scaleX);
        out[1] = (float) (two * (x * y - z * w) * scaleY);
        out[2] = (float) (two * (x * z + y * w) * scaleZ);
        out[3] = pose[slot];
        out[4] = (float) (two * (x * y + z * w) * scaleX);
        out[5] = (float) ((1 - two * (x * x + z * z)) * scaleY);
        out[6] = (float) (two * (y * z - x * w) * scaleZ);
        out[7] = pose[slot + 1];
        out[8] = (float) (two * (x * z - y * w) * scaleX);
        out[9] = (float) (two * (y * z + x * w) * scaleY);
        out[10] = (float) ((1 - two * (x * x + y * y)) * scaleZ);
        out[11] = pose[slot + 2];
    }

    /** As {@link Affine#prepend}, without its rounding of each step, which only traces need. */
    private static void multiply(float[] outer, int outerAt, float[] inner, int at, float[] out, int outAt) {
        for (int row = 0; row < Affine.SIZE; row += 4) {
            double x = outer[outerAt + row];
            double y = outer[outerAt + row + 1];
            double z = outer[outerAt + row + 2];
            out[outAt + row] = (float) (x * inner[at] + y * inner[at + 4] + z * inner[at + 8]);
            out[outAt + row + 1] = (float) (x * inner[at + 1] + y * inner[at + 5] + z * inner[at + 9]);
            out[outAt + row + 2] = (float) (x * inner[at + 2] + y * inner[at + 6] + z * inner[at + 10]);
            out[outAt + row + 3] =
                    (float) (x * inner[at + 3] + y * inner[at + 7] + z * inner[at + 11] + outer[outerAt + row + 3]);
        }
    }
}
