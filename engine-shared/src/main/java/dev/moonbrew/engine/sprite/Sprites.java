package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.draw.Blend;
import dev.moonbrew.engine.draw.PoseHistory;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.RetainedQuads;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import dev.moonbrew.engine.world.TransformPass;
import dev.moonbrew.engine.world.World;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The quads of all SpriteRenderers, which fill the front of the frame's {@link Quads} by slot. Looks are written when
 * they change. Each frame only gathers poses from the world's arrays, for the GPU to blend with those before the tick.
 */
final class Sprites implements RetainedQuads {
    /** Sources of a pose, besides a row of the world. */
    static final int HIDDEN = -1;

    /** The pose must be asked of the sprite's entity: it has a {@link PoseOwner}, or it passes a scale on. */
    static final int INDIRECT = -2;

    final Assets assets;
    final double pixelsPerUnit;
    private final SpriteSlots slots = new SpriteSlots();
    private int[] sources = {};
    private boolean[] sortsByY = {};
    private int sortedByYCount;

    /** Set when the drawing order may have changed for any reason but movement. */
    private boolean orderChanged;

    private final Quads quads;
    private final boolean linear;
    private final Poses poses;
    private final TransformPass transforms;

    private final PoseHistory before;
    private boolean hasHistory;

    /** Whether the quads hold the poses of the latest tick, which then need not be gathered again before the next. */
    private boolean emitted;

    /** Two floats a slot: its scale now. It reaches only as far as the slots that have had any but 1. */
    private float[] scales = {};

    private boolean[] isRescaled = {};

    /** The slots whose scale has changed in this tick, and two floats for each: its scale before. */
    private int[] rescaled = {};

    private float[] scalesBefore = {};
    private int rescaledCount;

    Sprites(World world, Assets assets, Quads quads, Settings settings) {
        pixelsPerUnit = settings.pixelsPerUnit;
        linear = settings.linearFilter;
        this.assets = assets;
        this.quads = quads;
        before = quads.before;
        poses = world.poses;
        transforms = new TransformPass(world);
    }

    int add(SpriteRenderer sprite) {
        int slot = slots.add(sprite);
        if (slot >= sources.length) {
            quads.reserve(slot + 1);
            int capacity = quads.regions.length;
            sources = Arrays.copyOf(sources, capacity);
            sortsByY = Arrays.copyOf(sortsByY, capacity);
        }
        sources[slot] = HIDDEN;
        emitted = false;
        if (slot < before.count) {
            before.poses[slot * Quads.POSE] = PoseHistory.NOWHERE;
            before.changed();
        }
        return slot;
    }

    void remove(int slot) {
        setSource(slot, HIDDEN);
        setSorting(slot, 0, false);
        slots.remove(slot);
    }

    void disorder() {
        slots.disorder();
        orderChanged = true;
    }

    void setSource(int slot, int source) {
        orderChanged |= (sources[slot] == HIDDEN) != (source == HIDDEN);
        if (sources[slot] == INDIRECT && source >= 0) {
            return; // Its next reading decides whether it can be read directly again.
        }
        sources[slot] = source;
    }

    void setSorting(int slot, int order, boolean byY) {
        if (quads.sortingOrders[slot] != order || sortsByY[slot] != byY) {
            sortedByYCount += (byY ? 1 : 0) - (sortsByY[slot] ? 1 : 0);
            quads.sortingOrders[slot] = order;
            sortsByY[slot] = byY;
            orderChanged = true;
        }
    }

    void paint(
            int slot, Region region, double scaleX, double scaleY, double pivotX, double pivotY, int rgb, int effects) {
        quads.setLook(slot, region, scaleX, scaleY, pivotX, pivotY, rgb, effects);
        setScale(slot, scaleX, scaleY);
    }

    /** Call it after {@link #paint}. */
    void setStyle(int slot, SpriteStyle style) {
        QuadStyle material = style.material(linear);
        if (material != null) quads.setMaterial(slot, material);
    }

    @Override
    public boolean takeOrderChange() {
        boolean changed = orderChanged;
        orderChanged = false;
        return changed;
    }

    @Override
    public boolean @Nullable [] sortsByY() {
        return sortedByYCount == 0 ? null : sortsByY;
    }

    @Override
    public int listShown(int[] ids, int from) {
        int[] inOrder = slots.inOrder;
        int[] rows = sources;
        int count = from;
        for (int i = 0, end = slots.count; i < end; i++) {
            int slot = inOrder[i];
            if (rows[slot] != HIDDEN) {
                ids[count++] = slot;
            }
        }
        return count;
    }

    @Override
    public void resolveImages() {
        slots.tidy();
        for (int i = 0; i < slots.count; i++) {
            slots.owner(slots.inOrder[i]).resolveImage();
        }
    }

    @Override
    public void remember() {
        if (before.poses.length < sources.length * Quads.POSE) before.poses = new float[sources.length * Quads.POSE];
        before.count = slots.slotLimit;
        if (emitted) {
            before.keep(quads);
        } else {
            transforms.begin();
            gather(before.poses);
            before.changed();
        }
        discardHistory();
        hasHistory = true;
    }

    @Override
    public void discardHistory() {
        settleScales();
        hasHistory = emitted = false;
    }

    @Override
    public void emit(double fraction, View view) {
        transforms.begin();
        slots.tidy();
        quads.count = slots.slotLimit;
        gather(quads.poses);
        before.latestChanged();
        emitted = true;
        before.count = Math.min(before.count, quads.count);
        before.back = hasHistory ? 1 - fraction : 0;
        for (int i = 0; i < rescaledCount; i++) {
            int slot = rescaled[i];
            if (slot < quads.count && sources[slot] != HIDDEN) {
                quads.setScale(slot, scales[slot * 2], scales[slot * 2 + 1]);
                if (before.back > 0 && slot < before.count) {
                    Blend.rescaled(quads, slot, scalesBefore[i * 2], scalesBefore[i * 2 + 1], fraction, view);
                }
            }
        }
    }

    private void gather(float[] out) {
        int[] rows = sources;
        byte[] flags = poses.flags;
        float[] position = poses.position;
        float[] roll = poses.roll;
        for (int slot = 0, at = 0, limit = slots.slotLimit; slot < limit; slot++, at += Quads.POSE) {
            int row = rows[slot];
            if (row >= 0 && flags[row] == 0) {
                out[at] = position[row * 3];
                out[at + 1] = position[row * 3 + 1];
                out[at + 2] = position[row * 3 + 2];
                out[at + 3] = roll[row];
            } else if (row == HIDDEN) {
                out[at] = PoseHistory.NOWHERE;
            } else {
                read(slot, out);
            }
        }
    }

    /** The general way to a shown sprite's pose: through parents, scale or a body. */
    private void read(int slot, float[] out) {
        SpriteRenderer sprite = slots.owner(slot);
        Entity entity = sprite.entity;
        WorldTransform pose = transforms.of(entity);
        PoseOwner owner = sources[slot] == INDIRECT && !sprite.posedByRow() ? PoseOwner.of(entity) : null;
        if (owner != null) {
            owner.readPose(pose);
        }
        int at = slot * Quads.POSE;
        out[at] = (float) pose.x;
        out[at + 1] = (float) pose.y;
        out[at + 2] = (float) pose.z;
        out[at + 3] = (float) pose.roll;
        double factorX = transforms.scaleX;
        double factorY = transforms.scaleY;
        setScale(slot, sprite.scaleX() * factorX, sprite.scaleY() * factorY);
        Region region = factorX < 0 || factorY < 0 || sources[slot] == INDIRECT ? sprite.shownRegion() : null;
        if (region != null) {
            // A sprite's own mirror leaves its box in place, but one from the hierarchy turns it about the actor.
            double pivotX = sprite.pivot(region, 0);
            double pivotY = sprite.pivot(region, 1);
            quads.setPivot(slot, factorX < 0 ? 1 - pivotX : pivotX, factorY < 0 ? 1 - pivotY : pivotY);
        }
        sources[slot] = owner != null || factorX != 1 || factorY != 1 ? INDIRECT : entity.row;
    }

    private void setScale(int slot, double scaleX, double scaleY) {
        int at = slot * 2;
        if (at >= scales.length) {
            if (scaleX == 1 && scaleY == 1) return;
            int known = scales.length;
            scales = Quads.grown(scales, sources.length * 2);
            Arrays.fill(scales, known, scales.length, 1);
            isRescaled = Arrays.copyOf(isRescaled, sources.length);
        }
        float oldX = scales[at];
        float oldY = scales[at + 1];
        scales[at] = (float) scaleX;
        scales[at + 1] = (float) scaleY;
        if (scales[at] == oldX && scales[at + 1] == oldY) {
            return;
        }
        quads.setScale(slot, scaleX, scaleY);
        if (hasHistory && !isRescaled[slot]) {
            isRescaled[slot] = true;
            if (rescaledCount == rescaled.length) {
                rescaled = Arrays.copyOf(rescaled, 2 * rescaledCount + 16);
                scalesBefore = Quads.grown(scalesBefore, 2 * rescaled.length);
            }
            scalesBefore[2 * rescaledCount] = oldX;
            scalesBefore[2 * rescaledCount + 1] = oldY;
            rescaled[rescaledCount++] = slot;
        }
    }

    private void settleScales() {
        while (rescaledCount > 0) {
            int slot = rescaled[--rescaledCount];
            isRescaled[slot] = false;
            quads.setScale(slot, scales[slot * 2], scales[slot * 2 + 1]);
        }
    }
}
