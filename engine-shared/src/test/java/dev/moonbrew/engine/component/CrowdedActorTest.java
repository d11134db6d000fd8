package dev.moonbrew.engine.component;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrowdedActorTest {
    @Test
    void anActorOfManyComponentsFindsAndEndsThemByKey() {
        Bench bench = new Bench().scene("{'name':'a','components':{'z':{'type':'Transform'}}}");
        Entity actor = bench.actor("a");
        List<Component> spies = new ArrayList<>();
        for (int i = 99; i >= 60; i--) {
            spies.add(bench.game.types.get("Spy").create(actor, "k" + i));
            bench.game.lifecycle.add(spies.get(spies.size() - 1));
        }
        assertEquals("k60", Components.named(actor, "Spy").key());
        assertEquals("z", Transform.of(actor).key());
        assertEquals(41, Components.of(actor).length);
        bench.takeCalls();
        List.of(37, 39, 38).forEach(index -> bench.game.lifecycle.remove(spies.get(index)));
        assertEquals("k63", Components.first(actor, Spy.class).key());
        assertNull(Components.byKey(actor, "k61"));
        bench.game.lifecycle.finishDestruction();
        assertEquals("a.k60 destroy, a.k61 destroy, a.k62 destroy", bench.takeCalls());
    }
}
