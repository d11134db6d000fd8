package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Bitmap;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.files.ExactResource;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.scene.Scenes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a game's tile maps share: the files read for this scene, and the step that commits their edits. */
public final class Tilemaps {
    /** A file, in one version or the other. */
    record Loaded(
            byte[] bytes,
            @Nullable TilemapFile plain,
            @Nullable LayeredMap layered) {}

    final List<Tilemap> all = new ArrayList<>();

    private final Game game;
    private final Map<String, Loaded> byResource = new HashMap<>();
    private final Set<String> spawning = new HashSet<>();
    private @Nullable ImageAsset white;
    private int filesRevision;

    private Tilemaps(Game game) {
        this.game = game;
        game.on(Phase.TILE_COMMIT, this::commit);
        Scenes.of(game).onChange(byResource::clear);
    }

    public static Tilemaps of(Game game) {
        return game.part(Tilemaps.class, Tilemaps::new);
    }

    /** Throws at the first fault of the map file at that path. */
    public void check(String path) {
        read(path);
    }

    /** Swaps saved files into the maps that are in play. If one is refused this throws, and all stay as they are. */
    public void reload() {
        all.removeIf(Tilemap::removed);
        List<Tilemap> maps = new ArrayList<>(all);
        maps.removeIf(map -> map.resource().isEmpty());
        maps.forEach(map -> file(map.resource()));
        maps.forEach(map -> map.swap(file(map.resource())));
        game.lifecycle.finishDestruction();
        game.lifecycle.enrolNewcomers();
    }

    Loaded file(String resource) {
        if (filesRevision != game.files.revision()) {
            filesRevision = game.files.revision();
            byResource.clear();
        }
        return byResource.computeIfAbsent(resource, name -> {
            String converted = game.lookup.exact(ExactResource.path(MapScenes.ROOT, name) + MapScenes.SUFFIX);
            if (converted != null && MapScenes.isMap(converted)) {
                return read(converted);
            }
            if (converted == null && name.contains(".")) {
                MapScenes.explain(
                        game.lookup, name.startsWith(MapScenes.ROOT) ? name.substring(MapScenes.ROOT.length()) : name);
            }
            return read(ExactResource.require(game.lookup, MapScenes.ROOT, name, MapScenes.SUFFIX));
        });
    }

    /** Makes a map's objects, unless one of them has brought the map itself back. */
    void spawning(String resource, Runnable work) {
        if (!spawning.add(resource)) {
            game.log.error("scene", resource + ": one of its objects holds the map itself");
            return;
        }
        try {
            work.run();
        } finally {
            spawning.remove(resource);
        }
    }

    private Loaded read(String path) {
        Json json = game.lookup.json(path);
        byte[] bytes = Objects.requireNonNull(game.files.bytes(path));
        if (!json.is(Json.Kind.OBJECT) || !Json.of(2).equals(json.get("version"))) {
            return new Loaded(bytes, new TilemapFile(game, json), null);
        }
        if (white == null) {
            white = Assets.of(game).painted("white", 1, 1, () -> {
                Bitmap pixel = new Bitmap(1, 1);
                pixel.set(0, 0, 255, 255, 255, 255);
                return pixel;
            });
        }
        return new Loaded(bytes, null, new LayeredMap(json, Assets.of(game), white, game.settings.linearFilter));
    }

    private void commit() {
        all.removeIf(Tilemap::removed);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).commit();
        }
    }
}
