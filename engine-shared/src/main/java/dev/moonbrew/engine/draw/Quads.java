package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.math.Floats;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Textured rectangles in the world, held in the layout that the GPU reads. A quad's pose changes nearly every frame and
 * its look seldom does, so the two lie in separate arrays and are uploaded separately. Corners are worked out on the GPU.
 */
public final class Quads {
    /** Floats a pose: x, y, z, and degrees from +x toward +y. */
    public static final int POSE = 4;

    /** Floats a look: scale x and y, pivot x and y, 0xRRGGBB, the effects, the region's id, and a shape's thickness. */
    public static final int LOOK = 8;

    /** Looks are marked as changed in blocks of 2 to this power. */
    public static final int BLOCK_BITS = 10;

    /** Added to {@link #effects}, swaps the picture's x and y before it is scaled. */
    public static final int SWAPPED = 1 << 17;

    private static final int BLOCK = 1 << BLOCK_BITS;

    public float[] poses = {};
    public float[] looks = {};

    /** Each quad's region id once more, packed tightly for the pass that cuts batches. */
    public int[] regions = {};

    public int[] sortingOrders = {};

    /** Blocks whose looks changed. The renderer clears a mark when it has uploaded the block. */
    public boolean[] changedBlocks = {};

    /** Null until a quad has one; and null for a quad that is drawn as the game's settings say. */
    public @Nullable QuadStyle @Nullable [] materials;

    public int count;

    public final PoseHistory before = new PoseHistory();

    /** Packs alpha and flash (toward white), both 0..255, and additive blending into one exact float. */
    public static int effects(int alpha, int flash, boolean additive) {
        return alpha | flash << 8 | (additive ? 1 << 16 : 0);
    }

    /** Makes room for that many quads in all. The capacity is always whole blocks. */
    public void reserve(int total) {
        if (total <= regions.length) {
            return;
        }
        int capacity = (Math.max(total, Lists.grown(regions.length)) + BLOCK - 1) / BLOCK * BLOCK;
        poses = grown(poses, capacity * POSE);
        looks = grown(looks, capacity * LOOK);
        regions = Arrays.copyOf(regions, capacity);
        sortingOrders = Arrays.copyOf(sortingOrders, capacity);
        changedBlocks = Arrays.copyOf(changedBlocks, capacity >> BLOCK_BITS);
        if (materials != null) materials = Arrays.copyOf(materials, capacity);
    }

    /** Appends a quad that turns about its centre, as a particle does. See {@link #effects}. */
    public void add(Region region, double x, double y, double z, double degrees, double scale, int rgb, int effects) {
        int quad = append();
        setPose(quad, x, y, z, degrees);
        setLook(quad, region, scale, scale, 0.5, 0.5, rgb, effects);
    }

    /** Appends a quad for the caller to fill in, and returns its index. */
    public int append() {
        if (count == regions.length) {
            reserve(count + 1);
        }
        return count++;
    }

    public void setPose(int quad, double x, double y, double z, double degrees) {
        float[] to = poses;
        int at = quad * POSE;
        to[at] = (float) x;
        to[at + 1] = (float) y;
        to[at + 2] = (float) z;
        to[at + 3] = (float) degrees;
    }

    /** At scale 1 a unit is {@link Frame#pixelsPerUnit} pixels of the region. A negative scale mirrors the picture inside the same box. */
    public void setLook(
            int quad, Region region, double scaleX, double scaleY, double pivotX, double pivotY, int rgb, int effects) {
        setGeometry(quad, scaleX, scaleY, pivotX, pivotY);
        setPaint(quad, region, rgb, effects);
    }

    void setGeometry(int quad, double scaleX, double scaleY, double pivotX, double pivotY) {
        float[] to = looks;
        int at = quad * LOOK;
        to[at] = (float) scaleX;
        to[at + 1] = (float) scaleY;
        to[at + 2] = (float) pivotX;
        to[at + 3] = (float) pivotY;
    }

    void setPaint(int quad, Region region, int rgb, int effects) {
        float[] to = looks;
        int at = quad * LOOK;
        to[at + 4] = rgb;
        to[at + 5] = effects;
        to[at + 6] = region.id;
        regions[quad] = region.id;
        if (materials != null) materials[quad] = null;
        changedBlocks[quad >> BLOCK_BITS] = true;
    }

    /** Call it after {@link #setLook}. */
    public void setMaterial(int quad, QuadStyle material) {
        if (materials == null) materials = new QuadStyle[regions.length];
        materials[quad] = material;
    }

    public void setScale(int quad, double scaleX, double scaleY) {
        looks[quad * LOOK] = (float) scaleX;
        looks[quad * LOOK + 1] = (float) scaleY;
        changedBlocks[quad >> BLOCK_BITS] = true;
    }

    public void setPivot(int quad, double pivotX, double pivotY) {
        int at = quad * LOOK;
        if (looks[at + 2] == Floats.round(pivotX) && looks[at + 3] == Floats.round(pivotY)) return;
        looks[at + 2] = (float) pivotX;
        looks[at + 3] = (float) pivotY;
        changedBlocks[quad >> BLOCK_BITS] = true;
    }

    void addAll(Quads other) {
        if (other.count == 0) {
            return;
        }
        reserve(count + other.count);
        System.arraycopy(other.poses, 0, poses, count * POSE, other.count * POSE);
        System.arraycopy(other.looks, 0, looks, count * LOOK, other.count * LOOK);
        System.arraycopy(other.regions, 0, regions, count, other.count);
        System.arraycopy(other.sortingOrders, 0, sortingOrders, count, other.count);
        Arrays.fill(changedBlocks, count >> BLOCK_BITS, ((count + other.count - 1) >> BLOCK_BITS) + 1, true);
        if (materials != null) Arrays.fill(materials, count, count + other.count, null);
        for (int i = 0; other.materials != null && i < other.count; i++) {
            QuadStyle material = other.materials[i];
            if (material != null) setMaterial(count + i, material);
        }
        count += other.count;
    }

    /** As {@code Arrays.copyOf}, which TeaVM compiles to a checked loop where this is one block copy. */
    public static float[] grown(float[] array, int length) {
        float[] larger = new float[length];
        System.arraycopy(array, 0, larger, 0, array.length);
        return larger;
    }
}
