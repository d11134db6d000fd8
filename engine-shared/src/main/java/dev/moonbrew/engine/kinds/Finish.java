package dev.moonbrew.engine.kinds;

import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.kinds.format.Material;
import dev.moonbrew.engine.kinds.texture.Texture;
import org.jspecify.annotations.Nullable;

/** A material with its texture looked up. */
record Finish(Surface surface, @Nullable Texture texture) {
    static Finish of(Material material, @Nullable Texture texture) {
        boolean ownGrid = material.columns() > 0;
        return new Finish(
                new Surface(
                        material.albedo(),
                        texture == null ? null : texture.image,
                        material.lit(),
                        material.alpha(),
                        material.cutoff(),
                        material.twoSided(),
                        material.smooth(),
                        texture != null && texture.tiling,
                        texture != null && texture.mipmaps && !ownGrid,
                        ownGrid ? material.columns() : texture == null ? 1 : texture.columns,
                        ownGrid ? material.rows() : texture == null ? 1 : texture.rows),
                texture);
    }

    boolean isAutotile() {
        return texture != null && texture.autotile;
    }
}
