package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that fit a query, oldest first, among some that have died. The list only ever grows at its end, so a walk over
 * those that it had at first is safe whatever happens meanwhile: it leaves out an entity that no longer {@link #fits}, and meets no newcomer.
 */
public final class Matches {
    /** A script's copy of the values, which this keeps true. */
    public interface Mirror {
        /** The entity at an index has another value, has ceased or begun again to fit, or is new at the end. */
        void changed(int index);

        /** An empty mirror of the next matches. Each of its indices is then either handed on to it, or told as changed. */
        Mirror follow(Matches next);

        /** Copies a run of its values to the mirror that follows it. */
        void handOn(Mirror next, int from, int to, int count);

        /** No more changes will be told. */
        void retired();
    }

    public @Nullable Mirror mirror;

    private final List<Column> columns;
    private Entity[] entities;
    private int[] orders;
    private int size;

    Matches(List<Column> columns, Entity[] entities, int[] orders) {
        this.columns = columns;
        this.entities = entities;
        this.orders = orders;
        size = entities.length;
    }

    public int size() {
        return size;
    }

    public int width() {
        return columns.size();
    }

    public Entity entity(int index) {
        return entities[index];
    }

    public boolean fits(Entity entity) {
        for (int i = 0; i < columns.size(); i++) {
            if (!columns.get(i).has(entity)) {
                return false;
            }
        }
        return true;
    }

    /** The data, or the component, that an entity has now under the query's name at that place. */
    public @Nullable Object value(Entity entity, int column) {
        return columns.get(column).valueOf(entity);
    }

    /** Returns whether the entity is listed. */
    boolean changed(Entity entity) {
        int index = indexOf(entity);
        if (index >= 0 && mirror != null) {
            mirror.changed(index);
        }
        return index >= 0;
    }

    /** Whether it has joined or left in a way that the list can take in place: by being the newest, or by dying. */
    boolean canTake(Entity entity) {
        int index = indexOf(entity);
        return index >= 0 ? !entity.alive() || fits(entity) : ~index == size || !fits(entity);
    }

    /** Adds an entity that it {@linkplain #canTake can take}, if that is a newcomer. They come oldest first. */
    void take(Entity entity) {
        if (!fits(entity) || indexOf(entity) >= 0) return;
        if (size == entities.length) {
            entities = Arrays.copyOf(entities, Lists.grown(size));
            orders = Arrays.copyOf(orders, entities.length);
        }
        entities[size] = entity;
        orders[size++] = entity.order;
        if (mirror != null) mirror.changed(size - 1);
    }

    /** These, less and plus the touched entities as each now fits. They come oldest first. */
    Matches amended(List<Entity> touched) {
        List<Entity> changes = new ArrayList<>();
        int nextSize = size;
        for (int i = 0; i < touched.size(); i++) {
            Entity entity = touched.get(i);
            boolean listed = indexOf(entity) >= 0;
            if ((i == 0 || entity != touched.get(i - 1)) && listed != fits(entity)) {
                changes.add(entity);
                nextSize += listed ? -1 : 1;
            }
        }
        Matches next = new Matches(columns, new Entity[nextSize], new int[nextSize]);
        Mirror copy = mirror == null ? null : mirror.follow(next);
        next.mirror = copy;
        int from = 0;
        int to = 0;
        for (int i = 0; i <= changes.size(); i++) {
            int found = i < changes.size() ? indexOf(changes.get(i)) : size;
            int count = (found < 0 ? ~found : found) - from;
            for (int k = 0; k < count; k++) next.entities[to + k] = entities[from + k];
            System.arraycopy(orders, from, next.orders, to, count);
            if (mirror != null && copy != null) mirror.handOn(copy, from, to, count);
            from += count;
            to += count;
            if (found >= 0) {
                from++;
            } else {
                next.entities[to] = changes.get(i);
                next.orders[to] = changes.get(i).order;
                if (copy != null) copy.changed(to);
                to++;
            }
        }
        return next;
    }

    /** As {@code Arrays.binarySearch}. */
    private int indexOf(Entity entity) {
        return Arrays.binarySearch(orders, 0, size, entity.order);
    }

    void retire() {
        if (mirror != null) {
            mirror.retired();
        }
    }
}
