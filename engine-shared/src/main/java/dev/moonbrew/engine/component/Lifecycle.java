package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Text;
import dev.moonbrew.engine.log.Profile;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.World;
import dev.moonbrew.engine.world.WorldTransform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings entities and components into the world, starts, updates and ends them. Every method that
 * a script can reach is safe inside any callback.
 */
public final class Lifecycle {
    public static final int MAX_KEY_BYTES = 256;

    // Counted for the component lists, which tidy themselves when these have moved.
    int removals;
    int renames;

    private final World world;
    private final WorldTransform pose;
    private final Updates updates = new Updates(this);
    private final List<Consumer<Entity>> publishListeners = new ArrayList<>();
    private final List<Consumer<Entity>> endListeners = new ArrayList<>();
    private final List<Consumer<Entity>> releaseListeners = new ArrayList<>();
    private final List<Consumer<Entity>> endedListeners = new ArrayList<>();
    private final List<Consumer<Component>> componentListeners = new ArrayList<>();
    private final Set<Entity> ending = new HashSet<>();
    private final List<Component> doomedComponents = new ArrayList<>();
    private final List<Entity> doomedEntities = new ArrayList<>();
    private List<Component> newcomers = new ArrayList<>();
    private List<Component> pending = new ArrayList<>();
    private boolean destroying;
    private int additions;

    /** Set while contact callbacks are running. */
    public boolean inContact;

    /** Set while an inspector times the ticks. */
    public @Nullable Profile profile;

    public Lifecycle(World world) {
        this.world = world;
        pose = new WorldTransform(world);
    }

    /** Called for each entity that has just entered the world, before any script sees it. No script may run here. */
    public void onPublish(Consumer<Entity> listener) {
        publishListeners.add(listener);
    }

    /** How many components have been added to entities that were already in the world. */
    public int additions() {
        return additions;
    }

    /** Called once for each entity that is about to end, while it is still alive. May run scripts. */
    public void onEnding(Consumer<Entity> listener) {
        endListeners.add(listener);
    }

    /** Called for each entity that has just ended, when it still has its row. No script may run here. */
    public void onEnded(Consumer<Entity> listener) {
        endedListeners.add(listener);
    }

    /** Called for each component that has just entered the world or been removed. No script may run here. */
    public void onComponentChange(Consumer<Component> listener) {
        componentListeners.add(listener);
    }

    /** Called after an entity's components have been destroyed, just before it loses its row. */
    public void onRelease(Consumer<Entity> listener) {
        releaseListeners.add(listener);
    }

    /** Throws unless the components of an entity fit together. */
    public void check(Component component) {
        component.check();
    }

    /** Puts a built entity in the world with its components. No script runs until it is woken. */
    public void publish(Entity entity) {
        world.add(entity);
        for (Component component = Components.first(entity); component != null; component = component.next) {
            attach(component);
        }
        tell(publishListeners, entity);
    }

    public void wake(Component[] components) {
        for (Component component : components) {
            if (!component.removed()) {
                component.onAwake();
            }
        }
    }

    /** Adds a built component to its live entity and wakes it. A refusal leaves nothing behind. */
    public void add(Component component) {
        Entity entity = component.entity;
        checkKey(entity, component.key);
        Components.insert(component);
        try {
            List<Component> affected = Components.minding(component);
            if (!component.minds(component)) {
                affected.add(component);
            }
            affected.forEach(Component::check);
        } catch (GameError refusal) {
            Components.exclude(component);
            throw refusal;
        }
        additions++;
        attach(component);
        tellSiblings(component);
        component.onAwake();
    }

    /** Hides and disables a component now; its destruction follows later in the tick. */
    public void remove(Component component) {
        if (!component.removed()) {
            Components.exclude(component);
            doom(component);
            tellSiblings(component);
        }
    }

    /** For a script that ends a body or a map by hand, which the contacts being told of could not survive. */
    public void removeOutsideContact(Component component) {
        if (inContact) {
            throw new GameError(
                    "OnDestroy cannot be called in a contact callback; use RemoveComponent or Actor.Destroy");
        }
        remove(component);
    }

    public void rename(Component component, String key) {
        if (!component.key.equals(key)) {
            checkKey(component.entity, key);
            Components.exclude(component);
            component.key = key;
            Components.insert(component);
            renames++;
            component.onRename();
            tellSiblings(component);
        }
    }

    /** Ends an entity in every view. Its children stay, as roots. A dead one is ignored. */
    public void destroy(Entity entity) {
        if (!entity.alive()) {
            return;
        }
        if (!endListeners.isEmpty()) {
            if (!ending.add(entity)) {
                return;
            }
            try {
                tell(endListeners, entity);
            } finally {
                ending.remove(entity);
            }
        }
        List<Entity> orphans = entity.hasChildren() && !entity.active() ? entity.children() : List.of();
        world.end(entity);
        tell(endedListeners, entity);
        doomedEntities.add(entity);
        for (Component component = Components.first(entity); component != null; component = component.next) {
            doom(component);
        }
        for (Entity orphan : orphans) {
            refreshActivity(orphan);
        }
    }

    /** Switches an entity, and with it its descendants, on or off. */
    public void setActive(Entity entity, boolean on) {
        if (entity.alive()) {
            world.setActiveSelf(entity, on);
            refreshActivity(entity);
        }
    }

    /** Returns false, changing nothing, for a dead entity or a cycle. */
    public boolean setParent(Entity child, @Nullable Entity parent, boolean keepWorldPose) {
        if (!world.canParent(child, parent) || (parent != null && !allowsParent(child))) {
            return false;
        }
        if (child.parent() == parent) {
            return true;
        }
        pose.of(child);
        world.link(child, parent);
        if (keepWorldPose) {
            pose.place(child, pose.x, pose.y, pose.roll);
        }
        refreshActivity(child);
        return true;
    }

    /** False for an entity with a component that must stay a root. */
    public boolean allowsParent(Entity entity) {
        for (Component component = Components.first(entity); component != null; component = component.next) {
            if (!component.allowsParent()) {
                return false;
            }
        }
        return true;
    }

    /** Starts what was pending when the call began, built-in components first. */
    public void startPending() {
        if (pending.isEmpty()) {
            return;
        }
        List<Component> batch = pending;
        pending = new ArrayList<>();
        List<Component> due = new ArrayList<>();
        for (Component component : batch) {
            if (component.type.builtIn()) {
                start(component);
            } else if (canStart(component)) {
                due.add(component);
            }
        }
        for (Component component : due) {
            start(component);
        }
        List<Component> waiting = new ArrayList<>();
        for (Component component : batch) {
            if (component.type.builtIn()) {
                start(component); // One that a script has just enabled still belongs to this batch.
            }
            if (!component.started() && !component.removed()) {
                waiting.add(component);
            }
        }
        waiting.addAll(pending);
        pending = waiting;
    }

    public void update() {
        updates.update();
    }

    /** Switches a component's update on or off, whatever its type would have. */
    public void setUpdating(Component component, boolean on) {
        updates.setUpdating(component, on);
    }

    public void lateUpdate() {
        updates.lateUpdate();
    }

    /** Lets the components made since the last call into the update lists. */
    public void enrolNewcomers() {
        for (int i = 0; i < newcomers.size(); i++) {
            if (!newcomers.get(i).removed()) {
                updates.enrol(newcomers.get(i));
            }
        }
        // Clearing it would keep the room of the largest crowd that ever came at once.
        if (!newcomers.isEmpty()) newcomers = new ArrayList<>();
    }

    /** Asks every component again which updates it wants, after its type has changed. */
    public void reenrolAll() {
        updates.clear();
        newcomers.clear();
        for (Entity entity : world.entities()) {
            Collections.addAll(newcomers, Components.of(entity));
        }
        enrolNewcomers();
    }

    /** Runs the destruction of all that was removed, and of all that this removes in turn. */
    public void finishDestruction() {
        if (destroying || (doomedComponents.isEmpty() && doomedEntities.isEmpty())) {
            return;
        }
        destroying = true;
        sortDoomed();
        try {
            int released = 0;
            for (int destroyed = 0; destroyed < doomedComponents.size() || released < doomedEntities.size(); ) {
                if (destroyed < doomedComponents.size()) {
                    doomedComponents.get(destroyed++).onDestroy();
                } else {
                    Entity entity = doomedEntities.get(released++);
                    tell(releaseListeners, entity);
                    world.release(entity);
                }
            }
        } finally {
            doomedComponents.clear();
            doomedEntities.clear();
            destroying = false;
        }
    }

    private void attach(Component component) {
        component.onAttach();
        pending.add(component);
        newcomers.add(component);
        tell(componentListeners, component);
    }

    private static boolean canStart(Component component) {
        return !component.started() && !component.removed() && component.entity.active() && component.enabled();
    }

    private void start(Component component) {
        if (!canStart(component)) {
            return;
        }
        if (!component.validate()) {
            component.setEnabled(false);
        } else if (!component.removed()) {
            component.set(Component.STARTED, true);
            component.onStart();
            setRunning(component, !component.removed() && component.entity.active());
            component.onActivityChange();
            component.updateActivation();
        }
    }

    private void setRunning(Component component, boolean running) {
        component.set(Component.RUNNING, running);
        updates.changed(component);
    }

    private void doom(Component component) {
        component.set(Component.REMOVED, true);
        setRunning(component, false);
        component.setEnabled(false);
        component.onRemove();
        tell(componentListeners, component);
        removals++;
        doomedComponents.add(component);
    }

    /** Within an entity, destruction goes by key. */
    private void sortDoomed() {
        for (int from = 0, to = 1; from < doomedComponents.size(); from = to++) {
            boolean sorted = true;
            for (;
                    to < doomedComponents.size()
                            && doomedComponents.get(to).entity == doomedComponents.get(from).entity;
                    to++) {
                sorted &= doomedComponents.get(to - 1).next == doomedComponents.get(to);
            }
            if (!sorted) {
                doomedComponents.subList(from, to).sort(ComponentList::compare);
            }
        }
    }

    private void refreshActivity(Entity top) {
        if (!world.activityOutdated(top)) return;
        List<Component> affected = new ArrayList<>();
        for (Entity entity : world.inheritActivity(top)) {
            for (Component component : Components.of(entity)) {
                setRunning(component, component.started() && !component.removed() && entity.active());
                affected.add(component);
            }
        }
        for (Component component : affected) {
            component.onActivityChange();
            component.updateActivation();
        }
    }

    private static void tellSiblings(Component changed) {
        Components.minding(changed).forEach(Component::onSiblingsChange);
    }

    private static <T> void tell(List<Consumer<T>> listeners, T subject) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(subject);
        }
    }

    private static void checkKey(Entity entity, String key) {
        if (key.isEmpty() || Text.utf8Length(key) > MAX_KEY_BYTES) {
            throw new GameError("a component key must be 1 to " + MAX_KEY_BYTES + " bytes long");
        }
        if (Components.byKey(entity, key) != null) {
            throw new GameError("actor '" + entity.name + "' already has a component keyed '" + key + "'");
        }
    }
}
