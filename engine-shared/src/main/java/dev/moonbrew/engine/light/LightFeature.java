package dev.moonbrew.engine.light;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** The Light component. */
public final class LightFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(LightSource.type(game));
    }
}
