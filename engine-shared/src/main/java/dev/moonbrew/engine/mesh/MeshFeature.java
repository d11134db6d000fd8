package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;

/** Models, materials and layered textures. */
public final class MeshFeature implements Feature {
    @Override
    public void install(Game game) {
        game.provide(Appearances.class, Appearances::new);
        game.types.register(ModelRenderer.type(game));
    }
}
