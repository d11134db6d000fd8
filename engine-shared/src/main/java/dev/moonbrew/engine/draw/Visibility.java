package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Whether an entity is in the camera's view at the configured resolution: its box, any of its sprites, or its position. */
public final class Visibility {
    /** A component that shows a picture at its entity's pose. */
    public interface Rectangle {
        /** Its rectangle around the pivot before rotation, as left, top, right and bottom in units; null if it has no image. */
        double @Nullable [] localBox();
    }

    /** Gives an entity's world box, or null if it has none. */
    public Function<Entity, float @Nullable []> boxes = entity -> null;

    private final Game game;
    private final WorldTransform pose;

    private Visibility(Game game) {
        this.game = game;
        pose = new WorldTransform(game.world);
    }

    public static Visibility of(Game game) {
        return game.part(Visibility.class, Visibility::new);
    }

    public boolean isInView(Entity entity) {
        View view = Stage.of(game).camera.view();
        float[] box = boxes.apply(entity);
        if (box != null
                && view.maySee(
                        middle(box, 0), middle(box, 1), middle(box, 2), half(box, 0), half(box, 1), half(box, 2))) {
            return true;
        }
        pose.of(entity);
        boolean posedByRow = entity.placed() || Transform.of(entity) != null;
        for (Component component : Components.of(entity)) {
            if (!posedByRow && component instanceof PoseOwner owner) {
                owner.readPose(pose);
                break;
            }
        }
        for (Component component : Components.of(entity)) {
            double[] sides = component instanceof Rectangle sprite ? sprite.localBox() : null;
            if (sides != null && seesSprite(view, sides)) {
                return true;
            }
        }
        return view.maySee(pose.x, pose.y, pose.z, 0, 0, 0);
    }

    private boolean seesSprite(View view, double[] sides) {
        double x = (sides[0] + sides[2]) / 2;
        double y = (sides[1] + sides[3]) / (game.settings.yUp ? -2 : 2);
        double halfWidth = (sides[2] - sides[0]) / 2;
        double halfHeight = (sides[3] - sides[1]) / 2;
        double cos = Elementary.cos(Math.toRadians(pose.roll));
        double sin = Elementary.sin(Math.toRadians(pose.roll));
        return view.maySee(
                pose.x + x * cos - y * sin,
                pose.y + x * sin + y * cos,
                pose.z,
                Math.abs(halfWidth * cos) + Math.abs(halfHeight * sin),
                Math.abs(halfWidth * sin) + Math.abs(halfHeight * cos),
                0);
    }

    private static double middle(float[] box, int axis) {
        return (box[axis] + (double) box[axis + 3]) / 2;
    }

    private static double half(float[] box, int axis) {
        return (box[axis + 3] - (double) box[axis]) / 2;
    }
}
