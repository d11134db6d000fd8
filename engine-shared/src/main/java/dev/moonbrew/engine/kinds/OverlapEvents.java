package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.boxes.Bounds;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.math.RadixSort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs that have just begun to overlap. It keeps the boxes of the tick before and no list of pairs, so it can
 * leave out whatever nobody is listening for and still be right when someone starts to.
 */
final class OverlapEvents {
    private static final String EVENT = "collision";

    private static final Supplier<String> CROWDING = () -> "finding the overlaps of so many entities in one place";

    private final Kinds kinds;
    private final Bounds bounds;
    private final IntList found = new IntList();

    /** Two rows a pair, that of the lower id first. */
    private final IntList pairs = new IntList();

    private final RadixSort sort = new RadixSort();

    /** Two entities a touch: who is told, then of whom. They wait here through a pause. */
    private final ArrayDeque<KindEntity> waiting = new ArrayDeque<>();

    private float[] before = {};

    OverlapEvents(Kinds kinds) {
        this.kinds = kinds;
        bounds = kinds.bounds;
    }

    /** A new entity in that row has overlapped nothing so far. */
    void forget(int row) {
        if (row * BoxIndex.SIZE >= before.length) {
            before = Arrays.copyOf(before, bounds.index.boxes.length);
        }
        before[row * BoxIndex.SIZE] = Float.NaN;
    }

    /** Takes what overlaps now as old news. */
    void takeBaseline() {
        System.arraycopy(bounds.index.boxes, 0, before, 0, bounds.rowLimit * BoxIndex.SIZE);
    }

    List<KindEntity> of(KindEntity kindEntity, @Nullable String tag) {
        List<KindEntity> others = new ArrayList<>();
        if (kindEntity.alive()) {
            bounds.index.query(bounds.index.boxes, kindEntity.entity.row * BoxIndex.SIZE, found);
        } else {
            float[] last = kindEntity.bounds();
            bounds.index.query(last == null ? new float[] {Float.NaN, 0, 0, 0, 0, 0} : last, 0, found);
        }
        kinds.game.limit.spend(found.size, CROWDING);
        for (int i = 0; i < found.size; i++) {
            KindEntity other = at(found.items[i]);
            if (other != kindEntity && (tag == null || other.hasTag(tag))) {
                others.add(other);
            }
        }
        if (others.size() > 1) {
            others.sort((a, b) -> a.id - b.id);
            for (int i = others.size() - 1; i > 0; i--) {
                if (others.get(i) == others.get(i - 1)) {
                    others.remove(i);
                }
            }
        }
        return others;
    }

    void detect() {
        boolean recorded = kinds.trace.wants(EVENT);
        boolean anySeeker = false;
        for (Kind kind : kinds.allKinds()) {
            boolean handles = !kind.builtIn && kinds.scripts.handles(kind, KindScripts.Hook.ON_TOUCH);
            kind.seeksOverlaps = handles || (recorded && !kind.isStatic);
            anySeeker |= kind.seeksOverlaps;
        }
        if (anySeeker) {
            findPairs(recorded ? kinds.index.all() : kinds.index.scripted());
            announce(recorded);
        }
        takeBaseline();
    }

    void deliver() {
        while (!waiting.isEmpty() && !kinds.game.paused() && kinds.game.failure() == null) {
            KindEntity kindEntity = waiting.remove();
            KindEntity other = waiting.remove();
            if (kindEntity.alive() && other.alive()) {
                kinds.scripts.call(KindScripts.Hook.ON_TOUCH, kindEntity, other);
            }
        }
    }

    private void findPairs(List<KindEntity> kindEntities) {
        pairs.size = 0;
        BoxIndex index = bounds.index;
        for (int i = 0; i < kindEntities.size(); i++) {
            KindEntity kindEntity = kindEntities.get(i);
            int row = kindEntity.entity.row;
            if (!kindEntity.kind.seeksOverlaps || !kindEntity.alive() || !index.has(row)) {
                continue;
            }
            index.query(index.boxes, row * BoxIndex.SIZE, found);
            kinds.game.limit.spend(1 + found.size / 8, CROWDING);
            for (int j = 0; j < found.size; j++) {
                int otherRow = found.items[j];
                if (otherRow != row
                        && !BoxIndex.overlap(before, row * BoxIndex.SIZE, before, otherRow * BoxIndex.SIZE)) {
                    KindEntity other = at(otherRow);
                    if (kindEntity.id < other.id || !other.kind.seeksOverlaps) {
                        pairs.add(kindEntity.id < other.id ? row : otherRow);
                        pairs.add(kindEntity.id < other.id ? otherRow : row);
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
            kinds.game.limit.spend(1, CROWDING);
            if (recorded) {
                Json names = Json.object().put("a", low.entity.name).put("b", high.entity.name);
                kinds.trace.event(EVENT, names.put("a_id", low.id).put("b_id", high.id));
            }
            enqueue(low, high);
            enqueue(high, low);
        }
    }

    private KindEntity at(int row) {
        return KindEntity.of(bounds.entityAt(row));
    }

    private KindEntity member(int pair, int side) {
        return at(pairs.items[pair * 2 + side]);
    }

    private void enqueue(KindEntity kindEntity, KindEntity other) {
        if (kindEntity.kind.seeksOverlaps && !kindEntity.kind.builtIn) {
            waiting.add(kindEntity);
            waiting.add(other);
        }
    }
}
