package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Shelf;
import dev.moonbrew.engine.format.veduta.Prefab;
import dev.moonbrew.engine.format.veduta.SceneFile;
import dev.moonbrew.engine.format.veduta.VmapFile;

/** The scenes, prefabs and maps of a game's {@link Assets}. */
final class KindFiles {
    final Shelf<SceneFile> scenes;
    final Shelf<Prefab> prefabs;
    final Shelf<VmapFile> maps;

    KindFiles(Game game) {
        Assets assets = Assets.of(game);
        scenes = assets.addShelf("scene", "scene", (name, fields) -> SceneFile.read(fields, game.settings.yUp));
        prefabs = assets.addShelf("prefab", "prefab", (name, fields) -> Prefab.read(fields));
        maps = assets.addShelf("map", "map", (name, fields) -> new VmapFile(fields));
    }
}
