package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Floats;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.GameError;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.kinds.KindScripts.Hook;
import dev.moonbrew.engine.kinds.format.EntitySpec;
import dev.moonbrew.engine.kinds.format.Prefab;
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
public final class Births {
    private final Kinds kinds;
    private final Game game;

    /** The names of entities that have ended but are not yet removed; they are still taken. */
    private final Set<String> lingering = new HashSet<>();

    /** The children of the entity whose despawn is under way, from just before it ended. */
    private List<Figure> orphans = List.of();

    Births(Kinds kinds) {
        this.kinds = kinds;
        game = kinds.game;
        game.lifecycle.onPublish(this::adopt);
        game.lifecycle.onEnding(this::ending);
        game.lifecycle.onRelease(entity -> lingering.remove(entity.name));
    }

    /** Makes an entity under a name of its own, and runs its kind's {@code init}. A refusal leaves nothing behind. */
    public Figure spawn(EntitySpec spec, @Nullable Figure parent) {
        if (parent != null && !parent.alive()) {
            throw new GameError("the parent '" + parent.entity.name + "' has been despawned");
        }
        Appearance appearance = kinds.library.appearance(spec.model, spec.material);
        if (!spec.anim.isEmpty()) {
            Figure.checkClip(appearance, spec.anim);
        }
        return spawn(spec, spec.name, spec.position, spec.rotation, parent);
    }

    /**
     * Spawns a prefab with its footprint's corner at (x, y, z).
     *
     * @param degrees about +Y, a multiple of 90
     * @return its entities in the file's order, by their names in the file
     */
    public Map<String, Figure> spawnPrefab(String name, double x, double y, double z, double degrees, String prefix) {
        if (degrees % 90 != 0) {
            throw new GameError("a prefab's rotation must be a multiple of 90 degrees");
        }
        Prefab prefab = kinds.library.prefabs.require(name);
        prefab.entities().forEach(spec -> kinds.library.appearance(spec.model, spec.material));
        game.world.checkRoom(prefab.entities().size());
        int quarters = (int) (degrees / 90 % 4 + 4) % 4;
        Map<String, Figure> byName = new LinkedHashMap<>();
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
    public void despawn(Figure top) {
        ArrayDeque<Figure> pending = new ArrayDeque<>();
        pending.push(top);
        while (!pending.isEmpty()) {
            Figure figure = pending.pop();
            if (!figure.alive()) {
                continue;
            }
            figure.takesChildren = true;
            game.lifecycle.destroy(figure.entity);
            // It lives on if this is a call from its own on_despawn: the outer call finishes the work.
            List<Figure> children = figure.alive() ? List.of() : orphans;
            orphans = List.of();
            for (int i = children.size() - 1; i >= 0; i--) {
                pending.push(children.get(i));
            }
        }
    }

    /** Makes an entity of a scene file, without running anything. */
    Figure create(EntitySpec spec, String name, float[] position, float[] rotation) {
        Appearance appearance = kinds.library.appearance(spec.model, spec.material);
        Figure figure = Figure.of(game.spawner.spawnBare(name));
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
    void initialise(Figure figure) {
        if (!figure.kind.builtIn && figure.alive() && game.failure() == null) {
            figure.state = figure.state == null ? kinds.scripts.newState() : figure.state;
            kinds.roster.listScripted(figure);
            kinds.scripts.call(Hook.INIT, figure, null);
        }
    }

    /** Sets the parents that a file gives, among the entities made from it that are still there. */
    void link(List<EntitySpec> specs, List<Figure> figures) {
        for (int i = 0; i < specs.size(); i++) {
            if (specs.get(i).parent >= 0) {
                game.lifecycle.setParent(figures.get(i).entity, figures.get(specs.get(i).parent).entity, false);
            }
        }
    }

    private Figure spawn(
            EntitySpec spec, String wantedName, float[] position, float[] rotation, @Nullable Figure parent) {
        int id = kinds.roster.nextId();
        String name = wantedName.isEmpty() ? spec.kind + "_" + id : wantedName;
        while (game.world.find(name) != null || lingering.contains(name)) {
            name += "#" + id;
        }
        Figure figure = create(spec, name, position, rotation);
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
        Figure figure = new Figure(kinds, entity, kinds.roster.nextId(), kinds.kind("static"));
        entity.figure = figure;
        kinds.roster.add(figure);
        kinds.placement.add(figure);
        kinds.touches.forget(entity.row);
        kinds.scenery.forget(entity.row);
    }

    private void ending(Entity entity) {
        Figure figure = Figure.of(entity);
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
