package dev.moonbrew.engine.component;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import org.junit.jupiter.api.Test;

class ActivationTest {
    private final Bench bench = new Bench();

    private Spy start(String fields) {
        return bench.scene("{'name':'a','components':{'k':{'type':'Spy','watches':true" + fields + "}}}")
                .tick(1)
                .get("a", Spy.class);
    }

    @Test
    void itFollowsTheStartAndAlternatesWithEitherSwitch() {
        Spy spy = start("");
        assertEquals("a.k awake, a.k start, a.k activate, a.k update", bench.takeCalls());
        spy.setEnabled(false);
        bench.game.lifecycle.setActive(spy.entity, false);
        spy.setEnabled(true);
        assertEquals("a.k deactivate", bench.takeCalls());
        bench.game.lifecycle.setActive(spy.entity, true);
        spy.setEnabled(true);
        assertEquals("a.k activate", bench.takeCalls());
    }

    @Test
    void aRemovalIsNoDeactivation() {
        Spy spy = start("");
        bench.takeCalls();
        bench.game.lifecycle.remove(spy);
        assertEquals("a.k destroy", bench.tick(1).takeCalls());
    }

    @Test
    void aRefusedStartDisablesItAndNothingRuns() {
        assertFalse(start(",'invalid':true").enabled());
        assertEquals("a.k awake", bench.takeCalls());
    }

    @Test
    void aContactCallbackMayNotEndAComponentByHand() {
        Spy spy = start("");
        bench.game.lifecycle.inContact = true;
        Bench.assertRefused("contact callback", () -> bench.game.lifecycle.removeOutsideContact(spy));
        assertFalse(spy.removed());
    }
}
