package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.ComponentTypes;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds entities and components. Each is complete before it enters the world, or never enters. */
public final class Spawner {
    /** A spec with its types looked up, ready to be built many times. */
    private static final class Blueprint {
        final String name;
        final List<ComponentSpec> specs = new ArrayList<>();
        final List<ComponentType> types = new ArrayList<>();

        Blueprint(String name) {
            this.name = name;
        }
    }

    private final World world;
    private final Lifecycle lifecycle;
    private final ComponentTypes types;
    private final FileLookup lookup;
    private final Log log;
    private final Map<String, Blueprint> templates = new HashMap<>();
    private int typesRevision;
    private int nextKey;

    private Spawner(Game game) {
        world = game.world;
        lifecycle = game.lifecycle;
        types = game.types;
        lookup = game.lookup;
        log = game.log;
    }

    public static Spawner of(Game game) {
        return game.part(Spawner.class, Spawner::new);
    }

    /** A live entity with no components, for the other scripting styles. */
    public Entity spawnBare(String name) {
        Entity entity = new Entity(name, world.takeUid());
        lifecycle.publish(entity);
        return entity;
    }

    /** A live, awake actor that starts in the next batch. */
    public Entity instantiate(String templateName) {
        return instantiate(templateName, null);
    }

    /** As the other. {@code prepare} gets the actor's components before they wake. */
    public Entity instantiate(String templateName, @Nullable Consumer<Component[]> prepare) {
        if (typesRevision != types.revision()) {
            typesRevision = types.revision();
            forgetTemplates();
        }
        Blueprint blueprint = templates.get(templateName);
        if (blueprint == null) {
            String path = lookup.require(FileKind.TEMPLATE, templateName);
            blueprint = resolve(new SceneReader(lookup, log).template(path));
            templates.put(templateName, blueprint);
        }
        Entity entity = build(blueprint, world.takeUid());
        Component[] components = Components.of(entity);
        lifecycle.publish(entity);
        boolean prepared = false;
        try {
            if (prepare != null) prepare.accept(components);
            prepared = true;
        } finally {
            if (!prepared) lifecycle.destroy(entity);
        }
        lifecycle.wake(prepare == null ? components : Components.of(entity));
        return entity;
    }

    /** Copies a live actor and its descendants. The copy has the same parent, and is not kept. */
    public Entity clone(Entity source) {
        List<Entity> originals = source.subtree();
        Map<Entity, Entity> copies = new HashMap<>();
        for (Entity original : originals) {
            copies.put(original, copy(original));
        }
        world.checkRoom(originals.size());
        List<Entity> made = new ArrayList<>();
        for (Entity original : originals) {
            Entity copy = copies.getOrDefault(original, original);
            made.add(copy);
            lifecycle.publish(copy);
        }
        for (int i = 0; i < made.size(); i++) {
            Entity parent = originals.get(i).parent();
            lifecycle.setParent(made.get(i), copies.getOrDefault(parent, parent), false);
            if (!originals.get(i).activeSelf()) {
                lifecycle.setActive(made.get(i), false);
            }
        }
        wake(made);
        return made.get(originals.indexOf(source));
    }

    /** Makes a component under the next free key, for {@link Lifecycle#add} to attach. */
    public Component create(Entity entity, ComponentType type) {
        String key = "r" + nextKey++;
        while (Components.byKey(entity, key) != null) {
            key = "r" + nextKey++;
        }
        return type.create(entity, key);
    }

    /** Makes the next spawn of each template read its file again. */
    public void forgetTemplates() {
        templates.clear();
    }

    /** Builds an entity that is not in the world, and never has to be. */
    public Entity build(ActorSpec spec, long uid) {
        return build(resolve(spec), uid);
    }

    /** Wakes the components that the entities have now, and not those that waking adds. */
    void wake(List<Entity> entities) {
        List<Component[]> sleepers = new ArrayList<>();
        for (Entity entity : entities) {
            sleepers.add(Components.of(entity));
        }
        for (Component[] components : sleepers) {
            lifecycle.wake(components);
        }
    }

    private Entity copy(Entity original) {
        Entity entity = new Entity(original.name, world.takeUid());
        Placement placement = Placement.of(original);
        if (placement != null) entity.setPlacement(placement.copy());
        Component[] sources = Components.of(original);
        Component[] components = new Component[sources.length];
        for (int i = 0; i < sources.length; i++) {
            components[i] = sources[i].type.create(entity, sources[i].key());
            components[i].copyFrom(sources[i]);
        }
        Components.set(entity, components);
        for (Component component : components) {
            lifecycle.check(component);
        }
        return entity;
    }

    private Blueprint resolve(ActorSpec actor) {
        Blueprint blueprint = new Blueprint(actor.name);
        for (ComponentSpec spec : actor.components.values()) {
            try {
                ComponentType type = types.require(spec.typeName, log);
                // A game with its own Transform type was written for an engine that adds none.
                if (!spec.implicit || type.builtIn()) {
                    blueprint.specs.add(spec);
                    blueprint.types.add(type);
                }
            } catch (GameError unknown) {
                throw spec.source.errorHere(unknown.getMessage());
            }
        }
        return blueprint;
    }

    private Entity build(Blueprint blueprint, long uid) {
        Entity entity = new Entity(blueprint.name, uid);
        Component[] components = new Component[blueprint.specs.size()];
        int i = 0;
        try {
            for (; i < components.length; i++) {
                components[i] = build(entity, blueprint.types.get(i), blueprint.specs.get(i));
            }
            Components.set(entity, components);
            for (i = 0; i < components.length; i++) {
                lifecycle.check(components[i]);
            }
        } catch (ProjectError placed) {
            throw placed;
        } catch (GameError refusal) {
            throw blueprint.specs.get(i).source.errorHere(refusal.getMessage());
        }
        return entity;
    }

    private static Component build(Entity entity, ComponentType type, ComponentSpec spec) {
        Component component = type.create(entity, spec.key);
        if (spec.implicit) {
            ((Transform) component).markImplicit();
        }
        for (int i = 0; i < spec.fields.size(); i++) {
            ComponentSpec.Field field = spec.fields.get(i);
            try {
                PropertyValues.override(component, field.name, field.value);
            } catch (GameError refusal) {
                throw field.source.errorHere(refusal.getMessage());
            }
        }
        return component;
    }
}
