package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.format.veduta.Prefab;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindScripts.Hook;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.mesh.Appearance;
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
        Appearance appearance = kinds.library.appearance(spec.model, spec.material);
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
        Prefab prefab = kinds.library.prefabs.require(name);
        prefab.entities().forEach(spec -> kinds.library.appearance(spec.model, spec.material));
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
            KindEntity figure = pending.pop();
            if (!figure.alive()) {
                continue;
            }
            figure.takesChildren = true;
            game.lifecycle.destroy(figure.entity);
            // It lives on if this is a call from its own on_despawn: the outer call finishes the work.
            List<KindEntity> children = figure.alive() ? List.of() : orphans;
            orphans = List.of();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
    }

    /** Makes an entity of a scene file, without running anything. */
    KindEntity create(EntitySpec spec, String name, float[] position, float[] rotation) {
        Appearance appearance = kinds.library.appearance(spec.model, spec.material);
        KindEntity figure = KindEntity.of(game.spawner.spawnBare(name));
        figure.entity.placed = true;
        figure.kind = kinds.kind(spec.kind);
        figure.appearance = appearance;
        figure.setHitbox(spec.hitbox);
        figure.visible = spec.visible;
        figure.layer = spec.layer;
        figure.frame = spec.frame;
        for (int axis = 0; axis < 3; axis++) {
            figure.setPosition(axis, position[axis]);
        }
        if (rotation[0] != 0 || rotation[1] != 0 || rotation[2] != 0) {
            figure.setRotation(rotation[0], rotation[1], rotation[2]);
        }
        boolean unset = spec.scale[0] == 0 && spec.scale[1] == 0 && spec.scale[2] == 0;
        if (!unset) {
            figure.setScale(spec.scale[0], spec.scale[1], spec.scale[2]);
        }
        spec.tags.forEach(tag -> figure.setTag(tag, true));
        if (!spec.anim.isEmpty()) {
            figure.startClip(spec.anim);
        }
        return figure;
    }

    /** Gives an entity of a scripted kind its state and its place in the update list, and runs its {@code init}. */
    void initialise(KindEntity figure) {
        if (!figure.kind.builtIn && figure.alive() && game.failure() == null) {
            figure.state = figure.state == null ? kinds.scripts.newState() : figure.state;
            kinds.roster.listScripted(figure);
            kinds.scripts.call(Hook.INIT, figure, null);
        }
    }

    /** Sets the parents that a file gives, among the entities made from it that are still there. */
    void link(List<EntitySpec> specs, List<KindEntity> figures) {
        for (int i = 0; i < specs.size(); i++) {
            if (specs.get(i).parent >= 0) {
                game.lifecycle.setParent(figures.get(i).entity, figures.get(specs.get(i).parent).entity, false);
            }
        }
    }

    private KindEntity spawn(
            EntitySpec spec, String wantedName, float[] position, float[] rotation, @Nullable KindEntity parent) {
        int id = kinds.roster.nextId();
        String name = wantedName.isEmpty() ? spec.kind + "_" + id : wantedName;
        while (game.world.find(name) != null || lingering.contains(name)) {
            name += "#" + id;
        }
        KindEntity figure = create(spec, name, position, rotation);
        figure.bornIn = kinds.tick();
        figure.setParent(parent);
        kinds.placement.place(figure.entity);
        kinds.report("spawn", figure);
        if (figure.kind.builtIn || kinds.scripts.defines(figure.kind)) {
            initialise(figure);
        } else {
            String message = "unknown kind \"" + spec.kind + "\"";
            kinds.trace.event("error", Json.object().put("msg", message));
            game.log.warnOnce("scene", "scene.spawn: " + message);
        }
        return figure;
    }

    private void adopt(Entity entity) {
        KindEntity figure = new KindEntity(kinds, entity, kinds.roster.nextId(), kinds.kind("static"));
        entity.figure = figure;
        kinds.roster.add(figure);
        kinds.placement.add(figure);
        kinds.touches.forget(entity.row);
        kinds.scenery.forget(entity.row);
    }

    private void ending(Entity entity) {
        KindEntity figure = KindEntity.of(entity);
        boolean withItsScene = game.scenes.clearing();
        if (!withItsScene && !figure.toldOfEnd && !figure.kind.builtIn) {
            figure.toldOfEnd = true;
            kinds.scripts.call(Hook.ON_DESPAWN, figure, null);
        }
        orphans = figure.takesChildren && entity.hasChildren() ? figure.children() : List.of();
        kinds.solids.setBlocks(figure, false);
        figure.end();
        kinds.placement.remove(entity.row);
        kinds.roster.noteEnd();
        lingering.add(entity.name);
        if (!withItsScene) {
            kinds.report("despawn", figure);
        }
    }
}
