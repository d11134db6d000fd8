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
        int rows,
        @Nullable Finish finish) {
    /**
     * What a glTF material adds. Its back faces are also lit as such.
     *
     * @param glow 0xRRGGBBAA, added after the light, and multiplied by {@code glowImage}
     * @param wrapAcross with {@code wrapDown}, WebGL's constant for what lies beyond the image
     */
    public record Finish(int glow, @Nullable ImageAsset glowImage, int wrapAcross, int wrapDown) {}

    /** What a fragment's alpha does. */
    public enum Alpha {
        OPAQUE,
        CUTOUT,
        BLEND
    }
}
