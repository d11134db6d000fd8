package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.math.Affine;
import java.util.ArrayList;
import java.util.List;

/** Placed meshes in drawing order. Neighbours that share a mesh and a surface form one batch. */
public final class MeshList {
    /** Floats an instance: the three rows of its 3x4 matrix, its frame of the sheet, its first bone, and two unused. */
    public static final int STRIDE = 16;

    public float[] instances = {};
    public int count;
    /** The z of the middle of each instance. */
    float[] middles = {};
    /** The {@link Affine} matrices of the bones of all that is posed. */
    public float[] bones = {};

    public int boneCount;
    public final List<Batch> batches = new ArrayList<>();
    public Light light = Light.usual(true);

    /** A run of instances that are drawn together. */
    public static final class Batch {
        public final Mesh mesh;
        public final Surface surface;

        /** Whether the matrices turn the triangles' winding round. */
        public final boolean mirrored;

        public final int first;
        public int count;

        Batch(Mesh mesh, Surface surface, boolean mirrored, int first) {
            this.mesh = mesh;
            this.surface = surface;
            this.mirrored = mirrored;
            this.first = first;
        }
    }

    public void clear() {
        count = 0;
        boneCount = 0;
        batches.clear();
    }

    /** Makes room for that many bones, and returns the first. */
    public int addBones(int added) {
        int first = boneCount;
        boneCount += added;
        if (boneCount * Affine.SIZE > bones.length) {
            int blocks = (boneCount >> Quads.BLOCK_BITS) * 2 + 1;
            bones = Quads.grown(bones, blocks * Affine.SIZE << Quads.BLOCK_BITS);
        }
        return first;
    }

    /** Completes the instance that was added last. */
    public void describeLast(int firstBone, float middleZ) {
        instances[(count - 1) * STRIDE + 13] = firstBone;
        middles[count - 1] = middleZ;
    }

    /** Appends an instance, whose matrix is the twelve floats from {@code at}. The frame wraps over the sheet. */
    public void add(Mesh mesh, Surface surface, float[] matrices, int at, boolean mirrored, int frame) {
        Batch batch = batches.isEmpty() ? null : batches.get(batches.size() - 1);
        if (batch == null || batch.mesh != mesh || batch.surface != surface || batch.mirrored != mirrored) {
            batch = new Batch(mesh, surface, mirrored, count);
            batches.add(batch);
        }
        int to = count * STRIDE;
        if (to == instances.length) {
            instances = Quads.grown(instances, Math.max(STRIDE << Quads.BLOCK_BITS, to * 2));
            middles = Quads.grown(middles, instances.length / STRIDE);
        }
        float[] out = instances;
        for (int i = 0; i < 12; i++) {
            out[to + i] = matrices[at + i];
        }
        out[to + 12] = frame == 0 ? 0 : Math.floorMod(frame, surface.columns() * surface.rows());
        batch.count++;
        count++;
    }
}
