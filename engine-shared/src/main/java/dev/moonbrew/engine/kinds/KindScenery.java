package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.mesh.MeshScene;
import dev.moonbrew.engine.mesh.model.Model;
import java.util.List;

/** What a game with kinds adds to the picture: the map, the entities' models and the HUD. */
final class KindScenery implements Stage.Scenery {

    final MeshScene meshes;
    private final Kinds kinds;

    /** The world matrices before this tick, by row; the first float is NaN where there is none. */
    private float[] before = {};

    KindScenery(Kinds kinds) {
        this.kinds = kinds;
        meshes = MeshScene.of(kinds.game);
        meshes.light = Light.usual(kinds.game.settings.yUp);
        meshes.add(this::emit);
    }

    void forget(int row) {
        if (row * Affine.SIZE < before.length) {
            before[row * Affine.SIZE] = Float.NaN;
        }
    }

    @Override
    public void remember() {
        if (!kinds.appearances.anyModel()) {
            return;
        }
        float[] matrices = kinds.bounds.matrices;
        if (before.length < matrices.length) {
            before = new float[matrices.length];
        }
        System.arraycopy(matrices, 0, before, 0, kinds.bounds.rowLimit * Affine.SIZE);
    }

    @Override
    public void drawHud() {
        kinds.drawHud();
    }

    private void emit(Frame frame, double fraction) {
        KindMap map = kinds.map();
        if (map != null) {
            map.meshes.emit(meshes.sorter, frame.view);
        }
        List<KindEntity> kindEntities = kinds.appearances.anyModel() ? kinds.index.all() : List.of();
        for (int i = 0; i < kindEntities.size(); i++) {
            KindEntity kindEntity = kindEntities.get(i);
            Model model = kindEntity.appearance.model;
            if (model != null && kindEntity.visible && kindEntity.alive() && kindEntity.entity.active()) {
                emit(kindEntity, model, frame, fraction);
            }
        }
    }

    /** A file that is now broken is reported, and what used it stays as it was. */
    @Override
    public void reloadAssets() {
        try {
            for (KindEntity kindEntity : kinds.entities()) {
                kindEntity.appearance = kinds.appearances.appearance(kindEntity.model(), kindEntity.material());
                kindEntity.reshape();
            }
            KindMap map = kinds.map();
            if (map != null) {
                map.meshes.reload();
            }
        } catch (GameError broken) {
            kinds.game.log.error("render", broken);
        }
    }

    private void emit(KindEntity kindEntity, Model model, Frame frame, double fraction) {
        int at = meshes.sorter.nextMatrix();
        int from = kindEntity.entity.row * Affine.SIZE;
        float[] matrix = meshes.sorter.matrices;
        float[] latest = kinds.bounds.matrices;
        for (int i = 0; i < Affine.SIZE; i++) matrix[at + i] = latest[from + i];
        meshes.blendFrom(before, from, fraction, frame.view);
        for (int row = at; !frame.view.yUp && row < at + Affine.SIZE; row += 4) {
            // The projection is upside down, so turn the model over inside its own box to keep it upright.
            matrix[row + 3] += matrix[row + 1] * (model.bounds[1] + model.bounds[4]);
            matrix[row + 1] = -matrix[row + 1];
        }
        meshes.show(kindEntity, model, frame, fraction);
    }
}
