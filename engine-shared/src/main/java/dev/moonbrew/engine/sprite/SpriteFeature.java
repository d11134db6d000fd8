package dev.moonbrew.engine.sprite;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.draw.Stage;

/** The SpriteRenderer component. */
public final class SpriteFeature implements Feature {
    @Override
    public void install(Game game) {
        Sprites sprites =
                Stage.of(game).retain(quads -> new Sprites(game.world, Assets.of(game), quads, game.settings));
        game.types.register(SpriteRenderer.type(sprites, Stage.of(game).shaders));
    }
}
