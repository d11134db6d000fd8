package dev.moonbrew.engine.world;

import dev.moonbrew.engine.base.GameError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The one entity store: rows, names and the hierarchy. Adding and ending an entity take constant
 * time. Scripts' entities come and go through the lifecycle, which also runs their callbacks.
 */
public final class World {
    public static final int MAX_ENTITIES = 1_000_000;

    private static final long FIRST_SPAWNED_UID = 10_000;

    /** The live entities of one name, linked in actor order. */
    private static final class Namesakes {
        @Nullable
        Entity first;

        @Nullable
        Entity last;
    }

    public final Poses poses = new Poses();

    /** Until this is set every entity is active, and a long walk need not fetch each one to ask. Read-only. */
    public boolean anyDeactivated;

    private final Map<String, Namesakes> byName = new HashMap<>();

    /** In actor order. The dead stay until they are half of it. */
    private List<Entity> ordered = new ArrayList<>();

    private int[] freeRows = new int[16];
    private int freeCount;
    private int rowCount;
    private int liveCount;
    private int dataOnlyCount;
    private int nextOrder;
    private long nextUid = FIRST_SPAWNED_UID;
    private int hierarchyVersion;

    /** A uid above every one that has been in use. */
    public long takeUid() {
        return nextUid++;
    }

    /** While a script draws, it must not change the world: how often that happens depends on the display. */
    public void setReadOnly(boolean on) {
        poses.readOnly = on;
    }

    public boolean readOnly() {
        return poses.readOnly;
    }

    /** Throws while the world is read-only. */
    public void checkWritable() {
        if (poses.readOnly) {
            throw new GameError("game.draw cannot change the world; do this in game.update");
        }
    }

    /** Throws unless that many more entities fit. */
    public void checkRoom(int more) {
        if (liveCount + dataOnlyCount + more > MAX_ENTITIES) {
            throw new GameError("the world is at its limit of 1,000,000 entities");
        }
    }

    /** A new entity that only holds data. It has a row like any other, but no search for actors finds it. */
    public Entity addDataOnly() {
        Entity entity = new Entity("", 0);
        entity.set(Entity.DATA_ONLY, true);
        giveRow(entity);
        dataOnlyCount++;
        return entity;
    }

    /** Ends such an entity and frees its row. */
    public void removeDataOnly(Entity entity) {
        entity.set(Entity.ALIVE, false);
        dataOnlyCount--;
        release(entity);
    }

    private void giveRow(Entity entity) {
        checkRoom(1);
        entity.row = freeCount > 0 ? freeRows[--freeCount] : rowCount++;
        poses.reset(entity.row);
        entity.order = nextOrder++;
        entity.set(Entity.ALIVE, true);
    }

    /** Makes the entity alive, last in actor order, with the identity pose. */
    public void add(Entity entity) {
        giveRow(entity);
        liveCount++;
        ordered.add(entity);
        // A uid in the top half of the range is out of the counter's reach.
        long uid = entity.uid();
        if (uid >= nextUid && uid < Long.MAX_VALUE) {
            nextUid = uid + 1;
        }
        Namesakes namesakes = byName.computeIfAbsent(entity.name, name -> new Namesakes());
        entity.previousNamesake = namesakes.last;
        if (namesakes.last == null) {
            namesakes.first = entity;
        } else {
            namesakes.last.nextNamesake = entity;
        }
        namesakes.last = entity;
    }

    /** Hides a live entity from every search. Its children become roots, and it keeps its row. */
    public void end(Entity entity) {
        entity.set(Entity.ALIVE, false);
        liveCount--;
        for (Entity child = entity.firstChild(); child != null; child = entity.firstChild()) {
            link(child, null);
        }
        link(entity, null);
        unlinkName(entity);
        if (ordered.size() > 2 * liveCount + 16) {
            ordered = entities();
        }
    }

    /** Frees the row of an entity that has ended. */
    public void release(Entity entity) {
        if (freeCount == freeRows.length) {
            freeRows = Arrays.copyOf(freeRows, 2 * freeCount);
        }
        freeRows[freeCount++] = entity.row;
        entity.row = Entity.NO_ROW;
    }

    public int count() {
        return liveCount;
    }

    /** A fresh list of the live entities, in actor order. */
    public List<Entity> entities() {
        List<Entity> live = new ArrayList<>(liveCount);
        for (Entity entity : ordered) {
            if (entity.alive()) {
                live.add(entity);
            }
        }
        return live;
    }

    /** The first of that name in actor order. */
    public @Nullable Entity find(String name) {
        Namesakes namesakes = byName.get(name);
        return namesakes == null ? null : namesakes.first;
    }

    public List<Entity> findAll(String name) {
        List<Entity> found = new ArrayList<>();
        for (Entity entity = find(name); entity != null; entity = entity.nextNamesake) {
            found.add(entity);
        }
        return found;
    }

    /** Searches the whole world: for tools, not for every tick. */
    public @Nullable Entity findByUid(long uid) {
        for (Entity entity : ordered) {
            if (entity.alive() && entity.uid() == uid) {
                return entity;
            }
        }
        return null;
    }

    /** Whether both are alive and the link would make no cycle. */
    public boolean canParent(Entity child, @Nullable Entity parent) {
        if (parent == null) {
            return child.alive();
        }
        return child.alive() && parent.alive() && parent != child && !(child.hasChildren() && parent.isWithin(child));
    }

    /** Sets a parent that {@link #canParent} allows, keeping the local pose. */
    public void link(Entity child, @Nullable Entity parent) {
        if (child.parent() == parent) {
            return;
        }
        child.moveUnder(parent);
        poses.setFlag(child.row, Poses.PARENTED, parent != null);
        hierarchyVersion++;
    }

    /** Rises whenever a parent changes. */
    public int hierarchyVersion() {
        return hierarchyVersion;
    }

    /** Sets the entity's own switch. Follow it with {@link #inheritActivity}. */
    public void setActiveSelf(Entity entity, boolean on) {
        entity.set(Entity.ACTIVE_SELF, on);
    }

    /** Brings activity up to date from this entity down, and returns those that changed. */
    public List<Entity> inheritActivity(Entity top) {
        List<Entity> changed = new ArrayList<>();
        for (Entity entity : top.parentsFirst()) {
            if (activityOutdated(entity)) {
                entity.set(Entity.ACTIVE, !entity.active());
                anyDeactivated = true;
                changed.add(entity);
            }
        }
        changed.sort((a, b) -> a.order - b.order);
        return changed;
    }

    /** Whether its activity no longer follows from its own switch and its parent. */
    public boolean activityOutdated(Entity entity) {
        Entity parent = entity.parent();
        return entity.active() != (entity.activeSelf() && (parent == null || parent.active()));
    }

    private void unlinkName(Entity entity) {
        Namesakes namesakes = byName.computeIfAbsent(entity.name, name -> new Namesakes());
        if (entity.previousNamesake == null) {
            namesakes.first = entity.nextNamesake;
        } else {
            entity.previousNamesake.nextNamesake = entity.nextNamesake;
        }
        if (entity.nextNamesake == null) {
            namesakes.last = entity.previousNamesake;
        } else {
            entity.nextNamesake.previousNamesake = entity.previousNamesake;
        }
        entity.previousNamesake = null;
        entity.nextNamesake = null;
        if (namesakes.first == null) {
            byName.remove(entity.name);
        }
    }
}
