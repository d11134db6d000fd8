package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.mesh.MeshPart;
import dev.moonbrew.engine.mesh.PartSorter;
import dev.moonbrew.engine.mesh.model.Model;
import java.util.List;

/** What a game with kinds adds to the picture: the map, the entities' models and the HUD. */
final class KindScenery implements Stage.Scenery {
    private static final double TAN_30_DEGREES = 0.5773502691896257;

    Light light;

    private final Kinds kinds;
    private final PartSorter sorter = new PartSorter();
    private final double[] centre = new double[3];
    private final double[] half = new double[3];

    /** The world matrices before this tick, by row; the first float is NaN where there is none. */
    private float[] before = {};

    KindScenery(Kinds kinds) {
        this.kinds = kinds;
        light = Light.usual(kinds.game.settings.yUp);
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

    @Override
    public void emit(Frame frame, double fraction) {
        frame.meshes.light = light;
        sorter.begin(kinds.tick(), kinds.game.settings.tickRate);
        KindMap map = kinds.map();
        if (map != null) {
            map.meshes.emit(sorter, frame.view);
        }
        List<KindEntity> kindEntities = kinds.appearances.anyModel() ? kinds.index.all() : List.of();
        for (int i = 0; i < kindEntities.size(); i++) {
            KindEntity kindEntity = kindEntities.get(i);
            Model model = kindEntity.appearance.model;
            if (model != null && kindEntity.visible && kindEntity.alive() && kindEntity.entity.active()) {
                emit(kindEntity, model, frame.view, fraction);
            }
        }
        sorter.finish(frame.meshes);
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

    private void emit(KindEntity kindEntity, Model model, View view, double fraction) {
        int at = sorter.nextMatrix();
        float[] matrix = sorter.matrices;
        copyMatrix(kindEntity.entity.row * Affine.SIZE, matrix, at, fraction, view);
        float[] box = model.bounds;
        double middleY = (box[1] + box[4]) / 2.0;
        for (int axis = 0, row = at; axis < 3; axis++, row += 4) {
            double x = matrix[row];
            double y = matrix[row + 1];
            double z = matrix[row + 2];
            centre[axis] = (x * (box[0] + box[3]) + z * (box[2] + box[5])) / 2 + y * middleY + matrix[row + 3];
            half[axis] = (Math.abs(x) * (box[3] - box[0])
                            + Math.abs(y) * (box[4] - box[1])
                            + Math.abs(z) * (box[5] - box[2]))
                    / 2;
            if (!view.yUp) {
                // The projection is upside down, so turn the model over inside its own box to keep it upright.
                matrix[row + 1] = (float) -y;
                matrix[row + 3] += (float) (2 * y * middleY);
            }
        }
        if (!view.maySee(centre[0], centre[1], centre[2], half[0], half[1], half[2])) {
            return;
        }
        int level = 0;
        if (!model.details.isEmpty() || Double.isFinite(model.drawDistance)) {
            double distance = apparentDistance(view.viewpoint);
            if (distance > model.drawDistance) {
                return;
            }
            while (level < model.details.size()
                    && distance >= model.details.get(level).distance()) {
                level++;
            }
        }
        boolean mirrored = Affine.determinant(matrix, at) < 0;
        double depth = view.depthOf(centre[0], centre[1], centre[2]);
        for (MeshPart part : kindEntity.appearance.parts(level)) {
            sorter.add(part, at, mirrored, kindEntity.frame, !kindEntity.anim().isEmpty(), kindEntity.layer, depth);
        }
    }

    /** Blends as sprites do: a move of more than a screen snaps, and a flip or a sharp turn takes the latest axes. */
    private void copyMatrix(int from, float[] out, int at, double fraction, View view) {
        float[] latest = kinds.bounds.matrices;
        for (int i = 0; i < Affine.SIZE; i++) {
            out[at + i] = latest[from + i];
        }
        if (fraction >= 1 || from >= before.length || Float.isNaN(before[from])) {
            return;
        }
        boolean turnsSharply = false;
        for (int axis = 0; axis < 3; axis++) {
            if (!(Math.abs(latest[from + axis * 4 + 3] - before[from + axis * 4 + 3])
                    <= (axis == 1 ? view.height : view.width))) {
                return;
            }
            int column = from + axis;
            turnsSharply |= latest[column] * before[column]
                            + latest[column + 4] * before[column + 4]
                            + latest[column + 8] * before[column + 8]
                    < 0;
        }
        for (int i = turnsSharply ? 3 : 0; i < Affine.SIZE; i += turnsSharply ? 4 : 1) {
            out[at + i] -= (float) ((out[at + i] - before[from + i]) * (1 - fraction));
        }
    }

    /** How far away the measured box would have to be to look this size through a 60 degree lens. */
    private double apparentDistance(Viewpoint viewpoint) {
        if (viewpoint.orthographic()) {
            return viewpoint.heightAtTarget() / 2 / TAN_30_DEGREES;
        }
        double x = Math.max(0, Math.abs(viewpoint.x() - centre[0]) - half[0]);
        double y = Math.max(0, Math.abs(viewpoint.y() - centre[1]) - half[1]);
        double z = Math.max(0, Math.abs(viewpoint.z() - centre[2]) - half[2]);
        return Math.sqrt(x * x + y * y + z * z) * viewpoint.tanHalfFov() / TAN_30_DEGREES;
    }
}
