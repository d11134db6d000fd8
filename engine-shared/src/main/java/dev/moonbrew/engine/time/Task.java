package dev.moonbrew.engine.time;

import dev.moonbrew.engine.world.Entity;

/** Something that {@link Timers} will do for an entity. It ends with that entity. */
public abstract class Task {
    public final Entity owner;

    /** The tick of its clock in which it was made, and that in which it runs next. */
    double made;

    double due;

    /** Among tasks that are due together, the older runs first. */
    int serial;

    private boolean cancelled;

    Task(Entity owner) {
        this.owner = owner;
    }

    /** It will not run again, even later in this tick. */
    public final void cancel() {
        cancelled = true;
    }

    /** Whether it is still to run. */
    public final boolean pending() {
        return !cancelled && owner.alive();
    }

    /** Runs it, and returns how many ticks after it was made it is due again. Cancelling ends it. */
    abstract double run(double ticksSinceMade);
}
