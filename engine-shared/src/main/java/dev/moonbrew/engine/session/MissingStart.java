package dev.moonbrew.engine.session;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.scene.Scenes;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells a game that has started with nothing to play. That suits a test, which can name a scene, but no player. */
public final class MissingStart {
    private MissingStart() {}

    /** What a game that has just started lacks, or null. */
    public static @Nullable String of(Game game) {
        boolean begun = !game.settings.initialScene.isEmpty()
                || !game.settings.script.isEmpty()
                || Scenes.of(game).hasQueued()
                || !game.world.entities().isEmpty();
        if (begun) return null;
        for (String path : game.files.under("")) {
            if (path.toLowerCase(Locale.ROOT).startsWith("systems/")) return null;
        }
        if (game.lookup.exact("game.config") == null) {
            return "game.config: the file is missing, so there is no game here; a game has game.config or veduta.json at its top";
        }
        List<String> scenes = game.lookup.ranked(FileKind.SCENE);
        return scenes.isEmpty()
                ? null
                : "game.config: no scene is named to start in; add \"initial_scene\": \"" + Paths.stem(scenes.get(0))
                        + "\"";
    }
}
