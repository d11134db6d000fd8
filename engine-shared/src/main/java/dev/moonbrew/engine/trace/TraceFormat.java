package dev.moonbrew.engine.trace;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.List;
import java.util.function.Supplier;

/** How the trace and the invariants see entities. What each format writes is hashed in stored scenarios, so it is fixed. */
public interface TraceFormat {
    /** A fresh list of the live entities, in the order in which invariants look for a culprit. It or {@link #sort} begins each look at them. */
    List<Entity> entities();

    /** Puts entities in the order of a line. */
    void sort(List<Entity> entities);

    Json summary(Entity entity);

    /** Writes x, y and z. */
    void position(Entity entity, double[] out);

    /** What to say after the name of an entity whose place is not finite; "" if it is. */
    String notFinite(Entity entity);

    /** What to say after the name of an entity that has left the bounds. */
    String outOfBounds(Entity entity);

    /** Whether a line holds all that the game publishes, and not only {@link Trace#event}s. */
    boolean recordsPublished();

    /**
     * A check that only this format knows, which says what is wrong or gives "" while it holds.
     *
     * @param known the names of the other invariants
     * @throws dev.moonbrew.engine.base.GameError if it knows none of that name
     */
    Supplier<String> invariant(String name, List<String> known);

    /** An invariant has just begun to fail. */
    default void violated(String name, String fault) {}
}
