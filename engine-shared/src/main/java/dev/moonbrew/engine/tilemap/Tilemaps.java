package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.files.ExactResource;
import dev.moonbrew.engine.scene.Scenes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a game's tile maps share: the files read for this scene, and the step that commits their edits. */
final class Tilemaps {
    final List<Tilemap> all = new ArrayList<>();

    private final Game game;
    private final Map<String, TilemapFile> byResource = new HashMap<>();
    private int filesRevision;

    private Tilemaps(Game game) {
        this.game = game;
        game.on(Phase.TILE_COMMIT, this::commit);
        Scenes.of(game).onChange(byResource::clear);
    }

    static Tilemaps of(Game game) {
        return game.part(Tilemaps.class, Tilemaps::new);
    }

    TilemapFile file(String resource) {
        if (filesRevision != game.files.revision()) {
            filesRevision = game.files.revision();
            byResource.clear();
        }
        return byResource.computeIfAbsent(
                resource,
                name -> new TilemapFile(game, ExactResource.require(game.lookup, "maps/", name, ".tilemap.json")));
    }

    private void commit() {
        all.removeIf(Tilemap::removed);
        for (int i = 0; i < all.size(); i++) {
            all.get(i).commit();
        }
    }
}
