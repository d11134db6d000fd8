package dev.moonbrew.engine.component;

/** One call that updates all instances of a type, at the place of its first started instance. */
public interface UpdateBatch {
    /** The instances are in update order. Only the {@link Component#active} ones are due. */
    void run(DueList instances);
}
