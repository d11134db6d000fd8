package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The world as systems see it: entities by UUID, and named data on them. What the data is, is the scripts' matter. */
public final class Database implements Stateful {
    private final Game game;

    /** Only entities whose UUID has been asked for, which includes all that have data. */
    private final Map<String, Entity> byUuid = new HashMap<>();

    private final Set<String> everRestored = new HashSet<>();
    private final Map<String, Column> columns = new HashMap<>();
    private final List<Column> columnList = new ArrayList<>();
    private final Map<List<String>, Query> queries = new HashMap<>();

    Database(Game game) {
        this.game = game;
        game.lifecycle.onEnded(this::forget);
        game.lifecycle.onComponentChange(this::componentChanged);
    }

    public static Database of(Game game) {
        return game.part(Database.class);
    }

    /** A new entity that only holds data. It outlives scene changes. */
    public Entity create() {
        return game.world.addDataOnly();
    }

    /** Ends an entity in every view. */
    public void destroy(Entity entity) {
        if (!entity.dataOnly()) {
            game.lifecycle.destroy(entity);
        } else if (entity.alive()) {
            columnList.forEach(column -> column.update(entity, null));
            byUuid.remove(entity.uuid);
            game.world.removeDataOnly(entity);
        }
    }

    public String uuid(Entity entity) {
        String uuid = entity.uuid;
        for (int attempt = 0; uuid == null; attempt++) {
            String candidate = Uuids.of(entity, attempt);
            uuid = everRestored.contains(candidate) ? null : name(entity, candidate);
        }
        return uuid;
    }

    /** The live entity with that UUID. */
    public @Nullable Entity find(String uuid) {
        return byUuid.get(uuid);
    }

    /** Sets a live entity's data, or removes it for null. */
    public void set(Entity entity, String name, @Nullable Object data) {
        uuid(entity);
        if (data != null || columns.containsKey(name)) {
            column(name).update(entity, data);
        }
    }

    /** The entity's data of that name, or else its first component of that type. */
    public @Nullable Object get(Entity entity, String name) {
        Column column = columns.get(name);
        return column != null ? column.valueOf(entity) : Components.named(entity, name);
    }

    public Matches query(List<String> names) {
        if (names.isEmpty()) {
            throw new GameError("a query needs at least one name");
        }
        Query query = queries.get(names);
        if (query == null) {
            List<Column> wanted = new ArrayList<>();
            names.forEach(name -> wanted.add(column(name)));
            query = new Query(wanted);
            queries.put(new ArrayList<>(names), query);
        }
        return query.matches();
    }

    /** The entities that only hold data, oldest first. */
    public List<Entity> dataEntities() {
        List<Entity> entities = new ArrayList<>(byUuid.values());
        Lists.removeIf(entities, entity -> !entity.dataOnly());
        entities.sort((a, b) -> a.order - b.order);
        return entities;
    }

    /** An entity's data by name, without its components. */
    public Map<String, Object> dataOf(Entity entity) {
        Map<String, Object> data = new LinkedHashMap<>();
        for (Column column : columnList) {
            Object value = column.dataOf(entity);
            if (value != null) {
                data.put(column.name, value);
            }
        }
        return data;
    }

    /** By UUID and oldest first: the data of every data-only entity, and of every actor that has any. */
    public Map<String, Map<String, Object>> contents() {
        List<Entity> entities = new ArrayList<>(byUuid.values());
        entities.sort((a, b) -> a.order - b.order);
        Map<String, Map<String, Object>> contents = new LinkedHashMap<>();
        for (Entity entity : entities) {
            Map<String, Object> data = dataOf(entity);
            if (entity.dataOnly() || !data.isEmpty()) {
                contents.put(uuid(entity), data);
            }
        }
        return contents;
    }

    /**
     * Replaces all data and all data-only entities. A UUID that no live actor has becomes a data-only entity. If they
     * would not fit the world, nothing changes.
     */
    public void restore(Map<String, Map<String, Object>> contents) {
        game.world.entities().forEach(this::uuid);
        List<Entity> present = new ArrayList<>(byUuid.values());
        present.sort((a, b) -> a.order - b.order);
        int growth = contents.size();
        for (Entity entity : present) {
            growth -= entity.dataOnly() || contents.containsKey(entity.uuid) ? 1 : 0;
        }
        game.world.checkRoom(growth);
        for (Entity entity : present) {
            if (entity.dataOnly()) {
                destroy(entity);
            } else {
                columnList.forEach(column -> column.update(entity, null));
            }
        }
        everRestored.addAll(contents.keySet());
        contents.forEach((uuid, data) -> {
            Entity actor = find(uuid);
            Entity entity = actor != null ? actor : create();
            name(entity, uuid);
            data.forEach((name, value) -> set(entity, name, value));
        });
    }

    @Override
    public void writeState(StateNode state) {
        contents().forEach((uuid, data) -> {
            StateNode own = state.at("db").at(uuid);
            own.set("entity");
            for (String name : new TreeSet<>(data.keySet())) {
                own.at(name).setScripted(Objects.requireNonNull(data.get(name)));
            }
        });
    }

    private String name(Entity entity, String uuid) {
        entity.uuid = uuid;
        if (entity.alive()) {
            byUuid.put(uuid, entity);
        }
        return uuid;
    }

    /** Made at the first mention of a name, which is the only time that the world is searched for its components. */
    private Column column(String name) {
        Column column = columns.get(name);
        if (column == null) {
            column = new Column(name);
            columns.put(name, column);
            columnList.add(column);
            for (Entity actor : game.types.get(name) == null ? List.<Entity>of() : game.world.entities()) {
                column.update(actor, null);
            }
        }
        return column;
    }

    private void componentChanged(Component component) {
        Column column = columns.get(component.type.name);
        if (column != null && component.entity.alive()) {
            column.update(component.entity, column.dataOf(component.entity));
        }
    }

    private void forget(Entity entity) {
        for (int i = 0; i < columnList.size(); i++) {
            columnList.get(i).update(entity, null);
        }
        byUuid.remove(entity.uuid);
    }
}
