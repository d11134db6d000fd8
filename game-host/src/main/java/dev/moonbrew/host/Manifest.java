package dev.moonbrew.host;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Settings;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileLookup;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.SettingsReader;
import dev.moonbrew.engine.format.veduta.VedutaManifest;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.scene.MapScenes;
import dev.moonbrew.engine.scene.SceneReader;
import dev.moonbrew.engine.session.GameFactory;

/** What pages and tools need from a game's settings without running it. */
public final class Manifest {
    private Manifest() {}

    /** The game's shipped files as the engine sees them. */
    public static GameFiles load(GameFolder game) {
        GameFiles files = new GameFiles();
        for (GameFolder.Entry entry : game.shipped()) files.put(entry.path(), entry.read());
        return files;
    }

    /** @throws ProjectError for a bad settings file */
    public static Settings read(GameFolder game) {
        GameFiles files = new GameFiles();
        for (GameFolder.Entry entry : game.shipped()) {
            if (entry.path().matches("(?i)[^/]*\\.(config|json)")) files.put(entry.path(), entry.read());
        }
        Log log = new Log();
        return SettingsReader.read(new FileLookup(files, log), log);
    }

    /**
     * Reads all that a start would read before it runs a script.
     *
     * @throws GameError for the first fault
     */
    public static void checkStart(GameFolder folder) {
        Game game = GameFactory.withAllFeatures().newGame(load(folder), 0, new Platform() {}, new Log());
        if (game.settings.initialScene.isEmpty() || !game.settings.script.isEmpty()) return;
        new SceneReader(game.lookup, game.log).scene(MapScenes.require(game.lookup, game.settings.initialScene));
    }

    public static boolean isVeduta(GameFolder game) {
        return read(game).manifest.equals(VedutaManifest.FILE);
    }

    /** The game's title, or its folder's name if it has none or its settings are broken. */
    public static String title(GameFolder game) {
        try {
            String title = read(game).title;
            return title.isBlank() ? game.name() : title;
        } catch (GameError e) {
            return game.name();
        }
    }
}
