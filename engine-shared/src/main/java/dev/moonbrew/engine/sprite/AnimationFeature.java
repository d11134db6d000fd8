package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** The SpriteAnimation component. */
public final class AnimationFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(SpriteAnimation.type(game));
    }
}
