package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.draw.Camera;
import dev.moonbrew.engine.draw.Viewpoint;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Problems;
import dev.moonbrew.engine.format.veduta.EntitySpec;
import dev.moonbrew.engine.format.veduta.SceneFile;
import dev.moonbrew.engine.format.veduta.VmapFile;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads scenes at once, and maps. A scene is checked in full, with all that it uses, before the old one goes. */
public final class KindScenes {
    @Nullable
    GridMap map;

    /** Counts scene changes, so that a loop over entities can tell when its scene has gone. */
    int loads;

    private final Kinds kinds;
    private final Game game;
    private final Library library;

    KindScenes(Kinds kinds) {
        this.kinds = kinds;
        game = kinds.game;
        library = kinds.library;
        game.scenes.onChange(this::leave);
        game.scenes.setOtherFormat(name -> {
            boolean ours = library.scenes.has(name);
            if (ours) {
                loadFile(name, false);
            }
            return ours;
        });
    }

    /** Replaces the scene now and resets the camera. The name may also be that of a scene of actors. */
    public void load(String name) {
        if (library.scenes.has(name) || game.lookup.find(FileKind.SCENE, name) == null) {
            loadFile(name, true);
            return;
        }
        Camera camera = game.stage().camera;
        game.scenes.loadNow(name, () -> {
            camera.clearBounds();
            camera.setLens(Viewpoint.flat(0, 0, 1));
            camera.setZoom(game.settings.zoom);
        });
        announce();
    }

    /** Swaps the map and keeps the entities; "" removes it. */
    public void loadMap(String name) {
        map = name.isEmpty() ? null : new GridMap(name, library.maps.require(name), kinds);
        kinds.trace.event("map_load", Json.object().put("map", name));
    }

    void begin(ScriptHost scripts) {
        String name = game.settings.initialScene;
        boolean ofActors = game.lookup.find(FileKind.SCENE, name) != null;
        boolean ours =
                game.settings.veduta ? library.scenes.has(name) || !ofActors : library.scenes.has(name) && !ofActors;
        game.scenes.begin(ours ? "" : name, scripts);
        if (ours) {
            loadFile(name, true);
        } else {
            announce();
        }
    }

    private void leave() {
        loads++;
        map = null;
        kinds.roster.restart();
        kinds.invariants.forgetViolations();
        kinds.bursts.clear();
    }

    private void loadFile(String name, boolean setsCamera) {
        SceneFile scene = checked(name);
        GridMap newMap =
                scene.map().isEmpty() ? null : new GridMap(scene.map(), library.maps.require(scene.map()), kinds);
        game.scenes.clear(false);
        game.scenes.setCurrent(name);
        int load = loads;
        if (setsCamera) {
            game.stage().camera.clearBounds();
            game.stage().camera.setLens(scene.camera());
        }
        game.stage().setClearColor(scene.background());
        kinds.scenery.light = scene.light();
        List<KindEntity> figures = new ArrayList<>();
        for (EntitySpec spec : scene.entities()) {
            figures.add(kinds.births.create(spec, spec.name, spec.position, spec.rotation));
        }
        kinds.births.link(scene.entities(), figures);
        kinds.placement.refreshAll();
        for (int i = 0; i < figures.size() && load == loads; i++) {
            kinds.births.initialise(figures.get(i));
        }
        if (load == loads) {
            map = newMap == null ? map : newMap;
            announce();
        }
    }

    private void announce() {
        kinds.touches.takeBaseline();
        Json fields = Json.object().put("scene", game.scenes.current()).put("entities", game.world.count());
        kinds.trace.event("scene_load", map == null ? fields : fields.put("map", map.name));
    }

    private SceneFile checked(String name) {
        Problems problems = new Problems(game.log);
        SceneFile scene = library.scenes.find(name, problems);
        if (scene == null) {
            problems.finish();
            throw new GameError(library.scenes.missing(name));
        }
        for (EntitySpec spec : scene.entities()) {
            Kind kind = kinds.kind(spec.kind);
            if (spec.source != null && !spec.kind.isEmpty() && !kind.builtIn && !kinds.scripts.defines(kind)) {
                problems.add(spec.source.error("kind", "unknown kind '" + spec.kind + "'; define kinds." + spec.kind));
            }
            library.check(spec.model, spec.material, problems);
        }
        VmapFile file = library.maps.find(scene.map(), problems);
        if (file != null) {
            library.check(file, problems);
        } else if (!scene.map().isEmpty() && !library.maps.has(scene.map())) {
            problems.add(scene.source().error("map", library.maps.missing(scene.map())));
        }
        problems.finish();
        scene.entities().forEach(spec -> library.appearance(spec.model, spec.material));
        return scene;
    }
}
