package dev.moonbrew.engine.inspect;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindEntity;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.session.Run;
import dev.moonbrew.engine.state.Slot;
import dev.moonbrew.engine.systems.Database;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What can be inspected, whatever the style of the game. An actor or an entity of a kind goes by its uid, an entity that
 * only holds data by its UUID, and the scripts' own variables by {@link #SCRIPTS}.
 */
public final class Subjects {
    public static final String SCRIPTS = "scripts";

    private final Run run;
    private final Game game;
    private final @Nullable Database database;

    public Subjects(Run run) {
        this.run = run;
        game = run.game;
        database = game.existingPart(Database.class);
    }

    static String idOf(Entity entity) {
        return entity.dataOnly() ? String.valueOf(entity.uuid) : entity.uidText();
    }

    /** Also takes an actor's name. */
    public @Nullable Entity find(String id) {
        Entity withData = database == null ? null : database.find(id);
        if (withData != null) return withData;
        long uid = 0;
        for (int i = 0; i < id.length(); i++) uid = uid * 10 + (id.charAt(i) - '0');
        Entity actor = game.world.findByUid(uid);
        return actor != null && actor.uidText().equals(id) ? actor : game.world.find(id);
    }

    /** Null once it has ended. */
    public @Nullable Slot root(String id) {
        if (id.equals(SCRIPTS)) return Slot.branch("Scripts", "", run.scripts.slots()::globals);
        Entity entity = find(id);
        return entity == null ? null : Slot.branch(label(entity), "", () -> new EntitySlots(run, entity).all());
    }

    /** Writes the value at a path. A body goes along when its entity is moved, or it would pull that back. */
    public void write(String id, List<String> path, Json value) {
        Slot slot = root(id);
        if (slot == null) throw new GameError("there is no entity '" + id + "'");
        for (String name : path) slot = slot.require(name);
        Entity entity = id.equals(SCRIPTS) ? null : find(id);
        Rigidbody body = entity == null ? null : Components.first(entity, Rigidbody.class);
        if (entity == null || body == null) {
            slot.write(value);
            return;
        }
        WorldTransform before = new WorldTransform(game.world).of(entity);
        slot.write(value);
        WorldTransform after = new WorldTransform(game.world).of(entity);
        if (after.x != before.x || after.y != before.y) body.setPosition(after.x, after.y);
        if (after.roll != before.roll) body.setRotation(after.roll);
    }

    /**
     * The first {@code limit} entities that have every word of the query in their name, id, kind, tags, components or
     * data. Children follow their parents.
     */
    public Json list(String query, int limit) {
        List<String> words = words(query.toLowerCase(Locale.ROOT));
        Json rows = Json.array();
        int matched = 0;
        List<Entity> all = inOrder();
        for (Entity entity : all) {
            if (!words.isEmpty() && !matches(entity, words)) continue;
            if (matched++ >= limit) continue;
            int depth = 0;
            for (Entity up = entity.parent(); up != null && words.isEmpty(); up = up.parent()) depth++;
            rows.add(Json.object()
                    .put("id", idOf(entity))
                    .put("label", label(entity))
                    .put("detail", detail(entity))
                    .put("depth", depth)
                    .put("active", entity.dataOnly() || entity.active()));
        }
        return Json.object()
                .put("rows", rows)
                .put("matched", matched)
                .put("total", all.size())
                .put("scene", Scenes.of(game).current());
    }

    private List<Entity> inOrder() {
        List<Entity> all = new ArrayList<>();
        ArrayDeque<Entity> waiting = new ArrayDeque<>();
        for (Entity top : game.world.entities()) {
            if (top.parent() == null) waiting.addFirst(top);
            while (!waiting.isEmpty()) {
                Entity entity = waiting.removeFirst();
                all.add(entity);
                List<Entity> children = entity.hasChildren() ? entity.children() : List.of();
                for (int i = children.size() - 1; i >= 0; i--) waiting.addFirst(children.get(i));
            }
        }
        if (database != null) all.addAll(database.dataEntities());
        return all;
    }

    private boolean matches(Entity entity, List<String> words) {
        String text = (label(entity) + " " + detail(entity)).toLowerCase(Locale.ROOT);
        for (String word : words) {
            String id = idOf(entity);
            // A part of a UUID that is any shorter is in a great many.
            if (!text.contains(word) && !(word.length() >= 8 ? id.contains(word) : id.equals(word))) return false;
        }
        return true;
    }

    private String label(Entity entity) {
        if (!entity.dataOnly()) return entity.name.isEmpty() ? "(no name)" : entity.name;
        String names = String.join(" ", dataOf(entity).keySet());
        return names.isEmpty() ? "(no data)" : names;
    }

    /** Data has no name of its own, so the texts in it stand for one. */
    private String detail(Entity entity) {
        Set<String> words = new LinkedHashSet<>();
        if (entity.kindEntity instanceof KindEntity kindEntity) {
            words.add(kindEntity.kind.name);
            words.addAll(kindEntity.tags());
        }
        for (Component component : Components.of(entity)) words.add(component.type.name);
        if (!entity.dataOnly()) words.addAll(dataOf(entity).keySet());
        for (Slot data : new EntitySlots(run, entity).data()) {
            for (Slot field : data.isBranch() ? data.children() : List.of(data)) {
                Json value = field.value;
                if (value != null
                        && value.is(Json.Kind.STRING)
                        && value.asString().length() <= 32
                        && words.size() < 16) words.add(value.asString());
            }
        }
        words.remove("");
        return String.join(" ", words);
    }

    private Map<String, Object> dataOf(Entity entity) {
        return database == null ? Map.of() : database.dataOf(entity);
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (int from = 0, end; from < text.length(); from = end + 1) {
            end = (text + " ").indexOf(' ', from);
            if (end > from) words.add(text.substring(from, end));
        }
        return words;
    }
}
