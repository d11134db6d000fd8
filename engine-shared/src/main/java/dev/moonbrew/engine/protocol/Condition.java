package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.TransformPass;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the conditions of {@code run_until}. Making one checks it. */
public final class Condition {
    private final Json source;

    public Condition(Json source) {
        this.source = source;
        if (source.has("event")) {
            source.require("event").asString();
        } else if (source.has("actor_exists")) {
            source.require("actor_exists").asString();
            Arguments.flag(source, "value", true);
        } else if (source.has("actor")) {
            source.require("actor").asString();
            if (source.has("component")) source.require("component").asString();
            else source.require("property").asOneOf("x", "y", "rotation");
            source.require("property").asString();
            Json value = source.require("value");
            if (value.is(Json.Kind.BOOLEAN)) source.require("op").asOneOf("==", "!=");
            else source.require("op").asOneOf("==", "!=", "<", "<=", ">", ">=");
            if (!value.isNumber() && !value.is(Json.Kind.STRING) && !value.is(Json.Kind.BOOLEAN)) {
                throw value.error("must be a number, a string or a boolean");
            }
        } else {
            throw source.error("needs \"event\", \"actor_exists\" or \"actor\"");
        }
    }

    /** The event that this waits for, or null. */
    @Nullable
    String event() {
        Json event = source.get("event");
        return event == null ? null : event.asString();
    }

    boolean holds(Game game, Set<String> published) {
        String event = event();
        if (event != null) return published.contains(event);
        Json exists = source.get("actor_exists");
        if (exists != null)
            return (ActorQueries.find(game, exists.asString()) != null) == Arguments.flag(source, "value", true);
        Json actual = actual(game);
        return actual != null && compare(actual, source.require("op").asString(), source.require("value"));
    }

    private @Nullable Json actual(Game game) {
        Entity entity = ActorQueries.find(game, source.require("actor").asString());
        if (entity == null) return null;
        Json key = source.get("component");
        Component component = key == null ? null : Components.byKey(entity, key.asString());
        Json values = key == null
                ? ActorQueries.position(new TransformPass(game.world), entity)
                : component == null ? null : component.properties();
        return values == null ? null : values.get(source.require("property").asString());
    }

    /** Compares numbers, strings or booleans. Values of different types fail every comparison. */
    public static boolean compare(Json actual, String op, Json wanted) {
        int order;
        if (actual.isNumber() && wanted.isNumber()) {
            if (Double.isNaN(actual.asDouble())) return false;
            order = Double.compare(actual.asDouble() + 0.0, wanted.asDouble() + 0.0);
        } else if (actual.kind != wanted.kind) {
            return false;
        } else {
            order = actual.is(Json.Kind.STRING)
                    ? Text.compareBytewise(actual.asString(), wanted.asString())
                    : actual.equals(wanted) ? 0 : 1;
        }
        return switch (op) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            default -> order >= 0;
        };
    }
}
