package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.grid.SolidEntities;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The boxes of the entities that stop a slide, as they are at this very moment. Whoever moves an entity calls {@link
 * #moved}. Components write poses directly, so a solid with any on it or above it is read again for each slide.
 */
public final class Solids implements SolidEntities {
    /** By row. */
    final BoxIndex index = new BoxIndex();

    private final Game game;
    private final Poses poses;
    private final Bounds bounds;
    private final WorldTransform transform;
    private final Set<Entity> members = new LinkedHashSet<>();
    private final Set<Entity> moved = new LinkedHashSet<>();
    private final List<Entity> unheard = new ArrayList<>();
    private final float[] matrix = new float[Affine.SIZE];
    private final IntList found = new IntList();
    private final float[] box = new float[BoxIndex.SIZE];

    /** By row: a constant of {@link Blocking}. */
    private byte[] blocking = {};

    /** Whether the boxes are being kept up to date, which stops at the end of each tick until the next slide. */
    private boolean tracking;

    /** The boxes of {@link Bounds} as this tick began, and as the last one did. The first float is NaN where there was none. */
    private float[] newer = {};

    private float[] older = {};

    /** Whether a solid is higher on the screen than it was then. */
    boolean anyRising;

    private int structure;

    Solids(Game game) {
        this.game = game;
        poses = game.world.poses;
        bounds = Bounds.of(game);
        transform = new WorldTransform(game.world);
        Grids.of(game).solidEntities = this;
        game.on(Phase.BEGIN, this::remember);
        game.on(Phase.BOUNDS, this::stopTracking);
        game.onStarted(this::stopTracking);
    }

    public static Solids of(Game game) {
        return game.part(Solids.class);
    }

    /** Takes a constant of {@link Blocking}. An entity must stop blocking before it loses its row. */
    public void setBlocking(Entity entity, int how) {
        int row = entity.row;
        int before = blocking(row);
        if (how == before) {
            return;
        }
        if (row >= blocking.length) {
            blocking = Arrays.copyOf(blocking, poses.capacity());
        }
        blocking[row] = (byte) how;
        if (how == Blocking.NONE) {
            members.remove(entity);
            index.remove(row);
        } else if (before == Blocking.NONE) {
            index.reserve(row);
            forget(newer, row);
            forget(older, row);
            members.add(entity);
            if (tracking) {
                watch(entity);
            }
        }
    }

    public void moved(Entity entity) {
        if (tracking) {
            if (entity.hasChildren()) {
                moved.add(entity);
            } else {
                measure(entity);
            }
        }
    }

    @Override
    public void forEachIn(float[] probe, Visitor visitor) {
        if (members.isEmpty()) {
            return;
        }
        bringUpToDate();
        index.query(probe, 0, found);
        for (int i = 0; i < found.size; i++) {
            int row = found.items[i];
            visitor.visit(
                    bounds.entityAt(row),
                    index.boxes,
                    row * BoxIndex.SIZE,
                    blocking(row) == Blocking.ONE_WAY,
                    rise(row));
        }
    }

    @Override
    public boolean boxOf(Entity entity, float[] out) {
        return blocking(entity.row) != Blocking.NONE && currentBox(entity, out);
    }

    int blocking(int row) {
        return row >= 0 && row < blocking.length ? blocking[row] : Blocking.NONE;
    }

    /** How far up the screen the top of a solid has come in this tick and the last. */
    double rise(int row) {
        return Math.max(riseSince(older, row), riseSince(newer, row));
    }

    void bringUpToDate() {
        int now = game.world.hierarchyVersion() + game.lifecycle.additions();
        if (!tracking || structure != now) {
            stopTracking();
            anyRising = false;
            tracking = true;
            structure = now;
            members.forEach(this::watch);
        }
        if (!moved.isEmpty()) {
            moved.forEach(top -> top.subtree().forEach(this::measure));
            moved.clear();
        }
        for (int i = 0; i < unheard.size(); i++) {
            measure(unheard.get(i));
        }
    }

    /** Writes a live entity's world box as it is now, and returns false if it has none. */
    boolean currentBox(Entity entity, float[] out) {
        int row = entity.row;
        float[] local = bounds.localBoxes;
        int at = row * BoxIndex.SIZE;
        if (Float.isNaN(local[at])) {
            return false;
        }
        if (poses.onlyMoves(row)) {
            for (int i = 0; i < BoxIndex.SIZE; i++) {
                out[i] = (float) (local[at + i] + (double) poses.position[3 * row + i % 3]);
            }
        } else {
            Affine.enclose(currentMatrix(entity), 0, local, at, out, 0);
        }
        return true;
    }

    /** In an array that the next call reuses. */
    float[] currentMatrix(Entity entity) {
        transform.matrix(entity, matrix);
        return matrix;
    }

    private double riseSince(float[] boxes, int row) {
        int at = row * BoxIndex.SIZE;
        if (at >= boxes.length || Float.isNaN(boxes[at])) {
            return 0;
        }
        return game.settings.yUp
                ? index.boxes[at + 4] - (double) boxes[at + 4]
                : boxes[at + 1] - (double) index.boxes[at + 1];
    }

    private static void forget(float[] boxes, int row) {
        if (row * BoxIndex.SIZE < boxes.length) {
            boxes[row * BoxIndex.SIZE] = Float.NaN;
        }
    }

    private void remember() {
        if (!members.isEmpty()) {
            float[] now = bounds.index.boxes;
            float[] spare = older.length == now.length ? older : new float[now.length];
            System.arraycopy(now, 0, spare, 0, bounds.rowLimit * BoxIndex.SIZE);
            older = newer;
            newer = spare;
        }
    }

    private void stopTracking() {
        tracking = false;
        moved.clear();
        unheard.clear();
    }

    private void watch(Entity entity) {
        measure(entity);
        for (Entity up = entity; up != null; up = up.parent()) {
            if (Components.of(up).length > 0) {
                unheard.add(entity);
                return;
            }
        }
    }

    private void measure(Entity entity) {
        int row = entity.row;
        if (blocking(row) == Blocking.NONE) {
            return;
        }
        if (!currentBox(entity, box)) {
            index.remove(row);
            return;
        }
        boolean changed = false;
        for (int i = 0; i < BoxIndex.SIZE; i++) {
            changed |= index.boxes[row * BoxIndex.SIZE + i] != box[i];
            index.boxes[row * BoxIndex.SIZE + i] = box[i];
        }
        if (changed) {
            index.changed(row);
        }
        anyRising = anyRising || rise(row) > 0;
    }
}
