package dev.moonbrew.engine.light;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.component.ComponentList;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.draw.Lighting;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.world.TransformPass;
import dev.moonbrew.engine.world.WorldTransform;

/** Hands each frame the lights that are in view. */
final class Lights {
    final ComponentList<LightSource> all;
    private final Stage stage;
    private final WorldTransform pose;
    private final TransformPass transforms;
    private final Shadows shadows;

    Lights(Game game) {
        all = new ComponentList<>(game.lifecycle);
        stage = Stage.of(game);
        pose = new WorldTransform(game.world);
        transforms = new TransformPass(game.world);
        shadows = new Shadows(Grids.of(game), stage.lighting);
        stage.lighting.source = this::gather;
        game.on(Phase.BEGIN, this::remember);
    }

    private void remember() {
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            LightSource light = all.get(i);
            if (light.removed()) continue;
            light.beforeX = PoseOwner.locate(light.entity, pose).x;
            light.beforeY = pose.y;
        }
    }

    /** A cone is mirrored with its actor. */
    private double angleOf(LightSource light) {
        transforms.of(light.entity);
        double angle = transforms.scaleX < 0 ? 180 - light.angle : light.angle;
        return transforms.scaleY < 0 ? -angle : angle;
    }

    private void gather(double fraction) {
        View view = stage.view();
        Lighting lighting = stage.lighting;
        shadows.beginFrame(view);
        transforms.begin();
        all.refresh();
        for (int i = 0; i < all.size(); i++) {
            LightSource light = all.get(i);
            if (!light.enabled() || !light.entity.active() || light.radius == 0) continue;
            PoseOwner.locate(light.entity, pose);
            boolean blends =
                    Math.abs(pose.x - light.beforeX) <= view.width && Math.abs(pose.y - light.beforeY) <= view.height;
            double x = blends ? light.beforeX + (pose.x - light.beforeX) * fraction : pose.x;
            double y = blends ? light.beforeY + (pose.y - light.beforeY) * fraction : pose.y;
            if (!view.maySee(x, y, 0, light.radius, light.radius, 0)) continue;
            int first = lighting.edgeCount;
            if (light.shadows) shadows.cast(light.entity, x, y, light.radius);
            lighting.lamps.add(new Lighting.Lamp(
                    x - view.viewpoint.x(),
                    y - view.viewpoint.y(),
                    light.radius,
                    light.color,
                    light.intensity,
                    pose.roll + angleOf(light),
                    light.cone,
                    first,
                    lighting.edgeCount - first));
        }
    }
}
