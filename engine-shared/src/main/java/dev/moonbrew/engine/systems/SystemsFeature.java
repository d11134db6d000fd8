package dev.moonbrew.engine.systems;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Data components, queries and systems. */
public final class SystemsFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Database.class, Database::new);
        game.provide(Systems.class, Systems::new);
    }
}
