package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities that have something under one name: data, or else a component of that type. A sparse set by row. */
final class Column {
    final String name;
    final List<Query> queries = new ArrayList<>();

    /** In no order. */
    final List<Entity> members = new ArrayList<>();

    private @Nullable Object[] data = new Object[0];

    /** By row, the place in {@link #members} plus one. */
    private int[] places = new int[0];

    Column(String name) {
        this.name = name;
    }

    boolean has(Entity entity) {
        return entity.alive() && entity.row < places.length && places[entity.row] > 0;
    }

    @Nullable
    Object dataOf(Entity entity) {
        return has(entity) ? data[entity.row] : null;
    }

    @Nullable
    Object valueOf(Entity entity) {
        Object own = dataOf(entity);
        return own != null || !entity.alive() ? own : Components.named(entity, name);
    }

    /** Sets the data of an entity that has a row, and takes note of its components as they are now. */
    void update(Entity entity, @Nullable Object value) {
        int row = entity.row;
        boolean was = row < places.length && places[row] > 0;
        boolean is = entity.alive() && (value != null || Components.named(entity, name) != null);
        if (!was && !is) {
            return;
        }
        if (row >= places.length) {
            places = Arrays.copyOf(places, 2 * row + 16);
            data = Arrays.copyOf(data, places.length);
        }
        data[row] = is ? value : null;
        if (!was) {
            members.add(entity);
            places[row] = members.size();
        } else if (!is) {
            Entity last = members.remove(members.size() - 1);
            if (last != entity) {
                members.set(places[row] - 1, last);
                places[last.row] = places[row];
            }
            places[row] = 0;
        }
        for (int i = 0; i < queries.size(); i++) {
            queries.get(i).changed(entity);
        }
    }
}
