package dev.moonbrew.engine.component;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.looper.UpdateLooper;
import dev.moonbrew.engine.particle.ParticleSystem;
import dev.moonbrew.engine.physics.RigidbodyType;
import dev.moonbrew.engine.sprite.SpriteAnimation;
import dev.moonbrew.engine.sprite.SpriteRenderer;
import dev.moonbrew.engine.tilemap.Tilemap;

/** The list of built-in component types. */
public final class BuiltIns {
    private BuiltIns() {}

    public static void register(Game game) {
        game.types.register(Transform.type(game.world.poses));
        game.types.register(SpriteRenderer.type(game));
        game.types.register(RigidbodyType.of(game));
        game.types.register(ParticleSystem.type(game));
        game.types.register(SpriteAnimation.type(game));
        game.types.register(Tilemap.type(game));
        game.types.register(UpdateLooper.type(game));
    }
}
