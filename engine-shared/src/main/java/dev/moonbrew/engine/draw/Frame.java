package dev.moonbrew.engine.draw;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one picture shows, from the bottom up: the clear colour, meshes, the world's passes and the canvas. A {@link Stage} refills the same object for each picture.
 */
public final class Frame {
    public final Assets assets;

    /** The configured resolution, which is the space of the canvas. */
    public final int width;

    public final int height;

    /** Whether to draw at exactly that resolution and enlarge by a whole number. */
    public final boolean pixelPerfect;

    /** How many of a quad's pixels make a unit, at scale 1. */
    public final double pixelsPerUnit;

    /** 0xRRGGBBAA. */
    public int clearColor;

    public View view;
    public final MeshList meshes = new MeshList();
    public final Quads quads = new Quads();

    /** The first {@link #sortedCount} entries are indices of quads, bottom first. */
    public int[] sorted = {};

    public int sortedCount;

    /** Changes whenever {@link #sorted} may have. */
    public int sortedRevision;

    public final List<Pass> passes = new ArrayList<>();
    public final Canvas screen = new Canvas();

    public final Lighting lighting = new Lighting();
    public final Shaders shaders;

    /** Applied in turn to the whole picture. */
    public List<Effect> effects = List.of();

    /** Whether images are smoothed unless they say otherwise. */
    public boolean linear;

    /** The player's time since the start, for shaders. */
    public double seconds;

    /** A shader, and what gives its uniforms when a frame is drawn. */
    public record Effect(String shader, Supplier<Json> uniforms) {}

    /**
     * A step in drawing the world: a tile layer, or else a range of quads.
     *
     * @param sorted whether the range counts through {@link Frame#sorted} and not through the quads themselves
     */
    public record Pass(@Nullable TileLayer tiles, boolean sorted, int first, int count) {}

    Frame(Assets assets, Shaders shaders, Camera camera, boolean pixelPerfect, int clearColor) {
        this.assets = assets;
        this.shaders = shaders;
        this.width = camera.screenWidth();
        this.height = camera.screenHeight();
        this.pixelsPerUnit = camera.spritePixelsPerUnit;
        this.view = camera.view();
        this.pixelPerfect = pixelPerfect;
        this.clearColor = clearColor;
    }

    /** What the canvas's quads are seen through: a unit is a pixel, and y runs down. */
    public View screenView() {
        return new View(Viewpoint.flat(width / 2.0, height / 2.0, height), (double) width / height, false);
    }
}
