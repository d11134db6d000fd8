package dev.moonbrew.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class TickClockTest {
    @Test
    void aDisplayOfTheTicksOwnRateGetsOneTickAFrameDespiteJitter() {
        TickClock clock = new TickClock(60);
        Random random = new Random(1);
        for (int frame = 0; frame < 1000; frame++)
            assertEquals(1, clock.advance(frame * 1000.0 / 60 + random.nextDouble() * 2));
    }

    @Test
    void aHighTickRateIsNotMistakenForABacklog() {
        TickClock clock = new TickClock(600);
        clock.advance(0);

        assertEquals(10, clock.advance(1000.0 / 60));
        assertEquals(50, clock.advance(60_000));
    }

    @Test
    void timeThatRunsBackwardsOwesNothing() {
        TickClock clock = new TickClock(60);
        clock.advance(1000);

        assertEquals(0, clock.advance(0));
    }
}
