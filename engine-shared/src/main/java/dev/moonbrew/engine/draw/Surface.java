package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.ImageAsset;
import org.jspecify.annotations.Nullable;

/**
 * How a mesh is painted: a material with its texture looked up.
 *
 * @param albedo 0xRRGGBBAA, multiplying the texel
 * @param columns with {@code rows}, the grid of frames in the image
 */
public record Surface(
        int albedo,
        @Nullable ImageAsset image,
        boolean lit,
        Alpha alpha,
        double cutoff,
        boolean twoSided,
        boolean smooth,
        boolean tiling,
        boolean mipmaps,
        int columns,
        int rows) {
    /** What a fragment's alpha does. */
    public enum Alpha {
        OPAQUE,
        CUTOUT,
        BLEND
    }
}
