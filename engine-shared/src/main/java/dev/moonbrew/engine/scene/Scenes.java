package dev.moonbrew.engine.scene;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.ScriptHost;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Lists;
import dev.moonbrew.engine.component.Lifecycle;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The current scene, and changes of it. A new scene is built in full before the old one goes. */
public final class Scenes {
    private final World world;
    private final Lifecycle lifecycle;
    private final Spawner spawner;
    private final FileLookup lookup;
    private final Log log;
    private final List<Runnable> listeners = new ArrayList<>();
    private ScriptHost scripts = () -> {};
    private Predicate<String> otherFormat = name -> false;
    private String current = "";
    private @Nullable String queued;
    private @Nullable String refusal;
    private boolean clearing;

    private Scenes(Game game) {
        world = game.world;
        lifecycle = game.lifecycle;
        spawner = Spawner.of(game);
        lookup = game.lookup;
        log = game.log;
        game.on(Phase.SCENE_LOAD, this::loadQueued);
        game.setStarter(host -> begin(game.settings.initialScene, host));
        game.onShutDown(() -> clear(true));
    }

    public static Scenes of(Game game) {
        return game.part(Scenes.class, Scenes::new);
    }

    /** The name that the current scene was loaded by. */
    public String current() {
        return current;
    }

    /** Asks for a scene at the start of the next tick. The last request wins. */
    public void queue(String name) {
        queued = name;
    }

    public boolean hasQueued() {
        return queued != null;
    }

    /** Called at each change, once the old scene is gone and before the new one enters. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Why the last queued scene was refused, or null. Each refusal is given once. */
    public @Nullable String takeRefusal() {
        String taken = refusal;
        refusal = null;
        return taken;
    }

    /** Whether entities are ending because their scene is. */
    public boolean clearing() {
        return clearing;
    }

    /** Runs the scripts, then enters the first scene if there is one. */
    public void begin(String name, ScriptHost host) {
        scripts = host;
        String path = name.isEmpty() ? null : MapScenes.find(lookup, name);
        if (path != null) {
            lookup.setSceneFolder(folderOf(path));
        } else if (!name.isEmpty()) {
            MapScenes.explain(lookup, name);
            String problem = lookup.missing(FileKind.SCENE, name);
            Json config = lookup.jsonIfPresent("game.config");
            throw config == null
                    ? new GameError(problem)
                    : config.require("initial_scene").errorHere(problem);
        }
        host.load();
        if (path != null) {
            enter(name, build(path, world.entities()));
        }
        lifecycle.enrolNewcomers();
    }

    /** Performs the queued change, if any. */
    private void loadQueued() {
        String name = queued;
        if (name == null) {
            return;
        }
        queued = null;
        try {
            if (lookup.find(FileKind.SCENE, name) != null || !otherFormat.test(name)) {
                loadNow(name, () -> {});
            }
        } catch (GameError error) {
            refusal = "scene '" + name + "' was not loaded: " + error.getMessage();
            log.error("scene", refusal);
            return;
        }
        lifecycle.enrolNewcomers();
    }

    /**
     * Changes scene at once, running {@code between} when the old one has gone.
     *
     * @throws GameError when the new one is refused, and then the old one stays
     */
    public void loadNow(String name, Runnable between) {
        String oldFolder = lookup.sceneFolder();
        Built scene;
        try {
            String path = MapScenes.require(lookup, name);
            List<Entity> kept = keptEntities();
            selectFolder(folderOf(path));
            scene = build(path, kept);
        } catch (GameError error) {
            selectFolder(oldFolder);
            throw error;
        }
        clear(false);
        between.run();
        enter(name, scene);
    }

    /** Lets a queued name be that of a scene in another format. The loader returns false if it has none so named. */
    public void setOtherFormat(Predicate<String> loader) {
        otherFormat = loader;
    }

    /** For the loader of another format. */
    public void setCurrent(String name) {
        current = name;
    }

    /** Destroys the entities now, with or without those that are marked as kept. */
    public void clear(boolean evenKept) {
        clearing = true;
        try {
            destroyAll(evenKept);
            lifecycle.finishDestruction();
            // What the destruction callbacks spawned belongs to the old scene too.
            destroyAll(evenKept);
            lifecycle.finishDestruction();
        } finally {
            clearing = false;
        }
        spawner.forgetTemplates();
        for (Runnable listener : listeners) {
            listener.run();
        }
    }

    private void destroyAll(boolean evenKept) {
        for (Entity entity : world.entities()) {
            if (evenKept || !entity.kept()) {
                lifecycle.destroy(entity);
            }
        }
    }

    private List<Entity> keptEntities() {
        List<Entity> kept = world.entities();
        Lists.removeIf(kept, entity -> !entity.kept());
        for (Entity entity : kept) {
            Entity parent = entity.parent();
            if (parent != null && !parent.kept()) {
                throw new GameError("actor '" + entity.name + "' is kept by DontDestroy, but its parent '" + parent.name
                        + "' is not");
            }
        }
        return kept;
    }

    private void selectFolder(String folder) {
        if (!folder.equals(lookup.sceneFolder())) {
            lookup.setSceneFolder(folder);
            scripts.selectTypes(folder);
        }
    }

    private Built build(String path, List<Entity> kept) {
        List<ActorSpec> actors = new SceneReader(lookup, log).scene(path);
        world.checkRoom(actors.size() + kept.size() - world.count());
        Built scene = new Built(new SceneUids(actors, kept));
        for (int i = 0; i < actors.size(); i++) {
            Entity entity = spawner.build(actors.get(i), scene.ids.uids[i]);
            if (scene.ids.parents[i] >= 0 && !lifecycle.allowsParent(entity)) {
                throw actors.get(i).source.require("parent_uid").error("cannot be set on an actor with a Tilemap");
            }
            scene.entities.add(entity);
        }
        return scene;
    }

    private void enter(String name, Built scene) {
        current = name;
        for (Entity entity : scene.entities) {
            lifecycle.publish(entity);
        }
        for (int i = 0; i < scene.entities.size(); i++) {
            if (scene.ids.parents[i] >= 0) {
                world.link(scene.entities.get(i), scene.entities.get(scene.ids.parents[i]));
            }
        }
        spawner.wake(scene.entities);
    }

    private static String folderOf(String scenePath) {
        return MapScenes.isMap(scenePath) ? "" : Paths.folder(scenePath.substring(FileKind.SCENE.root.length()));
    }

    /** A scene whose entities are not yet in the world. */
    private static final class Built {
        final SceneUids ids;
        final List<Entity> entities = new ArrayList<>();

        Built(SceneUids ids) {
            this.ids = ids;
        }
    }
}
