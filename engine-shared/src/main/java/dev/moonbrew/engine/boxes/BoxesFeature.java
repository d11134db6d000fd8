package dev.moonbrew.engine.boxes;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Upright boxes that slide along each other and along tiles. */
public final class BoxesFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Bounds.class, Bounds::new);
        game.provide(Solids.class, Solids::new);
        game.provide(BoxMover.class, BoxMover::new);
    }
}
