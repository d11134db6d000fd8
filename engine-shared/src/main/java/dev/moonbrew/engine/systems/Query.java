package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.math.RadixSort;
import dev.moonbrew.engine.world.Entity;
import java.util.List;

/** The entities that have all of some names. Its matches are found again only after entities have come or gone. */
final class Query {
    private final List<Column> columns;
    private final RadixSort sort = new RadixSort();
    private Matches matches;
    private boolean outdated = true;

    Query(List<Column> columns) {
        this.columns = columns;
        matches = new Matches(columns, new Entity[0], new int[0]);
        columns.forEach(column -> column.queries.add(this));
    }

    /** Takes time in proportion to the smallest column, or none if nothing has changed. */
    Matches matches() {
        if (outdated) {
            outdated = false;
            matches.retire();
            matches = find();
        }
        return matches;
    }

    void changed(Entity entity) {
        boolean listed = matches.changed(entity);
        outdated |= listed != matches.fits(entity);
    }

    private Matches find() {
        List<Entity> fewest = columns.get(0).members;
        for (Column column : columns) {
            fewest = column.members.size() < fewest.size() ? column.members : fewest;
        }
        sort.reserve(fewest.size());
        int count = 0;
        for (int i = 0; i < fewest.size(); i++) {
            if (matches.fits(fewest.get(i))) {
                sort.ids[count] = i;
                sort.keys[count++] = fewest.get(i).order;
            }
        }
        sort.sort(count);
        Entity[] entities = new Entity[count];
        int[] orders = new int[count];
        for (int i = 0; i < count; i++) {
            entities[i] = fewest.get(sort.ids[i]);
            orders[i] = entities[i].order;
        }
        return new Matches(columns, entities, orders);
    }
}
