package dev.moonbrew.engine.physics;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.grid.Grids;

/** The Rigidbody and CharacterBody components, joints, queries and paths. */
public final class PhysicsFeature implements Feature {
    @Override
    public void install(Game game) {
        game.types.register(RigidbodyType.of(game));
        game.types.register(CharacterType.of(game));
        game.provide(Physics.class, Physics::new);
        Grids.of(game).onChange((grid, blocks) -> Physics.gridChanged(game, grid, blocks));
    }
}
