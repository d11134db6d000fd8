package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.Storage;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.session.Backend;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.session.Run;
import java.util.List;
import java.util.function.Consumer;

/** A backend whose only script is the {@link Walker}, and whose picture is the text of its size. */
final class WalkerBackend implements Backend {
    @Override
    public GameFactory games() {
        return GameFactory.withAllFeatures();
    }

    @Override
    public Scripts attach(Game game) {
        game.types.register(Walker.type(game));
        return new Scripts() {
            @Override
            public void start() {
                game.start(() -> {});
            }

            @Override
            public void limited(Runnable work) {
                work.run();
            }

            @Override
            public boolean overLimit() {
                return false;
            }

            @Override
            public int reload(List<String> paths) {
                return 0;
            }
        };
    }

    @Override
    public Platform platform(Storage storage) {
        return new Platform() {
            @Override
            public Storage storage() {
                return storage;
            }
        };
    }

    @Override
    public void screenshot(Run run, int width, int height, Consumer<String> png) {
        png.accept(width + "x" + height);
    }

    @Override
    public Json scriptApi() {
        return Json.object();
    }
}
