package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How the styles of scripting other than components take part when a map's objects become entities. */
public final class Placers {
    /** Makes the entities of prefabs and kinds. */
    public interface Placer {
        /** Live entities that have run no script, or none if nothing has that class's name. */
        List<Entity> create(Placement placement, String name, double x, double y, double degrees);

        /** Runs the script of one that {@link #create} gave, once all that it may refer to is there. */
        void initialise(Entity entity);

        /** Whether it is visible and has no picture of its own. */
        boolean wantsPicture(Entity entity);
    }

    public @Nullable Placer placer;

    /** Each is told of every placed entity once all are in the world, before any of them wakes. */
    public final List<Consumer<Entity>> listeners = new ArrayList<>();

    private Placers() {}

    public static Placers of(Game game) {
        return game.part(Placers.class, unused -> new Placers());
    }
}
