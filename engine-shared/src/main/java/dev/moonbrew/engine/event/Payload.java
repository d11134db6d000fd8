package dev.moonbrew.engine.event;

import dev.moonbrew.engine.json.Json;

/** What an event carries. Scripts pass their own values through it uncopied. */
public interface Payload {
    /** A bounded copy of the value as it is now. */
    Json toJson();

    /**
     * All of the value, for a page that listens.
     *
     * @throws dev.moonbrew.engine.base.GameError past the limits
     */
    default Json whole() {
        return toJson();
    }

    /** Whether it is a script's own value, which {@link #toJson} may cut short. */
    default boolean scripted() {
        return false;
    }
}
