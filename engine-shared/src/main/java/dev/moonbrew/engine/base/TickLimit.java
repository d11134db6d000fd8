package dev.moonbrew.engine.base;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Holds the engine's own loops to the time that a tick may take. A loop whose length a game decides spends a unit for
 * each small step, and the clock is read when some have been spent. Nothing that is simulated depends on it.
 */
public final class TickLimit {
    private static final int UNITS_A_READING = 2048;

    /** Throws, naming the cause, once the time is used up. The script host sets it while it runs the game. */
    public Consumer<Supplier<String>> check = cause -> {};

    private int units = UNITS_A_READING;

    /** The cause is asked for only if the game is stopped. It reads as the subject of "ran past the tick limit". */
    public void spend(int steps, Supplier<String> cause) {
        units -= steps;
        if (units < 0) {
            units = UNITS_A_READING;
            check.accept(cause);
        }
    }
}
