package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.format.veduta.Prefab;
import dev.moonbrew.engine.grid.Blocking;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindScripts.Hook;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.mesh.Appearance;
import dev.moonbrew.engine.scene.Scenes;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spawns and despawns. It hears of every entity that enters or leaves the world, whichever style of script caused it. */
public final class KindSpawner {
    private final Kinds kinds;
    private final Game game;

    /** The names of entities that have ended but are not yet removed; they are still taken. */
    private final Set<String> lingering = new HashSet<>();

    /** The children of the entity whose despawn is under way, from just before it ended. */
    private List<KindEntity> orphans = List.of();

    KindSpawner(Kinds kinds) {
        this.kinds = kinds;
        game = kinds.game;
        game.lifecycle.onPublish(this::adopt);
        game.lifecycle.onEnding(this::ending);
        game.lifecycle.onRelease(entity -> lingering.remove(entity.name));
    }

    /** Makes an entity under a name of its own, and runs its kind's {@code init}. A refusal leaves nothing behind. */
    public KindEntity spawn(EntitySpec spec, @Nullable KindEntity parent) {
        if (parent != null && !parent.alive()) {
            throw new GameError("the parent '" + parent.entity.name + "' has been despawned");
        }
        Appearance appearance = kinds.appearances.appearance(spec.model, spec.material);
        if (!spec.anim.isEmpty()) {
            KindEntity.checkClip(appearance, spec.anim);
        }
        return spawn(spec, spec.name, spec.position, spec.rotation, parent);
    }

    /**
     * Spawns a prefab with its footprint's corner at (x, y, z).
     *
     * @param degrees about +Y, a multiple of 90
     * @return its entities in the file's order, by their names in the file
     */
    public Map<String, KindEntity> spawnPrefab(
            String name, double x, double y, double z, double degrees, String prefix) {
        if (degrees % 90 != 0) {
            throw new GameError("a prefab's rotation must be a multiple of 90 degrees");
        }
        Prefab prefab = kinds.files.prefabs.require(name);
        prefab.entities().forEach(spec -> kinds.appearances.appearance(spec.model, spec.material));
        game.world.checkRoom(prefab.entities().size());
        int quarters = (int) (degrees / 90 % 4 + 4) % 4;
        Map<String, KindEntity> byName = new LinkedHashMap<>();
        for (EntitySpec spec : prefab.entities()) {
            boolean root = spec.parent < 0;
            float[] position = root ? prefab.place(spec.position, x, y, z, quarters) : spec.position;
            float[] rotation = spec.rotation.clone();
            rotation[1] = root && quarters > 0 ? Floats.round(rotation[1] + quarters * 90) : rotation[1];
            byName.put(spec.name, spawn(spec, prefix + "_" + spec.name, position, rotation, null));
        }
        link(prefab.entities(), new ArrayList<>(byName.values()));
        return byName;
    }

    /** Ends an entity, then its children depth first. */
    public void despawn(KindEntity top) {
        ArrayDeque<KindEntity> pending = new ArrayDeque<>();
        pending.push(top);
        while (!pending.isEmpty()) {
            KindEntity kindEntity = pending.pop();
            if (!kindEntity.alive()) {
                continue;
            }
            kindEntity.takesChildren = true;
            game.lifecycle.destroy(kindEntity.entity);
            // It lives on if this is a call from its own on_despawn: the outer call finishes the work.
            List<KindEntity> children = kindEntity.alive() ? List.of() : orphans;
            orphans = List.of();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
    }

    /** Makes an entity of a scene file, without running anything. */
    KindEntity create(EntitySpec spec, String name, float[] position, float[] rotation) {
        Appearance appearance = kinds.appearances.appearance(spec.model, spec.material);
        KindEntity kindEntity = KindEntity.of(Spawner.of(game).spawnBare(name));
        kindEntity.entity.markPlaced();
        kindEntity.kind = kinds.kind(spec.kind);
        kindEntity.appearance = appearance;
        kindEntity.setHitbox(spec.hitbox);
        kindEntity.visible = spec.visible;
        kindEntity.layer = spec.layer;
        kindEntity.frame = spec.frame;
        for (int axis = 0; axis < 3; axis++) {
            kindEntity.setPosition(axis, position[axis]);
        }
        if (rotation[0] != 0 || rotation[1] != 0 || rotation[2] != 0) {
            kindEntity.setRotation(rotation[0], rotation[1], rotation[2]);
        }
        boolean unset = spec.scale[0] == 0 && spec.scale[1] == 0 && spec.scale[2] == 0;
        if (!unset) {
            kindEntity.setScale(spec.scale[0], spec.scale[1], spec.scale[2]);
        }
        spec.tags.forEach(tag -> kindEntity.setTag(tag, true));
        if (!spec.anim.isEmpty()) {
            kindEntity.startClip(spec.anim);
        }
        return kindEntity;
    }

    /** Gives an entity of a scripted kind its state and its place in the update list, and runs its {@code init}. */
    void initialise(KindEntity kindEntity) {
        if (!kindEntity.kind.builtIn && kindEntity.alive() && game.failure() == null) {
            if (kindEntity.state() == null) kindEntity.setState(kinds.scripts.newState());
            kinds.index.listScripted(kindEntity);
            kinds.scripts.call(Hook.INIT, kindEntity, null);
        }
    }

    /** Sets the parents that a file gives, among the entities made from it that are still there. */
    void link(List<EntitySpec> specs, List<KindEntity> kindEntities) {
        for (int i = 0; i < specs.size(); i++) {
            if (specs.get(i).parent >= 0) {
                game.lifecycle.setParent(
                        kindEntities.get(i).entity, kindEntities.get(specs.get(i).parent).entity, false);
            }
        }
    }

    private KindEntity spawn(
            EntitySpec spec, String wantedName, float[] position, float[] rotation, @Nullable KindEntity parent) {
        int id = kinds.index.nextId();
        String name = wantedName.isEmpty() ? spec.kind + "_" + id : wantedName;
        while (game.world.find(name) != null || lingering.contains(name)) {
            name += "#" + id;
        }
        KindEntity kindEntity = create(spec, name, position, rotation);
        kindEntity.bornIn = kinds.tick();
        kindEntity.setParent(parent);
        kinds.bounds.place(kindEntity.entity);
        kinds.report("spawn", kindEntity);
        if (kindEntity.kind.builtIn || kinds.scripts.defines(kindEntity.kind)) {
            initialise(kindEntity);
        } else {
            String message = "unknown kind \"" + spec.kind + "\"";
            kinds.trace.event("error", Json.object().put("msg", message));
            game.log.warnOnce("scene", "scene.spawn: " + message);
        }
        return kindEntity;
    }

    private void adopt(Entity entity) {
        KindEntity kindEntity = new KindEntity(kinds, entity, kinds.index.nextId(), kinds.kind("static"));
        entity.kindEntity = kindEntity;
        kinds.index.add(kindEntity);
        kinds.bounds.add(entity);
        kinds.overlaps.forget(entity.row);
        kinds.scenery.forget(entity.row);
    }

    private void ending(Entity entity) {
        KindEntity kindEntity = KindEntity.of(entity);
        boolean withItsScene = Scenes.of(game).clearing();
        if (!withItsScene && !kindEntity.toldOfEnd && !kindEntity.kind.builtIn) {
            kindEntity.toldOfEnd = true;
            kinds.scripts.call(Hook.ON_DESPAWN, kindEntity, null);
        }
        orphans = kindEntity.takesChildren && entity.hasChildren() ? kindEntity.children() : List.of();
        kinds.solids.setBlocking(entity, Blocking.NONE);
        kindEntity.end();
        kinds.bounds.remove(entity.row);
        kinds.updates.ended(kindEntity);
        kinds.index.noteEnd();
        lingering.add(entity.name);
        if (!withItsScene) {
            kinds.report("despawn", kindEntity);
        }
    }
}
