package dev.moonbrew.engine.component;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.draw.SpriteRenderer;

/** The list of built-in component types. */
public final class BuiltIns {
    private BuiltIns() {}

    public static void register(Game game) {
        game.types.register(Transform.type(game.world.poses));
        game.types.register(SpriteRenderer.type(game));
    }
}
