package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.world.Entity;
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

    void retire() {
        if (mirror != null) {
            mirror.retired();
        }
    }
}
