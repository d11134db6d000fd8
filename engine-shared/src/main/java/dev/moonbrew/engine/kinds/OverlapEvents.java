package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.math.RadixSort;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the pairs that have just begun to overlap. It keeps the boxes of the tick before and no list of pairs, so it can
 * leave out whatever nobody is listening for and still be right when someone starts to.
 */
final class OverlapEvents {
    private static final String EVENT = "collision";

    private final Kinds kinds;
    private final Placement placement;
    private final IntList found = new IntList();

    /** Two rows a pair, that of the lower id first. */
    private final IntList pairs = new IntList();

    private final RadixSort sort = new RadixSort();

    /** Two entities a touch: who is told, then of whom. They wait here through a pause. */
    private final ArrayDeque<KindEntity> waiting = new ArrayDeque<>();

    private float[] before = {};

    OverlapEvents(Kinds kinds) {
        this.kinds = kinds;
        placement = kinds.placement;
    }

    /** A new entity in that row has overlapped nothing so far. */
    void forget(int row) {
        if (row * BoxIndex.SIZE >= before.length) {
            before = Arrays.copyOf(before, placement.index.boxes.length);
        }
        before[row * BoxIndex.SIZE] = Float.NaN;
    }

    /** Takes what overlaps now as old news. */
    void takeBaseline() {
        System.arraycopy(placement.index.boxes, 0, before, 0, placement.rowLimit * BoxIndex.SIZE);
    }

    void detect() {
        boolean recorded = kinds.trace.wants(EVENT);
        boolean anySeeker = false;
        for (Kind kind : kinds.allKinds()) {
            boolean handles = !kind.builtIn && kinds.scripts.handles(kind, KindScripts.Hook.ON_TOUCH);
            kind.seeksTouches = handles || (recorded && !kind.isStatic);
            anySeeker |= kind.seeksTouches;
        }
        if (anySeeker) {
            findPairs(recorded ? kinds.roster.all() : kinds.roster.scripted());
            announce(recorded);
        }
        takeBaseline();
    }

    void deliver() {
        while (!waiting.isEmpty() && !kinds.game.paused() && kinds.game.failure() == null) {
            KindEntity figure = waiting.remove();
            KindEntity other = waiting.remove();
            if (figure.alive() && other.alive()) {
                kinds.scripts.call(KindScripts.Hook.ON_TOUCH, figure, other);
            }
        }
    }

    private void findPairs(List<KindEntity> figures) {
        pairs.size = 0;
        BoxIndex index = placement.index;
        for (int i = 0; i < figures.size(); i++) {
            KindEntity figure = figures.get(i);
            int row = figure.entity.row;
            if (!figure.kind.seeksTouches || !figure.alive() || !index.has(row)) {
                continue;
            }
            index.query(index.boxes, row * BoxIndex.SIZE, found);
            for (int j = 0; j < found.size; j++) {
                int otherRow = found.items[j];
                if (otherRow != row
                        && !BoxIndex.overlap(before, row * BoxIndex.SIZE, before, otherRow * BoxIndex.SIZE)) {
                    KindEntity other = placement.figureAt(otherRow);
                    if (figure.id < other.id || !other.kind.seeksTouches) {
                        pairs.add(figure.id < other.id ? row : otherRow);
                        pairs.add(figure.id < other.id ? otherRow : row);
                    }
                }
            }
        }
    }

    private void announce(boolean recorded) {
        int count = pairs.size / 2;
        sort.reserve(count);
        for (int i = 0; i < count; i++) {
            sort.ids[i] = i;
        }
        for (int side = 1; side >= 0; side--) {
            for (int i = 0; i < count; i++) {
                sort.keys[i] = member(sort.ids[i], side).id;
            }
            sort.sort(count);
        }
        for (int i = 0; i < count; i++) {
            KindEntity low = member(sort.ids[i], 0);
            KindEntity high = member(sort.ids[i], 1);
            if (i > 0 && low == member(sort.ids[i - 1], 0) && high == member(sort.ids[i - 1], 1)) {
                continue;
            }
            if (recorded) {
                Json names = Json.object().put("a", low.entity.name).put("b", high.entity.name);
                kinds.trace.event(EVENT, names.put("a_id", low.id).put("b_id", high.id));
            }
            enqueue(low, high);
            enqueue(high, low);
        }
    }

    private KindEntity member(int pair, int side) {
        return placement.figureAt(pairs.items[pair * 2 + side]);
    }

    private void enqueue(KindEntity figure, KindEntity other) {
        if (figure.kind.seeksTouches && !figure.kind.builtIn) {
            waiting.add(figure);
            waiting.add(other);
        }
    }
}
