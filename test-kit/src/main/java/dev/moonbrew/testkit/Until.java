package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;

/** A condition for {@link GameDriver#runUntil}. The operators are {@code == != < <= > >=}. */
public record Until(Json json) {
    /** The game publishes an event of this type. */
    public static Until event(String type) {
        return new Until(Json.object().put("event", type));
    }

    public static Until exists(String actor) {
        return new Until(Json.object().put("actor_exists", actor));
    }

    public static Until gone(String actor) {
        return new Until(Json.object().put("actor_exists", actor).put("value", false));
    }

    /** Compares an actor's {@code x}, {@code y} or {@code rotation} in the world. */
    public static Until position(String actor, String coordinate, String op, double value) {
        return new Until(Json.object()
                .put("actor", actor)
                .put("property", coordinate)
                .put("op", op)
                .put("value", value));
    }

    /** Compares a property of the component with this key to a number, a string or a boolean. */
    public static Until property(String actor, String key, String property, String op, Object value) {
        return new Until(Json.object()
                .put("actor", actor)
                .put("component", key)
                .put("property", property)
                .put("op", op)
                .put("value", JsonValues.of(value)));
    }
}
