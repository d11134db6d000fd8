package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each entity's world matrix and world box by row, as they were at the end of the last tick or at its spawning. */
public final class Bounds {
    /** What a row's matrix holds. Most have no turn and no parent, so that six of its numbers are copied and no more. */
    private static final byte VACANT = 0;

    private static final byte UNTURNED = 1;
    private static final byte GENERAL = 2;

    /** Unturned, with no scale and no box either: only its position is copied. */
    private static final byte POINT = 3;

    public final BoxIndex index = new BoxIndex();
    public float[] matrices = {};

    /** Every row in use is below this. */
    public int rowLimit;

    private final Poses poses;
    private final WorldTransform transform;

    private final List<Entity> chain = new ArrayList<>();
    private @Nullable Entity[] entities = {};
    private byte[] shortcuts = {};
    /** The first float is NaN for a row that has none. */
    float[] localBoxes = {};

    private int[] refreshedIn = {};
    private int pass;

    Bounds(Game game) {
        poses = game.world.poses;
        transform = new WorldTransform(game.world);
    }

    public static Bounds of(Game game) {
        return game.part(Bounds.class);
    }

    public void add(Entity entity) {
        int row = entity.row;
        if (row >= shortcuts.length) {
            int capacity = poses.capacity();
            entities = Arrays.copyOf(entities, capacity);
            shortcuts = Arrays.copyOf(shortcuts, capacity);
            refreshedIn = Arrays.copyOf(refreshedIn, capacity);
            matrices = Arrays.copyOf(matrices, capacity * Affine.SIZE);
            localBoxes = Arrays.copyOf(localBoxes, capacity * BoxIndex.SIZE);
        }
        rowLimit = Math.max(rowLimit, row + 1);
        index.reserve(row);
        entities[row] = entity;
        setLocalBox(row, null);
        place(entity);
    }

    public void remove(int row) {
        entities[row] = null;
        shortcuts[row] = VACANT;
        index.remove(row);
    }

    /** The live entity in that row. */
    public Entity entityAt(int row) {
        return Objects.requireNonNull(entities[row]);
    }

    /** A copy of a row's world box, or null if it has none. */
    public float @Nullable [] box(int row) {
        int at = row * BoxIndex.SIZE;
        return index.has(row) ? Arrays.copyOfRange(index.boxes, at, at + BoxIndex.SIZE) : null;
    }

    /** A coordinate of a row's world position: axis 0, 1 or 2. */
    public double position(int row, int axis) {
        return matrices[row * Affine.SIZE + axis * 4 + 3];
    }

    /** Sets the box that the row has before any transform. */
    public void setLocalBox(int row, float @Nullable [] box) {
        if (shortcuts[row] != VACANT) {
            shortcuts[row] = GENERAL;
        }
        if (box == null) {
            localBoxes[row * BoxIndex.SIZE] = Float.NaN;
        } else {
            System.arraycopy(box, 0, localBoxes, row * BoxIndex.SIZE, BoxIndex.SIZE);
        }
    }

    /** Brings one entity up to date, under its parent as that was last placed. */
    public void place(Entity entity) {
        compute(entity);
        if (index.has(entity.row)) {
            index.changed(entity.row);
        }
    }

    public void refreshAll() {
        pass++;
        byte[] flags = poses.flags;
        byte[] shortcut = shortcuts;
        float[] position = poses.position;
        float[] roll = poses.roll;
        float[] scale = poses.scales;
        float[] world = matrices;
        float[] local = localBoxes;
        float[] boxes = index.boxes;
        for (int row = 0; row < rowLimit; row++) {
            if (shortcut[row] == POINT && flags[row] == 0 && roll[row] == 0) {
                world[row * Affine.SIZE + 3] = position[row * 3];
                world[row * Affine.SIZE + 7] = position[row * 3 + 1];
                world[row * Affine.SIZE + 11] = position[row * 3 + 2];
            } else if (shortcut[row] == UNTURNED && (flags[row] & ~Poses.SCALED) == 0 && roll[row] == 0) {
                int box = row * BoxIndex.SIZE;
                int scaleAt = poses.scaleAt(row);
                boolean hasBox = !Float.isNaN(local[box]);
                for (int axis = 0; axis < 3; axis++) {
                    float coordinate = position[row * 3 + axis];
                    float factor = scale[scaleAt + axis];
                    world[row * Affine.SIZE + axis * 5] = factor;
                    world[row * Affine.SIZE + axis * 4 + 3] = coordinate;
                    if (hasBox) {
                        // Storing the products first rounds them, as Affine.enclose does.
                        boxes[box + axis] = local[box + axis + (factor < 0 ? 3 : 0)] * factor;
                        boxes[box + 3 + axis] = local[box + axis + (factor < 0 ? 0 : 3)] * factor;
                        boxes[box + axis] += coordinate;
                        boxes[box + 3 + axis] += coordinate;
                    }
                }
                if (!hasBox) {
                    boxes[box] = Float.NaN;
                }
            } else if (shortcut[row] != VACANT) {
                refreshWithAncestors(entityAt(row));
            }
        }
        index.allChanged();
    }

    private void refreshWithAncestors(Entity entity) {
        for (Entity up = entity; up != null && refreshedIn[up.row] != pass; up = up.parent()) {
            refreshedIn[up.row] = pass;
            chain.add(up);
        }
        while (!chain.isEmpty()) {
            compute(chain.remove(chain.size() - 1));
        }
    }

    private void compute(Entity entity) {
        int row = entity.row;
        int at = row * Affine.SIZE;
        transform.localMatrix(row, matrices, at);
        Entity parent = entity.parent();
        if (parent != null) {
            Affine.prepend(matrices, parent.row * Affine.SIZE, matrices, at);
        }
        shortcuts[row] = (poses.flags[row] & ~Poses.SCALED) == 0 && poses.roll[row] == 0 ? UNTURNED : GENERAL;
        if (Float.isNaN(localBoxes[row * BoxIndex.SIZE])) {
            index.remove(row);
            if (poses.onlyMoves(row)) {
                shortcuts[row] = POINT;
            }
        } else {
            Affine.enclose(matrices, at, localBoxes, row * BoxIndex.SIZE, index.boxes, row * BoxIndex.SIZE);
        }
    }
}
