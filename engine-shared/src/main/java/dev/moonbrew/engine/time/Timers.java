package dev.moonbrew.engine.time;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/**
 * Delayed and periodic tasks, and tweens. Time is counted in whole ticks from when each was made, so nothing drifts. A
 * task runs in the first tick that ends at or after its time, never in the tick that made it, and at most once a tick.
 */
public final class Timers {
    /** Forgives the rounding of a time such as 0.1, or of a multiple of the float {@code dt}. */
    private static final double TOLERANCE = 2e-7;

    /** In slow motion the next tick is less than a whole one away. */
    private static final double SOON = 1e-6;

    private final Game game;
    private final Clock pausable = new Clock(true);
    private final Clock steady = new Clock(false);
    private int serials;

    Timers(Game game) {
        this.game = game;
        game.on(Phase.BEGIN, () -> {
            steady.now++;
            pausable.now += game.paused() ? 0 : game.pace.rate();
        });
        game.on(Phase.TIMERS, pausable::runDue);
        game.on(Phase.UNPAUSED_TIMERS, steady::runDue);
    }

    public static Timers of(Game game) {
        return game.part(Timers.class);
    }

    public Task after(Entity owner, double seconds, Runnable action) {
        Task task = new Task(owner) {
            @Override
            double run(double ticksSinceMade) {
                cancel();
                action.run();
                return 0;
            }
        };
        return pausable.start(task, ticksIn("the time", seconds));
    }

    public Task every(Entity owner, double seconds, Runnable action) {
        double period = ticksIn("the period", seconds);
        Task task = new Task(owner) {
            private double runs;

            @Override
            double run(double ticksSinceMade) {
                action.run();
                return (++runs + 1) * period;
            }
        };
        return pausable.start(task, period);
    }

    /** The target hears of each tick after the delay, the last time with exactly 1. */
    public Task tween(Entity owner, double delaySeconds, double seconds, boolean whilePaused, Tween.Target target) {
        double delay = ticksIn("the delay", delaySeconds);
        Tween tween = new Tween(owner, delay, ticksIn("the duration", seconds), target);
        return (whilePaused ? steady : pausable).start(tween, tween.firstStep());
    }

    /** A sequence that has not begun; call {@link Sequence#begin}. */
    public Sequence sequence(Entity owner, boolean whilePaused, BooleanSupplier body) {
        Clock clock = whilePaused ? steady : pausable;
        return new Sequence(owner, this, body, clock::start);
    }

    /** The first whole tick at or after a time in ticks. */
    static double wholeTicks(double ticks) {
        return Math.ceil(ticks * (1 - TOLERANCE));
    }

    double ticksIn(String what, double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new GameError(what + " must be a finite number of seconds, 0 or more");
        }
        return seconds * game.settings.tickRate;
    }

    private final class Clock {
        private final PriorityQueue<Task> queue =
                new PriorityQueue<>((a, b) -> a.due != b.due ? Double.compare(a.due, b.due) : a.serial - b.serial);
        private final boolean heldByPause;
        private double now;
        private int sweepAt = 64;

        Clock(boolean heldByPause) {
            this.heldByPause = heldByPause;
        }

        Task start(Task task, double ticks) {
            task.made = now;
            task.serial = serials++;
            if (queue.size() >= sweepAt) {
                sweep();
            }
            schedule(task, ticks);
            return task;
        }

        void runDue() {
            while (!queue.isEmpty() && queue.element().due <= now + SOON / 2 && !(heldByPause && game.paused())) {
                Task task = queue.remove();
                if (task.pending()) {
                    schedule(task, task.run(now - task.made));
                }
            }
        }

        private void schedule(Task task, double ticksSinceMade) {
            if (task.pending()) {
                task.due = Math.max(
                        now + (heldByPause && !game.pace.even() ? SOON : 1), task.made + wholeTicks(ticksSinceMade));
                queue.add(task);
            }
        }

        /** Lets go of ended tasks that would not be due for a long time. */
        private void sweep() {
            List<Task> kept = new ArrayList<>(queue);
            Lists.removeIf(kept, task -> !task.pending());
            queue.clear();
            queue.addAll(kept);
            sweepAt = 2 * kept.size() + 64;
        }
    }
}
