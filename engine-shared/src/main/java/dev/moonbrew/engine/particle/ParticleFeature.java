package dev.moonbrew.engine.particle;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** The ParticleSystem component, and bursts. */
public final class ParticleFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(ParticleSystem.type(game));
        game.provide(Bursts.class, Bursts::new);
    }
}
