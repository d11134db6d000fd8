package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.draw.MeshList;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.math.RadixSort;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts the visible parts in drawing order: by layer, opaque before blended, blended ones far to near, then as added.
 * The depth test decides among opaque parts, which leaves it free to bring equal ones together into batches.
 */
public final class PartSorter {
    private static final int FARTHEST_LAYER = 1 << 29;

    /** World matrices; the first is the identity, for the map. */
    public float[] matrices = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    private final RadixSort sort = new RadixSort();
    private final List<MeshPart> parts = new ArrayList<>();

    /** For each part: twice its matrix's offset plus one if that mirrors, its frame, and its two sort keys. */
    private final IntList placements = new IntList();

    private final IntList frames = new IntList();
    private final IntList majorKeys = new IntList();
    private final IntList minorKeys = new IntList();
    private final IntList firstBones = new IntList();
    private float[] middles = new float[16];
    private int firstBone;
    private float middleZ;
    private int matrixFloats;
    private int tick;
    private int tickRate;

    public void begin(int currentTick, int ticksPerSecond) {
        tick = currentTick;
        tickRate = ticksPerSecond;
        matrixFloats = Affine.SIZE;
        parts.clear();
        placements.size = 0;
        frames.size = 0;
        firstBones.size = 0;
        majorKeys.size = 0;
        minorKeys.size = 0;
    }

    /** The offset of room for a matrix. It is used up only when a part is added with it. */
    public int nextMatrix() {
        if (matrixFloats == matrices.length) {
            float[] larger = new float[matrixFloats * 2];
            System.arraycopy(matrices, 0, larger, 0, matrixFloats);
            matrices = larger;
        }
        return matrixFloats;
    }

    /** Says where the bones of the parts that follow start, and the z of their middle, by which they sort with sprites. */
    public void describeNext(int bone, double z) {
        firstBone = bone;
        middleZ = (float) z;
    }

    public void addMapPart(MeshPart part, int layer, double depth, double z) {
        describeNext(0, z);
        add(part, 0, false, 0, false, layer, depth);
    }

    /** Unless {@code animated}, a texture's own clip takes the place of the frame. */
    public void add(MeshPart part, int matrix, boolean mirrored, int frame, boolean animated, int layer, double depth) {
        LayeredTexture texture = part.textured().texture();
        boolean blended = part.textured().surface().alpha() == Surface.Alpha.BLEND;
        matrixFloats = Math.max(matrixFloats, matrix + Affine.SIZE);
        if (parts.size() == middles.length) middles = Quads.grown(middles, middles.length * 2);
        middles[parts.size()] = middleZ;
        firstBones.add(firstBone);
        parts.add(part);
        placements.add(matrix * 2 + (mirrored ? 1 : 0));
        frames.add(!animated && texture != null && texture.playsByItself() ? texture.frameAt(tick, tickRate) : frame);
        majorKeys.add(Math.max(-FARTHEST_LAYER, Math.min(FARTHEST_LAYER, layer)) * 2 + (blended ? 1 : 0));
        minorKeys.add(blended ? RadixSort.keyOf(-depth) : part.batch() * 2 + (mirrored ? 1 : 0));
    }

    public void finish(MeshList out) {
        int count = parts.size();
        sort.reserve(count);
        for (int i = 0; i < count; i++) {
            sort.ids[i] = i;
            sort.keys[i] = minorKeys.items[i];
        }
        sort.sort(count);
        for (int i = 0; i < count; i++) {
            sort.keys[i] = majorKeys.items[sort.ids[i]];
        }
        sort.sort(count);

        for (int i = 0; i < count; i++) {
            int index = sort.ids[i];
            MeshPart part = parts.get(index);
            int placement = placements.items[index];
            out.add(
                    part.mesh(),
                    part.textured().surface(),
                    matrices,
                    placement >> 1,
                    (placement & 1) != 0,
                    frames.items[index]);
            out.describeLast(firstBones.items[index], middles[index]);
        }
    }
}
