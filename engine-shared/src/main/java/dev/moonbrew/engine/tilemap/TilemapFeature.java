package dev.moonbrew.engine.tilemap;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** The Tilemap component. */
public final class TilemapFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(Tilemap.type(game));
    }
}
