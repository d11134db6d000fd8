package dev.moonbrew.web;

import dev.moonbrew.engine.json.Json;
import org.jspecify.annotations.Nullable;

/** What runs a played game's ticks: its session alone, or the {@link DevTools}. Nothing but this interface leads to those. */
interface Driver {
    /** Runs the tick that is due. */
    void play();

    /** Whether the game waits for the timeline to get somewhere. */
    default boolean isSeeking() {
        return false;
    }

    /** Answers a tool of its own, and gives null for any other. */
    default @Nullable Json run(String name, Json argument) {
        return null;
    }
}
