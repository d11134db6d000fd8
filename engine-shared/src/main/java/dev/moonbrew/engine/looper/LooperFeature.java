package dev.moonbrew.engine.looper;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** The UpdateLooper component, wall updates and post-updates. */
public final class LooperFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(UpdateLooper.type(game));
        game.provide(LatePasses.class, LatePasses::new);
    }
}
