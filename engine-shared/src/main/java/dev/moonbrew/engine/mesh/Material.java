package dev.moonbrew.engine.mesh;

import dev.moonbrew.engine.draw.Colors;
import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;

/**
 * A {@code .vmat}.
 *
 * @param texture its name, or ""
 * @param columns with {@code rows}, the grid of frames; 0 to use the texture's own
 */
public record Material(
        int albedo,
        String texture,
        boolean lit,
        Surface.Alpha alpha,
        double cutoff,
        boolean twoSided,
        boolean smooth,
        int columns,
        int rows) {
    public static final Material DEFAULT =
            new Material(Colors.WHITE, "", true, Surface.Alpha.OPAQUE, 0.5, false, true, 0, 0);

    /** How a map shows a terrain that names only a texture. */
    public static Material ofTile(String texture) {
        return new Material(Colors.WHITE, texture, false, Surface.Alpha.CUTOUT, 0.5, true, false, 0, 0);
    }

    public static Material read(Fields fields) {
        String alpha = fields.choice("alpha", "opaque", "opaque", "cutout", "blend");
        fields.check(!fields.has("cutoff") || alpha.equals("cutout"), "cutoff", "needs \"alpha\": \"cutout\"");
        String texture = fields.name("texture");
        fields.check(!fields.has("grid") || !texture.isEmpty(), "grid", "needs a \"texture\"");
        int[] grid = fields.get("grid", new int[2], value -> ValueReaders.integers(value, 2, 1, 256));
        return new Material(
                fields.color("albedo", Colors.WHITE),
                texture,
                !fields.flag("unlit", false),
                alpha.equals("blend")
                        ? Surface.Alpha.BLEND
                        : alpha.equals("cutout") ? Surface.Alpha.CUTOUT : Surface.Alpha.OPAQUE,
                fields.positive("cutoff", 0.5, 1),
                fields.choice("cull", "back", "back", "none").equals("none"),
                fields.choice("filter", "bilinear", "bilinear", "nearest").equals("bilinear"),
                grid[0],
                grid[1]);
    }
}
