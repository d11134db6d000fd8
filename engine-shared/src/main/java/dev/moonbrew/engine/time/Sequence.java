package dev.moonbrew.engine.time;

import dev.moonbrew.engine.world.Entity;
import java.util.function.BooleanSupplier;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A task that runs a function in stretches, and between them waits for a time or a condition. */
public final class Sequence extends Task {
    private final Timers timers;

    /** Runs the next stretch, and says whether there is another. */
    private final BooleanSupplier body;

    private final ObjDoubleConsumer<Task> clock;
    private @Nullable BooleanSupplier condition;
    private double waitTicks;

    Sequence(Entity owner, Timers timers, BooleanSupplier body, ObjDoubleConsumer<Task> clock) {
        super(owner);
        this.timers = timers;
        this.body = body;
        this.clock = clock;
    }

    /** Runs the first stretch at once. */
    public void begin() {
        if (pending()) clock.accept(this, run(0));
    }

    /** For the stretch that is running: the next is due after this time, and in a later tick. */
    public void waitFor(double seconds) {
        waitTicks = timers.ticksIn("the time", seconds);
    }

    /** For the stretch that is running: the next is due in the first later tick in which this holds. */
    public void waitUntil(BooleanSupplier newCondition) {
        condition = newCondition;
    }

    @Override
    double run(double ticksSinceMade) {
        if (condition != null && !condition.getAsBoolean()) return 0;
        condition = null;
        waitTicks = 0;
        if (pending() && !body.getAsBoolean()) cancel();
        return waitTicks == 0 ? 0 : ticksSinceMade + waitTicks;
    }
}
