package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.math.Elementary;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import org.jspecify.annotations.Nullable;

/** Moves the camera after an entity, once everything has made its move. It stops when the entity ends. */
public final class Following {
    /** Seconds in which the lead takes up a change of speed, so that a jump or a turn does not jerk the view. */
    private static final double LEAD_SECONDS = 0.3;

    /** As a share of the view. What goes further in a tick was put there, and has no speed to lead. */
    private static final double LONGEST_MOVE = 0.125;

    /**
     * How to follow, in units and seconds.
     *
     * @param smoothing the time in which the camera covers about two thirds of the way; 0 for at once
     * @param zoneWidth of the box about the screen's centre in which the entity moves freely
     * @param lookAhead how far ahead of the entity, at its present speed, the camera aims
     */
    public record Style(
            double smoothing, double zoneWidth, double zoneHeight, double lookAhead, double offsetX, double offsetY) {}

    private final Game game;
    private final Camera camera;
    private final WorldTransform pose;
    private final Axis across = new Axis();
    private final Axis down = new Axis();
    private @Nullable Entity target;
    private Style style = new Style(0, 0, 0, 0, 0, 0);
    private boolean fresh;

    /** The chase along x or y. */
    private final class Axis {
        double last;
        double lead;

        double step(double place, double now, double zone, double offset, double span) {
            double seconds = game.scaledDeltaTime();
            if (fresh || Math.abs(place - last) > span * LONGEST_MOVE * Math.max(1, game.pace.rate())) lead = 0;
            else if (seconds > 0)
                lead += ((place - last) / seconds * style.lookAhead - lead) * share(seconds, LEAD_SECONDS);
            last = place;
            double aim = place + offset + lead;
            if (fresh) return aim;
            double goal = Math.max(aim - zone / 2, Math.min(aim + zone / 2, now));
            return now + (goal - now) * share(seconds, style.smoothing);
        }
    }

    private Following(Game game) {
        this.game = game;
        camera = Stage.of(game).camera;
        pose = new WorldTransform(game.world);
        game.on(Phase.BOUNDS, this::step);
        Scenes.of(game).onChange(() -> fresh = true);
    }

    public static Following of(Game game) {
        return game.part(Following.class, Following::new);
    }

    /** The camera jumps to an entity if it was following none. */
    public void follow(@Nullable Entity entity, Style newStyle) {
        boolean idle = target == null || !target.alive();
        fresh |= idle;
        if (entity != null && entity.alive() && !entity.equals(target)) {
            PoseOwner.locate(entity, pose);
            across.last = pose.x;
            down.last = pose.y;
        }
        target = entity;
        style = newStyle;
    }

    private void step() {
        Entity entity = target;
        camera.anchor = null;
        if (entity == null || !entity.alive()) return;
        if (game.held() && !fresh) {
            if (game.settings.pixelPerfect)
                camera.anchor = new double[] {across.last, down.last, across.last, down.last, camera.x(), camera.y()};
            return;
        }
        double[] anchor = {across.last, down.last, PoseOwner.locate(entity, pose).x, pose.y, camera.x(), camera.y()};
        camera.setPosition(
                across.step(pose.x, camera.x(), style.zoneWidth, style.offsetX, camera.viewWidth()),
                down.step(pose.y, camera.y(), style.zoneHeight, style.offsetY, camera.viewHeight()));
        fresh = false;
        if (game.settings.pixelPerfect) camera.anchor = anchor;
    }

    private static double share(double seconds, double time) {
        return time > 0 ? 1 - Elementary.exp(-seconds / time) : 1;
    }
}
