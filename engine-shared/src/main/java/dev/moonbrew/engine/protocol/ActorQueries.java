package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.TransformPass;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds actors as the protocol names and orders them. */
final class ActorQueries {
    private ActorQueries() {}

    /** The live actors by uid. */
    static List<Entity> sorted(Game game) {
        List<Entity> entities = game.world.entities();
        entities.sort(Entity::compareUids);
        return entities;
    }

    /** A reference is a uid in decimal or else a name, of whose bearers the lowest uid wins. */
    static @Nullable Entity find(Game game, String reference) {
        if (!reference.isEmpty() && reference.charAt(0) >= '0' && reference.charAt(0) <= '9') {
            for (Entity entity : game.world.entities()) {
                if (entity.uidText().equals(reference)) return entity;
            }
        }
        Entity lowest = null;
        for (Entity entity : game.world.findAll(reference)) {
            if (lowest == null || Entity.compareUids(entity, lowest) < 0) lowest = entity;
        }
        return lowest;
    }

    static Entity require(Game game, Json reference) {
        Entity entity = find(game, reference.asString());
        if (entity != null) return entity;
        Set<String> names = new HashSet<>();
        for (Entity other : game.world.entities()) names.add(other.name);
        throw new GameError("there is no actor '" + reference.asString() + "'"
                + Suggestions.didYouMean(reference.asString(), names));
    }

    static Component component(Entity entity, Json key) {
        Component component = Components.byKey(entity, key.asString());
        if (component != null) return component;
        List<String> keys = new ArrayList<>();
        for (Component other : Components.of(entity)) keys.add(other.key());
        throw new GameError(
                "actor '" + entity.name + "' has no component '" + key.asString() + "'; its keys are " + keys);
    }

    /** The world pose as x, y and rotation, or null for an actor that has no place. */
    static @Nullable Json position(TransformPass transforms, Entity entity) {
        if (Components.first(entity, Transform.class) == null && !entity.placed()) return null;
        WorldTransform pose = transforms.of(entity);
        return Json.object().put("x", pose.x).put("y", pose.y).put("rotation", pose.roll);
    }

    /** Sends an agent message, and returns the entry for the reply: its value, or its error. */
    static Json ask(Component component, Message message) {
        Json entry = Json.object().put("actor_uid", component.entity.uidText()).put("key", component.key());
        try {
            return entry.put("value", component.receive(message));
        } catch (GameError e) {
            return entry.put("value", Json.NULL).put("error", e.getMessage());
        }
    }
}
