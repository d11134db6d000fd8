package dev.moonbrew.engine.world;

import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The identity of one row of the world, which every scripting style's handle points to. Rows are
 * reused and these objects are not, so a stale handle stays dead.
 */
public final class Entity implements Stateful {
    /** One style's own object for an entity. */
    public interface View {
        Entity entity();
    }

    public static final int NO_ROW = -1;

    public final String name;

    /** Unsigned. */
    public final long uid;

    /** Its row in {@link Poses}, from being added until its destruction has finished. Read-only. */
    public int row = NO_ROW;

    /** Rises with each entity added; this is actor order. Read-only. */
    public int order;

    /** Whether it outlives scene changes. */
    public boolean kept;

    /** Set while the far side of a contact is told of it, if the near side's handlers have just ended this entity. */
    public boolean lingering;

    /** Whether its row is a pose of its own, as that of an entity of a kind is, even without a Transform. */
    public boolean placed;

    /** What kinds see of it, in a game that has them. */
    public @Nullable Object kindEntity;

    /** What a level editor said of it, if it was an object of a map. */
    public @Nullable Object placement;

    /** Its components, for the core to keep. Null until it has had one. */
    public @Nullable Object components;

    /** Its UUID, once one has been asked for. */
    public @Nullable String uuid;

    /** Whether it only holds data, and so is no actor. Read-only. */
    public boolean dataOnly;

    /** The script's actor handle, made on first use. */
    public @Nullable Object actorHandle;

    private boolean standIn;
    boolean alive;
    boolean activeSelf = true;
    boolean active = true;

    // Siblings and namesakes are linked in place, so that any of them can leave in constant time.
    @Nullable
    Entity parent;

    @Nullable
    Entity firstChild;

    @Nullable
    Entity previousSibling;

    @Nullable
    Entity nextSibling;

    @Nullable
    Entity previousNamesake;

    @Nullable
    Entity nextNamesake;

    /** Not in the world until it is added to it. */
    public Entity(String name, long uid) {
        this.name = name;
        this.uid = uid;
    }

    /** Names something that queries and contacts can meet but that is no entity, such as a scene's map. It is never alive. */
    public static Entity standIn(String name) {
        Entity entity = new Entity(name, 0);
        entity.standIn = true;
        return entity;
    }

    public boolean isStandIn() {
        return standIn;
    }

    public boolean alive() {
        return alive;
    }

    /** Whether scripts can still ask for its name and components. */
    public boolean answers() {
        return alive || lingering || standIn;
    }

    /** Whether it and all its ancestors are switched on. */
    public boolean active() {
        return active;
    }

    /** Its own switch, whatever its ancestors say. */
    public boolean activeSelf() {
        return activeSelf;
    }

    public @Nullable Entity parent() {
        return parent;
    }

    public boolean hasChildren() {
        return firstChild != null;
    }

    /** A fresh list, in actor order. */
    public List<Entity> children() {
        List<Entity> children = new ArrayList<>();
        for (Entity child = firstChild; child != null; child = child.nextSibling) {
            children.add(child);
        }
        children.sort((a, b) -> a.order - b.order);
        return children;
    }

    /** A fresh list of this entity and all below it, in actor order. */
    public List<Entity> subtree() {
        List<Entity> found = parentsFirst();
        found.sort((a, b) -> a.order - b.order);
        return found;
    }

    /** Orders entities by rising uid. */
    public static int compareUids(Entity a, Entity b) {
        return Long.compare(a.uid + Long.MIN_VALUE, b.uid + Long.MIN_VALUE);
    }

    /** The uid in unsigned decimal. */
    public String uidText() {
        if (uid >= 0) {
            return Long.toString(uid);
        }
        long tens = (uid >>> 1) / 5;
        return Long.toString(tens) + (uid - tens * 10);
    }

    /** Its name and uid, as in {@code hero#1}. */
    public String label() {
        return name + "#" + uidText();
    }

    @Override
    public void writeState(StateNode state) {
        state.set(label());
    }

    List<Entity> parentsFirst() {
        List<Entity> found = new ArrayList<>();
        found.add(this);
        for (int i = 0; i < found.size(); i++) {
            for (Entity child = found.get(i).firstChild; child != null; child = child.nextSibling) {
                found.add(child);
            }
        }
        return found;
    }
}
