package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.math.RadixSort;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;

/** The entities that have all of some names. When a few have come or gone, its next matches are the last ones amended. */
final class Query {
    private static final int FEW = 8;

    private final List<Column> columns;
    private final RadixSort sort = new RadixSort();
    private Matches matches;
    /** Those that may have come or gone since, some more than once. */
    private final List<Entity> touched = new ArrayList<>();

    /** Those of the matches that have died. They stay until they are worth a pass. */
    private final List<Entity> dead = new ArrayList<>();

    /** Set while there are too many of them to keep. */
    private boolean lost = true;

    Query(List<Column> columns) {
        this.columns = columns;
        matches = new Matches(columns, new Entity[0], new int[0]);
        columns.forEach(column -> column.queries.add(this));
    }

    /** Takes time in proportion to the smallest column, or to the changes if entities have only been made and ended. */
    Matches matches() {
        if (!lost && touched.isEmpty()) return matches;
        boolean inPlace = !lost && !many(dead);
        for (Entity entity : touched) inPlace &= matches.canTake(entity);
        if (!inPlace) touched.addAll(dead);
        touched.sort((a, b) -> a.order - b.order);
        if (inPlace) {
            for (Entity entity : touched) {
                if (entity.alive()) matches.take(entity);
                else dead.add(entity);
            }
        } else {
            Matches old = matches;
            matches = lost ? find() : old.amended(touched);
            old.retire();
            dead.clear();
        }
        touched.clear();
        lost = false;
        return matches;
    }

    void changed(Entity entity) {
        boolean listed = matches.changed(entity);
        if (lost || listed == matches.fits(entity)) return;
        touched.add(entity);
        lost = many(touched);
        if (lost) touched.clear();
    }

    private boolean many(List<Entity> some) {
        return some.size() > FEW + matches.size() / 4;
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
