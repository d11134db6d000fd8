package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Entities with kinds, for a game that names a main script. It needs particles, boxes and meshes installed before it. */
public final class KindsFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Kinds.class, Kinds::new);
        if (!game.settings.script.isEmpty()) {
            game.setStarter(Kinds.of(game)::start);
        }
    }
}
