package dev.moonbrew.engine.time;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Timers and tweens. */
public final class TimeFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Timers.class, Timers::new);
    }
}
