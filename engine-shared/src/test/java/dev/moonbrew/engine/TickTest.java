package dev.moonbrew.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickTest {
    @Test
    void phasesRunInOrderWhateverOrderTheyWereJoinedIn() {
        Bench bench = new Bench().start();
        List<Phase> ran = new ArrayList<>();
        for (int i = Phase.values().length - 1; i >= 0; i--) {
            Phase phase = Phase.values()[i];
            bench.game.on(phase, () -> ran.add(phase));
        }
        bench.tick(1);
        assertEquals(List.of(Phase.values()), ran);

        ran.clear();
        bench.game.setPaused(true);
        bench.tick(1);
        assertTrue(ran.contains(Phase.UPDATE)
                && !ran.contains(Phase.PHYSICS)
                && !ran.contains(Phase.PARTICLES)
                && !ran.contains(Phase.SPRITE_ANIMATION));
    }

    @Test
    void aTaskThatJoinsMidTickRunsOnlyIfItsPhaseIsStillToCome() {
        Bench bench = new Bench().start();
        bench.game.on(Phase.UPDATE, () -> {
            bench.calls.add("update");
            bench.game.on(Phase.START, () -> bench.calls.add("early"));
            bench.game.on(Phase.END, () -> bench.calls.add("late"));
        });
        assertEquals("update, late", bench.tick(1).takeCalls());
    }

    @Test
    void quitFinishesTheTickAndShutdownDestroysWhatIsLeft() {
        Bench bench = new Bench().scene("{'name':'a','components':{'k':{'type':'Spy','late':1}}}");
        bench.hooks.put("update", spy -> bench.game.quit());
        bench.actor("a").keep();
        bench.tick(1).game.shutDown();

        assertEquals("a.k awake, a.k start, a.k update, a.k late, a.k destroy", bench.takeCalls());
        assertEquals(1, bench.game.frame());
        assertFalse(bench.game.running());
    }
}
