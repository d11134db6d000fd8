package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Light;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.rig.MotionPlayer;
import dev.moonbrew.engine.mesh.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the meshes of each frame, from kinds, their map and {@code Model} components alike: culled, posed and sorted. */
public final class MeshScene {
    private static final double TAN_30_DEGREES = 0.5773502691896257;

    public final PartSorter sorter = new PartSorter();
    public Light light;

    private final Game game;
    private final List<Source> sources = new ArrayList<>();
    private final double[] centre = new double[3];
    private final double[] half = new double[3];

    /** Shows its things, that fraction of the way from the tick before. */
    public interface Source {
        void emit(Frame frame, double fraction);
    }

    /** Something with a model. */
    public interface Shown {
        Appearance appearance();

        @Nullable
        MotionPlayer player();

        /** Adds one of its parts to the sorter, with its own frame and layer. */
        void addPart(PartSorter sorter, MeshPart part, int matrix, boolean mirrored, double depth);
    }

    private MeshScene(Game game) {
        this.game = game;
        // Without a scene of kinds nothing sets a light, and the camera looks straight at the models' fronts.
        light = new Light(-0.35, game.settings.yUp ? -0.55 : 0.55, -0.75, 0xB0B0B0FF, 0x707070FF);
        Stage.of(game).setMeshes(this::fill);
    }

    public static MeshScene of(Game game) {
        return game.part(MeshScene.class, MeshScene::new);
    }

    public void add(Source source) {
        sources.add(source);
    }

    /**
     * Moves the sorter's next matrix back toward an earlier one, as sprites are blended: a move of more than a screen
     * snaps, and a flip or a sharp turn takes the latest axes. An earlier one that starts with NaN is none.
     */
    public void blendFrom(float[] before, int from, double fraction, View view) {
        if (fraction >= 1 || from >= before.length || Float.isNaN(before[from])) return;
        int at = sorter.nextMatrix();
        float[] out = sorter.matrices;
        boolean turnsSharply = false;
        for (int axis = 0; axis < 3; axis++) {
            if (!(Math.abs(out[at + axis * 4 + 3] - before[from + axis * 4 + 3])
                    <= (axis == 1 ? view.height : view.width))) return;
            turnsSharply |= out[at + axis] * before[from + axis]
                            + out[at + axis + 4] * before[from + axis + 4]
                            + out[at + axis + 8] * before[from + axis + 8]
                    < 0;
        }
        for (int i = turnsSharply ? 3 : 0; i < Affine.SIZE; i += turnsSharply ? 4 : 1) {
            out[at + i] -= (float) ((out[at + i] - before[from + i]) * (1 - fraction));
        }
    }

    /** Shows a model by the sorter's next matrix, which the caller has written. */
    public void show(Shown shown, Model model, Frame frame, double fraction) {
        int at = sorter.nextMatrix();
        View view = frame.view;
        measure(model.rig == null ? model.bounds : model.rig.reach, at);
        if (!view.maySee(centre[0], centre[1], centre[2], half[0], half[1], half[2])) return;
        int level = 0;
        if (!model.details.isEmpty() || Double.isFinite(model.drawDistance)) {
            double distance = apparentDistance(view.viewpoint);
            if (distance > model.drawDistance) return;
            while (level < model.details.size()
                    && distance >= model.details.get(level).distance()) level++;
        }
        Rig rig = shown.appearance().rigAt(level);
        int firstBone = 0;
        if (rig != null && rig.skeleton.boneCount() > 0) {
            firstBone = frame.meshes.addBones(rig.skeleton.boneCount());
            rig.placeBones(shown.player(), game.frame(), 1 - fraction, frame.meshes.bones, firstBone * Affine.SIZE);
        }
        boolean mirrored = Affine.determinant(sorter.matrices, at) < 0;
        MeshPart[] parts = shown.appearance().parts(level);
        for (int i = 0; i < parts.length; i++) {
            if (rig != null) measure(rig.parts.get(i).bounds, at);
            sorter.describeNext(firstBone, centre[2]);
            shown.addPart(sorter, parts[i], at, mirrored, view.depthOf(centre[0], centre[1], centre[2]));
        }
    }

    private void fill(Frame frame, double fraction) {
        frame.meshes.clear();
        frame.meshes.light = light;
        sorter.begin(game.frame(), game.settings.tickRate);
        sources.forEach(source -> source.emit(frame, fraction));
        sorter.finish(frame.meshes);
    }

    /** Finds the centre and the half sizes of a box in the world. */
    private void measure(float[] box, int at) {
        float[] matrix = sorter.matrices;
        for (int axis = 0, row = at; axis < 3; axis++, row += 4) {
            double x = matrix[row];
            double y = matrix[row + 1];
            double z = matrix[row + 2];
            centre[axis] =
                    (x * (box[0] + box[3]) + y * (box[1] + box[4]) + z * (box[2] + box[5])) / 2 + matrix[row + 3];
            half[axis] = (Math.abs(x) * (box[3] - box[0])
                            + Math.abs(y) * (box[4] - box[1])
                            + Math.abs(z) * (box[5] - box[2]))
                    / 2;
        }
    }

    /** How far away the measured box would have to be to look this size through a 60 degree lens. */
    private double apparentDistance(Viewpoint viewpoint) {
        if (viewpoint.orthographic()) return viewpoint.heightAtTarget() / 2 / TAN_30_DEGREES;
        double x = Math.max(0, Math.abs(viewpoint.x() - centre[0]) - half[0]);
        double y = Math.max(0, Math.abs(viewpoint.y() - centre[1]) - half[1]);
        double z = Math.max(0, Math.abs(viewpoint.z() - centre[2]) - half[2]);
        return Math.sqrt(x * x + y * y + z * z) * viewpoint.tanHalfFov() / TAN_30_DEGREES;
    }
}
