package dev.moonbrew.engine.time;

import dev.moonbrew.engine.world.Entity;

/** A task that takes something from where it is to a goal, a step each tick. */
public final class Tween extends Task {
    /** What is being moved. */
    public interface Target {
        /** Shows the state at a fraction of the time, in (0, 1]. The first call takes the starting values. Returns false to give up. */
        boolean show(double fraction);

        /** After the step that showed 1. */
        void arrived();
    }

    private final double delay;
    private final double duration;
    private final Target target;

    /** Times are in ticks. */
    Tween(Entity owner, double delay, double duration, Target target) {
        super(owner);
        this.delay = delay;
        this.duration = duration;
        this.target = target;
    }

    double firstStep() {
        return Math.min(Math.floor(delay + 1e-6) + 1, delay + duration);
    }

    @Override
    double run(double ticksSinceMade) {
        boolean last = ticksSinceMade >= Timers.wholeTicks(delay + duration);
        boolean shown = target.show(last ? 1 : Math.min(1, (ticksSinceMade - delay) / duration));
        boolean arrives = last && shown && pending();
        if (last || !shown) {
            cancel();
        }
        if (arrives) {
            target.arrived();
        }
        return 0;
    }
}
