package dev.moonbrew.engine.time;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class TimersTest {
    private final Bench bench = new Bench().start();
    private final Timers timers = Timers.of(bench.game);
    private final Entity owner = Spawner.of(bench.game).spawnBare("owner");

    @Test
    void aPeriodThatIsNoWholeNumberOfTicksDoesNotDriftInAnHour() {
        int[] runs = new int[3];
        timers.every(owner, 0.07, () -> runs[0]++);
        timers.every(owner, 0.1, () -> runs[1]++);
        timers.every(owner, 3 * bench.game.deltaTime(), () -> runs[2]++);
        bench.tick(60 * 3500);
        assertEquals(List.of(50_000, 35_000, 70_000), List.of(runs[0], runs[1], runs[2]));
    }

    @Test
    void tasksDueTogetherRunOldestFirstAndOneCancelledByAnotherDoesNot() {
        List<String> fired = new ArrayList<>();
        List<Task> later = new ArrayList<>();
        timers.every(owner, 0.05, () -> fired.add("periodic"));
        timers.after(owner, 0.1, () -> later.get(0).cancel());
        later.add(timers.after(owner, 0.1, () -> fired.add("cancelled")));
        timers.after(owner, 0.09, () -> fired.add("last"));
        bench.tick(6);
        assertEquals(List.of("periodic", "periodic", "last"), fired);
    }

    @Test
    void endedTasksAreSweptWithoutLosingLiveOnes() {
        int[] runs = {0};
        for (int i = 0; i < 10_000; i++) {
            Task task = timers.after(owner, 1, () -> runs[0]++);
            if (i % 100 != 0) task.cancel();
        }
        bench.tick(60);
        assertEquals(100, runs[0]);
    }

    @Test
    void eachEasingHasItsUsualShape() {
        String[] families = {"quad", "cubic", "quart", "quint", "sine", "expo", "circ", "back", "elastic", "bounce"};
        double[] inAtHalf = {0.25, 0.125, 0.0625, 0.03125, 0.292893, 0.03125, 0.133975, -0.087698, -0.015625, 0.234375};
        for (int i = 0; i < families.length; i++) {
            assertEquals(inAtHalf[i], Easings.named("in_" + families[i]).applyAsDouble(0.5), 1e-6, families[i]);
            assertEquals(1 - inAtHalf[i], Easings.named(families[i] + "Out").applyAsDouble(0.5), 1e-6, families[i]);
            DoubleUnaryOperator both = Easings.named("easeInOut" + families[i]);
            assertEquals(inAtHalf[i] / 2, both.applyAsDouble(0.25), 1e-6, families[i]);
            assertEquals(
                    List.of(0.0, 0.5, 1.0),
                    List.of(both.applyAsDouble(0), both.applyAsDouble(0.5), both.applyAsDouble(1)));
        }
        assertEquals(0.984375, Easings.named("out_bounce").applyAsDouble(2.625 / 2.75), 1e-9);
        assertRefused("unknown easing 'wobble'", () -> Easings.named("wobble"));
    }
}
