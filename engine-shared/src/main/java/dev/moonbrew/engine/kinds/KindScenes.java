package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.files.Problems;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.format.veduta.SceneFile;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.grid.Grids;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.mesh.Appearances;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.scene.Scenes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads scenes at once, and maps. A scene is checked in full, with all that it uses, before the old one goes. */
public final class KindScenes {
    @Nullable
    KindMap map;

    /** Counts scene changes, so that a loop over entities can tell when its scene has gone. */
    int loads;

    private final Kinds kinds;
    private final Game game;
    private final KindFiles files;
    private final Appearances appearances;

    KindScenes(Kinds kinds) {
        this.kinds = kinds;
        game = kinds.game;
        files = kinds.files;
        appearances = kinds.appearances;
        Scenes.of(game).onChange(this::leave);
        Scenes.of(game).setOtherFormat(name -> {
            boolean ours = files.scenes.has(name);
            if (ours) {
                loadFile(name, false);
            }
            return ours;
        });
    }

    /** Replaces the scene now and resets the camera. The name may also be that of a scene of actors. */
    public void load(String name) {
        if (files.scenes.has(name) || MapScenes.find(game.lookup, name) == null) {
            loadFile(name, true);
            return;
        }
        Camera camera = Stage.of(game).camera;
        Scenes.of(game).loadNow(name, () -> {
            camera.clearBounds();
            camera.setViewpoint(Viewpoint.flat(0, 0, 1));
            camera.setZoom(game.settings.zoom);
        });
        announce();
    }

    /** Swaps the map and keeps the entities; "" removes it. */
    public void loadMap(String name) {
        setMap(name.isEmpty() ? null : new KindMap(name, files.maps.require(name), kinds));
        kinds.trace.event("map_load", Json.object().put("map", name));
    }

    /** Swaps in the file at that path, if it is the present map's. Throws for a file with faults, and the old map stays. */
    public void reloadMap(String path) {
        KindMap present = map;
        if (present != null && Paths.stem(path).equalsIgnoreCase(present.name)) {
            setMap(new KindMap(present.name, files.maps.require(present.name), kinds));
        }
    }

    void begin(ScriptHost scripts) {
        String name = game.settings.initialScene;
        boolean ofActors = game.lookup.find(FileKind.SCENE, name) != null
                || (!files.scenes.has(name) && MapScenes.find(game.lookup, name) != null);
        boolean ours = game.settings.prefersKindScenes
                ? files.scenes.has(name) || !ofActors
                : files.scenes.has(name) && !ofActors;
        Scenes.of(game).begin(ours ? "" : name, scripts);
        if (ours) {
            loadFile(name, true);
        } else {
            announce();
        }
    }

    private void setMap(@Nullable KindMap newMap) {
        if (map != null) {
            Grids.of(game).setBlocking(map.grid, false);
        }
        map = newMap;
        if (newMap != null) {
            Grids.of(game).setBlocking(newMap.grid, true);
        }
    }

    private void leave() {
        loads++;
        setMap(null);
        kinds.index.restart();
        kinds.trace.invariants.forgetViolations();
        kinds.bursts.clear();
    }

    private void loadFile(String name, boolean setsCamera) {
        SceneFile scene = checked(name);
        KindMap newMap =
                scene.map().isEmpty() ? null : new KindMap(scene.map(), files.maps.require(scene.map()), kinds);
        Scenes.of(game).clear(false);
        Scenes.of(game).setCurrent(name);
        int load = loads;
        if (setsCamera) {
            Stage.of(game).camera.clearBounds();
            Stage.of(game).camera.setViewpoint(scene.camera());
        }
        Stage.of(game).setClearColor(scene.background());
        kinds.scenery.meshes.light = scene.light();
        List<KindEntity> kindEntities = new ArrayList<>();
        for (EntitySpec spec : scene.entities()) {
            kindEntities.add(kinds.spawner.create(spec, spec.name, spec.position, spec.rotation));
        }
        kinds.spawner.link(scene.entities(), kindEntities);
        kinds.bounds.refreshAll();
        for (int i = 0; i < kindEntities.size() && load == loads; i++) {
            kinds.spawner.initialise(kindEntities.get(i));
        }
        if (load == loads) {
            if (newMap != null) {
                setMap(newMap);
            }
            announce();
        }
    }

    private void announce() {
        kinds.overlaps.takeBaseline();
        Json fields = Json.object().put("scene", Scenes.of(game).current()).put("entities", game.world.count());
        kinds.trace.event("scene_load", map == null ? fields : fields.put("map", map.name));
    }

    private SceneFile checked(String name) {
        Problems problems = new Problems(game.log);
        SceneFile scene = files.scenes.find(name, problems);
        if (scene == null) {
            problems.finish();
            MapScenes.explain(game.lookup, name);
            throw new GameError(files.scenes.missing(name));
        }
        for (EntitySpec spec : scene.entities()) {
            Kind kind = kinds.kind(spec.kind);
            if (spec.source != null && !spec.kind.isEmpty() && !kind.builtIn && !kinds.scripts.defines(kind)) {
                problems.add(spec.source.error("kind", "unknown kind '" + spec.kind + "'; define kinds." + spec.kind));
            }
            appearances.check(spec.model, spec.material, problems);
        }
        VmapFile file = files.maps.find(scene.map(), problems);
        if (file != null) {
            for (VmapFile.Terrain terrain : file.terrains) {
                appearances.textures.find(terrain.texture(), problems);
                appearances.checkMaterial(terrain.material(), problems);
            }
        } else if (!scene.map().isEmpty() && !files.maps.has(scene.map())) {
            problems.add(scene.source().error("map", files.maps.missing(scene.map())));
        }
        problems.finish();
        scene.entities().forEach(spec -> appearances.appearance(spec.model, spec.material));
        return scene;
    }
}
