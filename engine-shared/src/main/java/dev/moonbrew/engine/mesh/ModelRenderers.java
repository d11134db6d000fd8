package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.Rotations;
import dev.moonbrew.engine.mesh.model.Model;
import dev.moonbrew.engine.mesh.rig.Skeleton;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;

/** Plays and shows all of a game's {@code Model} components. */
final class ModelRenderers {
    final ComponentList<ModelRenderer> all;

    private final Game game;
    private final MeshScene meshes;
    private final WorldTransform pose;
    private final float[] outer = new float[Affine.SIZE];
    private final float[] own = new float[Skeleton.SLOT];
    private final float[] matrix = new float[Affine.SIZE];

    ModelRenderers(Game game) {
        this.game = game;
        all = new ComponentList<>(game.lifecycle);
        pose = new WorldTransform(game.world);
        meshes = MeshScene.of(game);
        meshes.add(this::emit);
        game.on(Phase.BEGIN, this::remember);
        game.on(Phase.SPRITE_ANIMATION, this::advance);
        Assets.of(game).onReload(this::reload);
    }

    private static boolean shows(ModelRenderer model) {
        return !model.removed() && model.enabled() && model.entity.active();
    }

    private void remember() {
        boolean blending = Stage.of(game).blending();
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            ModelRenderer model = all.get(i);
            if (blending && shows(model)) place(model, model.before, 0);
            else model.before[0] = Float.NaN;
        }
    }

    private void advance() {
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            if (shows(all.get(i))) all.get(i).advance();
        }
    }

    private void reload() {
        all.refresh();
        for (int i = 0; i < all.size(); i++) all.get(i).reload();
    }

    private void emit(Frame frame, double fraction) {
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            ModelRenderer shown = all.get(i);
            Model model = shows(shown) ? shown.appearance().model : null;
            if (model == null) continue;
            int at = meshes.sorter.nextMatrix();
            place(shown, meshes.sorter.matrices, at);
            meshes.blendFrom(shown.before, 0, fraction, frame.view);
            meshes.show(shown, model, frame, fraction);
        }
    }

    private void place(ModelRenderer model, float[] out, int at) {
        Entity entity = model.entity;
        if (entity.placed() || Transform.of(entity) != null) {
            pose.matrix(entity, outer);
        } else {
            PoseOwner.locate(entity, pose);
            compose(pose.x, pose.y, pose.z, Rotations.fromEuler(0, 0, pose.roll), 1, outer);
        }
        if (!entity.placed() && outer[10] == 1) {
            // A Transform scales only x and y, and a model's depth must keep in proportion.
            outer[10] = (float) Math.sqrt(Math.abs((double) outer[0] * outer[5] - (double) outer[1] * outer[4]));
        }
        outer[11] += (float) model.z;
        // A model's top is the screen's, whichever way y points.
        for (int i = 1; !game.settings.yUp && i < Affine.SIZE; i += 4) outer[i] = -outer[i];
        if (model.pitch != 0) {
            compose(0, 0, 0, Rotations.fromEuler(model.pitch, 0, 0), 1, matrix);
            Affine.prepend(outer, 0, matrix, 0);
            System.arraycopy(matrix, 0, outer, 0, Affine.SIZE);
        }
        compose(0, 0, 0, Rotations.fromEuler(0, model.yaw, 0), model.scale, matrix);
        Affine.prepend(outer, 0, matrix, 0);
        System.arraycopy(matrix, 0, out, at, Affine.SIZE);
    }

    private void compose(double x, double y, double z, float[] rotation, double scale, float[] out) {
        own[0] = (float) x;
        own[1] = (float) y;
        own[2] = (float) z;
        System.arraycopy(rotation, 0, own, Skeleton.ROTATION, 4);
        for (int i = Skeleton.SCALE; i < Skeleton.SLOT; i++) own[i] = (float) scale;
        Skeleton.compose(own, 0, out);
    }
}
