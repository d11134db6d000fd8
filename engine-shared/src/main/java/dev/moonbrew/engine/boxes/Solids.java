package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.kinds.Placement;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.BoxIndex;
import dev.moonbrew.engine.math.IntList;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The boxes of the entities that stop a slide, as they are at this very moment. Moves made through a {@link KindEntity} are
 * heard of. Components write poses directly, so a solid with any on it or above it is read again for each slide.
 */
public final class Solids {
    public static final String SOLID = "solid";
    public static final String ONE_WAY = "one_way";

    /** By row. */
    final BoxIndex index = new BoxIndex();

    private final Game game;
    private final Placement placement;
    private final Set<KindEntity> members = new LinkedHashSet<>();
    private final Set<KindEntity> moved = new LinkedHashSet<>();
    private final List<KindEntity> unheard = new ArrayList<>();
    private final float[] matrix = new float[Affine.SIZE];
    private final float[] spare = new float[Affine.SIZE];
    private final float[] box = new float[BoxIndex.SIZE];

    /** Whether the boxes are being kept up to date, which stops at the end of each tick until the next slide. */
    private boolean tracking;

    private int structure;

    public Solids(Game game, Placement placement) {
        this.game = game;
        this.placement = placement;
    }

    public void setBlocks(KindEntity figure, boolean blocks) {
        if (figure.blocks == blocks) {
            return;
        }
        figure.blocks = blocks;
        if (blocks) {
            index.reserve(figure.entity.row);
            members.add(figure);
            if (tracking) {
                watch(figure);
            }
        } else {
            members.remove(figure);
            index.remove(figure.entity.row);
        }
    }

    public void moved(KindEntity figure) {
        if (tracking) {
            if (figure.entity.hasChildren()) {
                moved.add(figure);
            } else if (figure.blocks) {
                measure(figure);
            }
        }
    }

    public void endTick() {
        tracking = false;
        moved.clear();
        unheard.clear();
    }

    void bringUpToDate() {
        int now = game.world.hierarchyVersion() + game.lifecycle.additions();
        if (!tracking || structure != now) {
            endTick();
            tracking = true;
            structure = now;
            members.forEach(this::watch);
        }
        if (!moved.isEmpty()) {
            moved.forEach(top -> top.entity.subtree().forEach(entity -> measure(KindEntity.of(entity))));
            moved.clear();
        }
        for (int i = 0; i < unheard.size(); i++) {
            measure(unheard.get(i));
        }
    }

    /** Replaces the list with the rows of the solids that overlap the box. */
    void query(float[] probe, IntList out) {
        index.query(probe, 0, out);
    }

    /** Writes a live entity's world box as it is now, and returns false if it has none. */
    boolean currentBox(KindEntity figure, float[] out) {
        float[] local = figure.localBox();
        if (local == null) {
            return false;
        }
        if (placement.onlyMoves(figure.entity.row)) {
            for (int i = 0; i < BoxIndex.SIZE; i++) {
                out[i] = (float) (local[i] + figure.position(i % 3));
            }
        } else {
            Affine.enclose(currentMatrix(figure.entity), 0, local, 0, out, 0);
        }
        return true;
    }

    /** In an array that the next call reuses. */
    float[] currentMatrix(Entity entity) {
        placement.currentMatrix(entity, matrix, spare);
        return matrix;
    }

    private void watch(KindEntity figure) {
        measure(figure);
        for (Entity up = figure.entity; up != null; up = up.parent()) {
            if (up.components().length > 0) {
                unheard.add(figure);
                return;
            }
        }
    }

    private void measure(KindEntity figure) {
        if (!figure.blocks) {
            return;
        }
        int row = figure.entity.row;
        if (!currentBox(figure, box)) {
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
    }
}
