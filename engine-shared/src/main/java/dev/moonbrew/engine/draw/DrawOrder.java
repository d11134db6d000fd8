package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.math.RadixSort;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts the world in order: by sorting order, then y key, then submission, which is script draws, sprites, tile layers.
 * Particles follow everything of their order. Nothing is sorted in a frame whose order cannot have changed.
 */
final class DrawOrder {
    private final Frame frame;

    private final RadixSort sort = new RadixSort();
    private final List<Drawable> ranked = new ArrayList<>();
    private boolean hadScriptDraws;
    private int firstScriptDraw;
    private boolean @Nullable [] sortsByY;

    DrawOrder(Frame frame) {
        this.frame = frame;
    }

    /** Sorts the frame's quads so far, which are the sprites' slots followed by the script draws. */
    void sortQuads(@Nullable RetainedQuads sprites, int slotCount) {
        Quads quads = frame.quads;
        firstScriptDraw = slotCount;
        sortsByY = sprites == null ? null : sprites.sortsByY();
        boolean hasScriptDraws = quads.count > firstScriptDraw;
        boolean orderChanged = sprites != null && sprites.takeOrderChange();
        if (!orderChanged && sortsByY == null && !hasScriptDraws && !hadScriptDraws) {
            return;
        }
        hadScriptDraws = hasScriptDraws;
        int count = submit(sprites);
        if (sortsByY != null || !inSortingOrder(count)) sortSubmitted(count);
        frame.sorted = sort.ids;
        frame.sortedCount = count;
        frame.sortedRevision++;
    }

    private boolean inSortingOrder(int count) {
        int[] ids = sort.ids;
        int[] orders = frame.quads.sortingOrders;
        int i = 1;
        while (i < count && orders[ids[i - 1]] <= orders[ids[i]]) i++;
        return i >= count;
    }

    private void sortSubmitted(int count) {
        sort.reserve(count);
        if (sortsByY != null) {
            int[] ids = sort.ids;
            int[] keys = sort.keys;
            for (int i = 0; i < count; i++) {
                keys[i] = RadixSort.keyOf(yKey(ids[i]));
            }
            sort.sort(count);
        }
        int[] ids = sort.ids;
        int[] keys = sort.keys;
        int[] orders = frame.quads.sortingOrders;
        for (int i = 0; i < count; i++) {
            keys[i] = orders[ids[i]];
        }
        sort.sort(count);
    }

    /** Cuts the sorted quads into passes, with the tile layers and the particles between them. */
    void makePasses(Collection<Drawable> drawables) {
        frame.passes.clear();
        ranked.clear();
        ranked.addAll(drawables);
        ranked.sort((a, b) -> a.sortingOrder() != b.sortingOrder()
                ? Integer.compare(a.sortingOrder(), b.sortingOrder())
                : Boolean.compare(a instanceof QuadSource, b instanceof QuadSource));
        int done = 0;
        for (Drawable drawable : ranked) {
            int below =
                    countBelow(drawable.sortingOrder(), drawable instanceof TileLayer ? 0 : Double.POSITIVE_INFINITY);
            addQuads(true, done, below);
            done = below;
            if (drawable instanceof TileLayer layer) {
                layer.beforeDraw.run();
                if (layer.visible) {
                    frame.passes.add(new Frame.Pass(layer, false, 0, 0));
                }
            } else if (drawable instanceof QuadSource source) {
                int first = frame.quads.count;
                source.emit(frame.quads);
                addQuads(false, first, frame.quads.count);
            }
        }
        addQuads(true, done, frame.sortedCount);
    }

    private int submit(@Nullable RetainedQuads sprites) {
        int end = frame.quads.count;
        sort.reserveIds(end);
        int[] ids = sort.ids;
        int count = 0;
        for (int quad = firstScriptDraw; quad < end; quad++) {
            ids[count++] = quad;
        }
        return sprites == null ? count : sprites.listShown(ids, count);
    }

    /** How far down the screen a quad counts as being. */
    private double yKey(int quad) {
        if (sortsByY == null || quad >= firstScriptDraw || !sortsByY[quad]) {
            return 0;
        }
        double y = frame.quads.poses[quad * Quads.POSE + 1];
        return frame.view.yUp ? -y : y;
    }

    /** How many sorted quads have at most that order and y key. */
    private int countBelow(int order, double y) {
        int low = 0;
        int high = frame.sortedCount;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int quad = frame.sorted[middle];
            int quadOrder = frame.quads.sortingOrders[quad];
            if (quadOrder < order || (quadOrder == order && yKey(quad) <= y)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Adds a pass, or lengthens the last one if this continues it. */
    private void addQuads(boolean sorted, int first, int end) {
        if (end <= first) {
            return;
        }
        List<Frame.Pass> passes = frame.passes;
        Frame.Pass last = passes.isEmpty() ? null : passes.get(passes.size() - 1);
        if (last != null && last.tiles() == null && last.sorted() == sorted && last.first() + last.count() == first) {
            passes.set(passes.size() - 1, new Frame.Pass(null, sorted, last.first(), end - last.first()));
        } else {
            passes.add(new Frame.Pass(null, sorted, first, end - first));
        }
    }
}
