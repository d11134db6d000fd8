package dev.moonbrew.engine;

import dev.moonbrew.engine.log.Profile;
import java.util.ArrayList;
import java.util.List;

/** Runs the tasks of a tick by phase, and within a phase in the order they joined. */
final class Scheduler {
    private static final class Task {
        final Phase phase;
        final Runnable action;

        Task(Phase phase, Runnable action) {
            this.phase = phase;
            this.action = action;
        }
    }

    private final List<Task> tasks = new ArrayList<>();
    private int running = -1;

    /** Safe during a tick: a task whose phase is still to come runs in that tick. */
    void add(Phase phase, Runnable action) {
        int at = tasks.size();
        while (at > 0 && tasks.get(at - 1).phase.compareTo(phase) > 0) {
            at--;
        }
        tasks.add(at, new Task(phase, action));
        if (at <= running) {
            running++;
        }
    }

    void run(Game game) {
        Profile profile = game.lifecycle.profile;
        if (profile != null) {
            profile.tick();
        }
        try {
            for (running = 0; running < tasks.size() && game.failure() == null; running++) {
                Task task = tasks.get(running);
                if (task.phase.heldByPause && game.held()) {
                    continue;
                }
                if (profile == null) {
                    task.action.run();
                } else {
                    profile.time(task.phase.name(), task.action);
                }
            }
        } finally {
            running = -1;
        }
    }

    boolean isRunning() {
        return running >= 0;
    }
}
