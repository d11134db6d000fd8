package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities that fitted a query when it was made, oldest first. The list never changes, so a walk over it is safe
 * whatever happens meanwhile: it leaves out an entity that no longer {@link #fits}, and does not meet newcomers.
 */
public final class Matches {
    /** A script's copy of the values, which this keeps true. */
    public interface Mirror {
        /** The entity at an index has another value, or has ceased or begun again to fit. */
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
    private final Entity[] entities;
    private final int[] orders;

    Matches(List<Column> columns, Entity[] entities, int[] orders) {
        this.columns = columns;
        this.entities = entities;
        this.orders = orders;
    }

    public int size() {
        return entities.length;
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
        int index = Arrays.binarySearch(orders, entity.order);
        if (index >= 0 && mirror != null) {
            mirror.changed(index);
        }
        return index >= 0;
    }

    /** These, less and plus the touched entities as each now fits. They come oldest first. */
    Matches amended(List<Entity> touched) {
        List<Entity> changes = new ArrayList<>();
        int size = entities.length;
        for (int i = 0; i < touched.size(); i++) {
            Entity entity = touched.get(i);
            boolean listed = Arrays.binarySearch(orders, entity.order) >= 0;
            if ((i == 0 || entity != touched.get(i - 1)) && listed != fits(entity)) {
                changes.add(entity);
                size += listed ? -1 : 1;
            }
        }
        Matches next = new Matches(columns, new Entity[size], new int[size]);
        Mirror copy = mirror == null ? null : mirror.follow(next);
        next.mirror = copy;
        int from = 0;
        int to = 0;
        for (int i = 0; i <= changes.size(); i++) {
            int found = i < changes.size() ? Arrays.binarySearch(orders, changes.get(i).order) : entities.length;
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

    void retire() {
        if (mirror != null) {
            mirror.retired();
        }
    }
}
