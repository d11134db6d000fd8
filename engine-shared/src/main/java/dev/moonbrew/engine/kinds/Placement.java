package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.math.Rotations;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.Poses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Each entity's world matrix and world box by row, as they were at the end of the last tick or at its spawning. */
public final class Placement {
    /** What a row's matrix holds. Most have no turn and no parent, so that six of its numbers are copied and no more. */
    private static final byte VACANT = 0;

    private static final byte UNTURNED = 1;
    private static final byte GENERAL = 2;

    /** Unturned, with no scale and no box either: only its position is copied. */
    private static final byte POINT = 3;

    final BoxIndex index = new BoxIndex();
    float[] matrices = {};

    /** Every row in use is below this. */
    int rowLimit;

    private final Poses poses;
    private final float[] quaternion = new float[4];
    private final IntList found = new IntList();
    private final List<Entity> chain = new ArrayList<>();
    private @Nullable KindEntity[] figures = {};
    private byte[] forms = {};
    private float[] localBoxes = {};
    private int[] refreshedIn = {};
    private int pass;

    Placement(Poses poses) {
        this.poses = poses;
    }

    void add(KindEntity figure) {
        int row = figure.entity.row;
        if (row >= forms.length) {
            int capacity = poses.capacity();
            figures = Arrays.copyOf(figures, capacity);
            forms = Arrays.copyOf(forms, capacity);
            refreshedIn = Arrays.copyOf(refreshedIn, capacity);
            matrices = Arrays.copyOf(matrices, capacity * Affine.SIZE);
            localBoxes = Arrays.copyOf(localBoxes, capacity * BoxIndex.SIZE);
        }
        rowLimit = Math.max(rowLimit, row + 1);
        index.reserve(row);
        figures[row] = figure;
        setLocalBox(row, null);
        place(figure.entity);
    }

    void remove(int row) {
        figures[row] = null;
        forms[row] = VACANT;
        index.remove(row);
    }

    /** The live entity in that row. */
    public KindEntity figureAt(int row) {
        return Objects.requireNonNull(figures[row]);
    }

    void setLocalBox(int row, float @Nullable [] box) {
        if (forms[row] != VACANT) {
            forms[row] = GENERAL;
        }
        if (box == null) {
            localBoxes[row * BoxIndex.SIZE] = Float.NaN;
        } else {
            System.arraycopy(box, 0, localBoxes, row * BoxIndex.SIZE, BoxIndex.SIZE);
        }
    }

    /** Brings one entity up to date, under its parent as that was last placed. */
    void place(Entity entity) {
        compute(entity);
        if (index.has(entity.row)) {
            index.changed(entity.row);
        }
    }

    void refreshAll() {
        pass++;
        byte[] flags = poses.flags;
        byte[] form = forms;
        float[] position = poses.position;
        float[] roll = poses.roll;
        float[] scale = poses.scale;
        float[] world = matrices;
        float[] local = localBoxes;
        float[] boxes = index.boxes;
        for (int row = 0; row < rowLimit; row++) {
            if (form[row] == POINT && flags[row] == 0 && roll[row] == 0) {
                world[row * Affine.SIZE + 3] = position[row * 3];
                world[row * Affine.SIZE + 7] = position[row * 3 + 1];
                world[row * Affine.SIZE + 11] = position[row * 3 + 2];
            } else if (form[row] == UNTURNED && (flags[row] & ~Poses.SCALED) == 0 && roll[row] == 0) {
                int box = row * BoxIndex.SIZE;
                boolean hasBox = !Float.isNaN(local[box]);
                for (int axis = 0; axis < 3; axis++) {
                    float coordinate = position[row * 3 + axis];
                    float factor = scale[row * 3 + axis];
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
            } else if (form[row] != VACANT) {
                refreshWithAncestors(figureAt(row).entity);
            }
        }
        index.allChanged();
    }

    /** Writes the world matrix that the entity's pose and its ancestors' give at this moment. */
    public void currentMatrix(Entity entity, float[] out, float[] spare) {
        for (Entity up = entity; up != null; up = up.parent()) {
            chain.add(up);
        }
        composeLocal(chain.remove(chain.size() - 1).row, out, 0);
        while (!chain.isEmpty()) {
            System.arraycopy(out, 0, spare, 0, Affine.SIZE);
            composeLocal(chain.remove(chain.size() - 1).row, out, 0);
            Affine.prepend(spare, 0, out, 0);
        }
    }

    /** Whether the row only has a position: no turn, scale or parent. */
    public boolean onlyMoves(int row) {
        return poses.flags[row] == 0 && poses.roll[row] == 0;
    }

    /** A row's rotation, in an array that the next call reuses. */
    float[] quaternion(int row) {
        if ((poses.flags[row] & Poses.ORIENTED) == 0 && poses.roll[row] != 0) {
            return Rotations.fromEuler(0, 0, poses.roll[row]);
        }
        poses.rotation(row, quaternion);
        return quaternion;
    }

    List<KindEntity> overlapping(KindEntity figure, @Nullable String tag) {
        List<KindEntity> others = new ArrayList<>();
        if (figure.alive()) {
            index.query(index.boxes, figure.entity.row * BoxIndex.SIZE, found);
        } else {
            float[] last = figure.bounds();
            index.query(last == null ? new float[] {Float.NaN, 0, 0, 0, 0, 0} : last, 0, found);
        }
        for (int i = 0; i < found.size; i++) {
            KindEntity other = figureAt(found.items[i]);
            if (other != figure && (tag == null || other.hasTag(tag))) {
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
        composeLocal(row, matrices, at);
        Entity parent = entity.parent();
        if (parent != null) {
            Affine.prepend(matrices, parent.row * Affine.SIZE, matrices, at);
        }
        forms[row] = (poses.flags[row] & ~Poses.SCALED) == 0 && poses.roll[row] == 0 ? UNTURNED : GENERAL;
        if (Float.isNaN(localBoxes[row * BoxIndex.SIZE])) {
            index.remove(row);
            if (onlyMoves(row)) {
                forms[row] = POINT;
            }
        } else {
            Affine.enclose(matrices, at, localBoxes, row * BoxIndex.SIZE, index.boxes, row * BoxIndex.SIZE);
        }
    }

    private void composeLocal(int row, float[] out, int at) {
        if ((poses.flags[row] & Poses.ORIENTED) == 0 && poses.roll[row] == 0) {
            Affine.composeUnturned(poses.position, 3 * row, poses.scale, 3 * row, out, at);
        } else {
            Affine.compose(poses.position, 3 * row, quaternion(row), poses.scale, 3 * row, out, at);
        }
    }
}
