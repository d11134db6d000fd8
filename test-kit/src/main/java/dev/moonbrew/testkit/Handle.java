package dev.moonbrew.testkit;

import com.microsoft.playwright.Page;
import dev.moonbrew.host.GameException;

/** A JavaScript object that lives where the engine runs. */
interface Handle {
    /**
     * Calls a JavaScript function with the object and the list of arguments, and awaits its result as a string.
     *
     * @throws GameException if the function throws or its program has gone
     */
    String call(String function, Object... arguments);

    /** @throws IllegalStateException under Node */
    Page page();

    /** Whether the object has gone with its page or process. */
    boolean lost();

    void dispose();
}
