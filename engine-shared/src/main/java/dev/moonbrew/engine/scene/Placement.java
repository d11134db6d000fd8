package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a level editor said of an object that became an entity. Lengths are in units. */
public final class Placement {
    public final String className;
    public final double width;
    public final double height;
    /** A polygon's or a line's corners, as a list of {x, y} in the world; otherwise null. */
    public final Json points;
    /** A reference is an object with the one member {@link Component#REFERENCE}. */
    public final Json properties;

    public final Function<String, @Nullable Entity> references;

    /** The script's table of the properties, made on first use. */
    public @Nullable Object table;

    public Placement(
            String className,
            double width,
            double height,
            Json points,
            Json properties,
            Function<String, @Nullable Entity> references) {
        this.className = className;
        this.width = width;
        this.height = height;
        this.points = points;
        this.properties = properties;
        this.references = references;
    }

    /** For a clone, whose script gets a table of its own. */
    Placement copy() {
        return new Placement(className, width, height, points, properties, references);
    }

    public static @Nullable Placement of(Entity entity) {
        return entity.placement() instanceof Placement placement ? placement : null;
    }
}
