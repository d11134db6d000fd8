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

    static final int ALIVE = 1;
    static final int ACTIVE_SELF = 2;
    static final int ACTIVE = 4;
    static final int DATA_ONLY = 8;
    private static final int KEPT = 16;
    private static final int LINGERING = 32;
    private static final int PLACED = 64;
    private static final int STAND_IN = 128;

    /** What few entities have. */
    private static final class Extras {
        int uidHigh;

        @Nullable
        Object placement;

        @Nullable
        Object componentIndex;

        // Siblings are linked in place, so that any of them can leave in constant time.
        @Nullable
        Entity parent;

        @Nullable
        Entity firstChild;

        @Nullable
        Entity previousSibling;

        @Nullable
        Entity nextSibling;
    }

    public final String name;

    /** The low half of its uid. A browser keeps a {@code long} in an object of its own. */
    private final int uidLow;

    /** Its row in {@link Poses}, from being added until its destruction has finished. Read-only. */
    public int row = NO_ROW;

    /** Rises with each entity added; this is actor order. Read-only. */
    public int order;

    /** What kinds see of it, in a game that has them. */
    public @Nullable Object kindEntity;

    /** The first of its components, for the core to keep. */
    public @Nullable Object firstComponent;

    /** Its UUID, once one has been asked for. */
    public @Nullable String uuid;

    /** The script's actor handle, made on first use. */
    public @Nullable Object actorHandle;

    /** The bits above. A browser gives each boolean field four bytes, and there may be 100,000 of these. */
    private int flags = ACTIVE_SELF | ACTIVE;

    private @Nullable Extras extras;

    // Namesakes are linked in place, so that any of them can leave in constant time.
    @Nullable
    Entity previousNamesake;

    @Nullable
    Entity nextNamesake;

    /** Not in the world until it is added to it. */
    public Entity(String name, long uid) {
        this.name = name;
        int high = (int) (uid >> Integer.SIZE);
        if (high != 0) extras().uidHigh = high;
        uidLow = (int) uid;
    }

    /** Unsigned. */
    public long uid() {
        return (long) uidHigh() << Integer.SIZE | uidLow & 0xFFFF_FFFFL;
    }

    /** What a level editor said of it, if it was an object of a map. */
    public @Nullable Object placement() {
        return extras == null ? null : extras.placement;
    }

    public void setPlacement(Object placement) {
        extras().placement = placement;
    }

    /** For the core to keep, if it has many components. */
    public @Nullable Object componentIndex() {
        return extras == null ? null : extras.componentIndex;
    }

    public void setComponentIndex(Object index) {
        extras().componentIndex = index;
    }

    /** Names something that queries and contacts can meet but that is no entity, such as a scene's map. It is never alive. */
    public static Entity standIn(String name) {
        Entity entity = new Entity(name, 0);
        entity.set(STAND_IN, true);
        return entity;
    }

    public boolean isStandIn() {
        return has(STAND_IN);
    }

    public boolean alive() {
        return has(ALIVE);
    }

    /** Whether scripts can still ask for its name and components. */
    public boolean answers() {
        return has(ALIVE | LINGERING | STAND_IN);
    }

    /** Whether it and all its ancestors are switched on. */
    public boolean active() {
        return has(ACTIVE);
    }

    /** Its own switch, whatever its ancestors say. */
    public boolean activeSelf() {
        return has(ACTIVE_SELF);
    }

    /** Whether it outlives scene changes. */
    public boolean kept() {
        return has(KEPT);
    }

    public void keep() {
        set(KEPT, true);
    }

    /** Set while the far side of a contact is told of it, if the near side's handlers have just ended this entity. */
    public void setLingering(boolean on) {
        set(LINGERING, on);
    }

    /** Whether its row is a pose of its own, as that of an entity of a kind is, even without a Transform. */
    public boolean placed() {
        return has(PLACED);
    }

    public void markPlaced() {
        set(PLACED, true);
    }

    /** Whether it only holds data, and so is no actor. */
    public boolean dataOnly() {
        return has(DATA_ONLY);
    }

    public @Nullable Entity parent() {
        return extras == null ? null : extras.parent;
    }

    /** Whether it is that entity or lies below it. */
    public boolean isWithin(Entity top) {
        Entity up = this;
        while (up != null && up != top) up = up.parent();
        return up != null;
    }

    public boolean hasChildren() {
        return firstChild() != null;
    }

    /** A fresh list, in actor order. */
    public List<Entity> children() {
        List<Entity> children = new ArrayList<>();
        for (Entity child = firstChild(); child != null; child = child.extras().nextSibling) {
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
        return a.uidHigh() != b.uidHigh()
                ? Integer.compare(a.uidHigh() ^ Integer.MIN_VALUE, b.uidHigh() ^ Integer.MIN_VALUE)
                : Integer.compare(a.uidLow ^ Integer.MIN_VALUE, b.uidLow ^ Integer.MIN_VALUE);
    }

    /** The uid in unsigned decimal. */
    public String uidText() {
        if (uidHigh() == 0 && uidLow >= 0) {
            return Integer.toString(uidLow);
        }
        long uid = uid();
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

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** A browser's identity hash would need a field. */
    @Override
    public int hashCode() {
        return dataOnly() ? order : uidLow;
    }

    List<Entity> parentsFirst() {
        List<Entity> found = new ArrayList<>();
        found.add(this);
        for (int i = 0; i < found.size(); i++) {
            for (Entity child = found.get(i).firstChild(); child != null; child = child.extras().nextSibling) {
                found.add(child);
            }
        }
        return found;
    }

    @Nullable
    Entity firstChild() {
        return extras == null ? null : extras.firstChild;
    }

    /** Leaves its siblings for those under another parent, or for none. */
    void moveUnder(@Nullable Entity parent) {
        Extras own = extras();
        if (own.previousSibling != null) {
            own.previousSibling.extras().nextSibling = own.nextSibling;
        } else if (own.parent != null) {
            own.parent.extras().firstChild = own.nextSibling;
        }
        if (own.nextSibling != null) {
            own.nextSibling.extras().previousSibling = own.previousSibling;
        }
        own.parent = parent;
        own.previousSibling = null;
        own.nextSibling = parent == null ? null : parent.firstChild();
        if (own.nextSibling != null) {
            own.nextSibling.extras().previousSibling = this;
        }
        if (parent != null) {
            parent.extras().firstChild = this;
        }
    }

    void set(int bit, boolean on) {
        flags = on ? flags | bit : flags & ~bit;
    }

    private boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    private int uidHigh() {
        return extras == null ? 0 : extras.uidHigh;
    }

    private Extras extras() {
        if (extras == null) extras = new Extras();
        return extras;
    }
}
