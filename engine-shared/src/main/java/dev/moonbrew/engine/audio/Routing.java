package dev.moonbrew.engine.audio;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.PoseOwner;
import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What lies between a channel and the speakers: its bus, and its place as heard from the camera. */
public final class Routing {
    public static final String MASTER = "master";
    public static final String EFFECTS = "sfx";
    public static final String MUSIC = "music";

    /** How far to one side a sound at the screen's edge is heard. */
    private static final double EDGE_PAN = 0.8;

    /**
     * A sound's way out.
     *
     * @param place gives its x and y in the world; null for a sound that is nowhere
     * @param range the distance from the camera at which it is silent; 0 for one and a half widths of the view
     * @param source the entity that makes it, with which a loop ends
     */
    public record Route(
            String bus,
            @Nullable Supplier<double[]> place,
            double range,
            @Nullable Entity source) {
        public static final Route PLAIN = new Route(EFFECTS, null, 0, null);
    }

    private final Game game;
    private final Map<String, Double> volumes = new HashMap<>();

    Routing(Game game) {
        this.game = game;
    }

    /** Where an entity is, or last was; null for one that has already left the world. */
    public static @Nullable Supplier<double[]> following(Game game, Entity entity) {
        if (entity.row == Entity.NO_ROW) return null;
        WorldTransform pose = PoseOwner.locate(entity, new WorldTransform(game.world));
        return () -> new double[] {(entity.alive() ? PoseOwner.locate(entity, pose) : pose).x, pose.y};
    }

    public double volume(String bus) {
        return volumes.getOrDefault(bus, 1.0);
    }

    void setVolume(String bus, double volume) {
        volumes.put(bus, volume);
    }

    /** A placed sound is whole within a third of its range, and fades evenly beyond. */
    double gain(Route route) {
        double gain = volume(MASTER) * (route.bus.equals(MASTER) ? 1 : volume(route.bus));
        if (route.place == null) return gain;

        Camera camera = Stage.of(game).camera;
        double[] at = route.place.get();
        double dx = at[0] - camera.x();
        double dy = at[1] - camera.y();
        double near =
                1.5 * (1 - Math.sqrt(dx * dx + dy * dy) / (route.range > 0 ? route.range : 1.5 * camera.viewWidth()));
        return near > 0 ? gain * Math.min(1, near) : 0;
    }

    double pan(Supplier<double[]> place) {
        Camera camera = Stage.of(game).camera;
        double pan = 2 * EDGE_PAN * (place.get()[0] - camera.x()) / camera.viewWidth();
        return pan > -1 ? Math.min(1, pan) : -1;
    }
}
