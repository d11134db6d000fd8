package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.mesh.texture.LayeredTexture;
import org.jspecify.annotations.Nullable;

/** A material with its texture looked up. */
public record TexturedMaterial(Surface surface, @Nullable LayeredTexture texture) {
    public static TexturedMaterial of(Material material, @Nullable LayeredTexture texture) {
        boolean ownGrid = material.columns() > 0;
        return new TexturedMaterial(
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
                        ownGrid ? material.rows() : texture == null ? 1 : texture.rows,
                        null),
                texture);
    }

    public boolean isAutotile() {
        return texture != null && texture.autotile;
    }
}
