package dev.moonbrew.engine.component;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.state.Stateful;
import dev.moonbrew.engine.world.Entity;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One part of an entity, built in or scripted. The {@link Lifecycle} calls the protected hooks, in
 * this order: {@code check}, {@code onAttach}, {@code onAwake}, {@code onStart}, the updates, {@code
 * onRemove}, {@code onDestroy}. A component that is never attached is simply dropped.
 */
public abstract class Component implements Stateful {
    /** The one key of a JSON object that stands for an entity. */
    public static final String REFERENCE = "$ref";

    static final int STARTED = 1;
    static final int REMOVED = 2;

    /** Started, not removed and on an active entity: one test in the update loop for all three. */
    static final int RUNNING = 4;

    /** Whether its update is switched on, whether a script chose that, and whether the update list has it. */
    static final int UPDATING = 8;

    static final int UPDATING_CHOSEN = 16;
    static final int IN_UPDATE_LIST = 32;
    static final int ENROLLED = 64;
    private static final int ENABLED = 128;

    /** What {@link #onActivation} was last told. */
    private static final int ACTIVATED = 256;

    /** For a subclass in this package. */
    static final int OWN_FLAG = 512;

    public final ComponentType type;
    public final Entity entity;

    /** For the script host to keep: its view of a built-in component, made on first use. */
    public @Nullable Object handle;

    String key;

    /** The bits above. A browser gives each boolean field four bytes, and there may be 100,000 of these. */
    private int flags = ENABLED;

    /** The one after it on its entity, by key: see {@link Components}. */
    @Nullable
    Component next;

    protected Component(ComponentType type, Entity entity, String key) {
        this.type = type;
        this.entity = entity;
        this.key = key;
    }

    public final String key() {
        return key;
    }

    public final boolean started() {
        return is(STARTED);
    }

    /** True from the moment it or its entity is removed, before its destruction has run. */
    public final boolean removed() {
        return is(REMOVED);
    }

    /** Started, enabled, not removed and on an active entity. */
    public final boolean active() {
        return is(RUNNING) && enabled();
    }

    /** Whether the update pass calls it while it is active. */
    public final boolean updating() {
        return is(UPDATING);
    }

    public boolean enabled() {
        return is(ENABLED);
    }

    public void setEnabled(boolean on) {
        set(ENABLED, on);
    }

    /** Whether all these bits are set. */
    final boolean is(int bits) {
        return (flags & bits) == bits;
    }

    final void set(int bit, boolean on) {
        flags = on ? flags | bit : flags & ~bit;
    }

    /**
     * The one writer for scene overrides and live edits. Use {@link PropertyValues#write}, which
     * checks the name and the value's form first.
     */
    protected void setProperty(String name, Json value) {
        type.requireProperty(name).write(this, value);
    }

    /** A tool has written that property. Throws a {@code GameError}, having changed nothing, to refuse it. */
    protected void onEdited(String name) {}

    /** Whether a file may set a field of that name without naming the type. */
    public boolean declares(String name) {
        for (Property property : type.properties()) {
            if (property.name.equals(name)) {
                return property.inFiles();
            }
        }
        return false;
    }

    /** Sets a field before the component is in the world, to a value that may hold a {@link #REFERENCE} to an entity. */
    public void setLinked(String name, Json value, Function<String, @Nullable Entity> references) {
        setProperty(name, value);
    }

    /** Every property that JSON can hold, {@code enabled} among them, in no special order. */
    public Json properties() {
        Json all = Json.object();
        for (Property property : type.properties()) {
            Json value = property.read(this);
            if (!value.equals(property.unlisted)) all.put(property.name, value);
        }
        return all;
    }

    /** Adds what replays must see besides a built-in type's properties. */
    @Override
    public void writeState(StateNode state) {}

    @Override
    public final void writeReference(StateNode state) {
        state.set(entity.label() + "/" + key);
    }

    /** Takes the settings of another component of the same type, for a clone. */
    public void copyFrom(Component source) {
        for (Property property : type.properties()) {
            if (property.inFiles()) {
                property.write(this, property.read(source));
            }
        }
    }

    /** Throws a {@code GameError} if it cannot live on its entity, whose components are all there. */
    protected void check() {}

    /** Whether its entity may have a parent. */
    protected boolean allowsParent() {
        return true;
    }

    /** It has entered the world. No script may run here. */
    protected void onAttach() {}

    protected void onAwake() {}

    /** Returns false to refuse the start; the component is then disabled, and stays pending. */
    protected boolean validate() {
        return true;
    }

    protected void onStart() {}

    /** Whether {@link #onUpdate} is wanted. Asked once. */
    protected boolean updates() {
        return false;
    }

    protected void onUpdate() {}

    /** The update loop's one call, for a subclass that can test and call more cheaply together. */
    protected void updateIfEnabled() {
        if (enabled()) {
            onUpdate();
        }
    }

    /** Whether {@link #onLateUpdate} is wanted. Asked once. */
    protected boolean updatesLate() {
        return false;
    }

    protected void onLateUpdate() {}

    /** Runs while wall updates have been started for it and its entity is in view. */
    public void onWallUpdate() {}

    /** {@link #active} may have changed, through a start or its entity's activity. */
    protected void onActivityChange() {}

    /** Whether {@link #onActivation} is wanted. Such a component calls {@link #updateActivation} when it is enabled or disabled. */
    protected boolean watchesActivation() {
        return false;
    }

    /** It has become {@link #active}, or has stopped being so for any reason but its removal. The two alternate. */
    protected void onActivation(boolean on) {}

    protected final void updateActivation() {
        if (watchesActivation() && !removed() && active() != is(ACTIVATED)) {
            assumeActivation();
            onActivation(is(ACTIVATED));
        }
    }

    /** For a component that has only now begun to watch: its present state is no news. */
    protected final void assumeActivation() {
        set(ACTIVATED, active());
    }

    /** Whether the coming or going of that sibling calls for a new {@link #check} and {@link #onSiblingsChange}. It depends on the two types alone. */
    protected boolean minds(Component sibling) {
        return type.builtIn() && sibling.type.builtIn();
    }

    /** Its entity has gained, lost or renamed a component that it {@link #minds}. No script may run here. */
    protected void onSiblingsChange() {}

    protected void onRename() {}

    /** It has just been hidden from the world. No script may run here. */
    protected void onRemove() {}

    protected void onDestroy() {}

    /** Whether it has a handler for messages of this name, such as {@code OnTriggerEnter}. */
    public boolean handles(Message.Name name) {
        return false;
    }

    /**
     * Runs the handler that {@link #handles} reported.
     *
     * @return its result as bounded JSON for the agent messages, otherwise null
     * @throws dev.moonbrew.engine.base.GameError when an agent handler fails; other failures are logged
     */
    public Json receive(Message message) {
        return Json.NULL;
    }
}
