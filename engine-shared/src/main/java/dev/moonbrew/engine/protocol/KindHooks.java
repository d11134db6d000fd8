package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.List;
import java.util.function.Consumer;

/** What the protocol needs from the kinds. */
public final class KindHooks {
    private KindHooks() {}

    public static Frame frame(Game game, int width, int height) {
        return game.stage().frame();
    }

    static long defaultSeed(GameFiles files) {
        return 0;
    }

    static void prepare(Game game, Setup setup, Consumer<String> trace) {}

    static boolean isEntity(Game game, Entity entity) {
        return false;
    }

    static void addEntities(Game game, List<Entity> shown, Json reply) {}
}
