package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.LayerStyle;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.draw.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/** Draws a tile layer as one quad over its visible cells; each pixel looks up its cell, then its texel in that tile. */
final class TilePainter {
    private static final String VERTEX = """
            layout(location = 0) in float number;
            uniform vec4 span; // the first cell's corner from the eye, and a cell's size down the screen
            uniform vec4 extent; // the cells drawn across and down, and a nudge that settles ties as sprites do
            out vec2 place;
            void main() {
              vec2 cells = vec2(int(number) & 1, int(number) >> 1) * extent.xy;
              place = cells - extent.zw;
              gl_Position = camera * vec4(span.xyz + vec3(cells * vec2(abs(span.w), span.w), 0.0), 1.0);
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D atlas;
            uniform isampler2D ids;
            uniform vec4 range; // the first and the last cell drawn
            uniform vec4 sheet; // the image's corner in the atlas, and a tile's size
            uniform vec4 tint;
            uniform vec4 grid; // the layer's columns and rows, and whether each repeats
            uniform int columns, halvings, firstTile, spacing, smooths;
            in vec2 place;

            vec4 fetch(vec2 at) {
              vec2 inside = mix(clamp(at, vec2(0.0), range.zw - range.xy + 0.9995), at, grid.zw);
              vec2 index = range.xy + floor(inside);
              index = mix(index, mod(index + 0.5, grid.xy), grid.zw);
              int cell = texelFetch(ids, ivec2(index), 0).r, tile = (cell & 0xFFFFFF) - firstTile;
              if (tile < 0) return vec4(0.0);
              vec2 texel = min(floor(fract(inside) * sheet.zw), sheet.zw - 1.0);
              texel = mix(texel, sheet.zw - 1.0 - texel, vec2(cell >> 24 & 1, cell >> 25 & 1));
              if ((cell >> 26 & 1) == 1) texel = texel.yx;
              vec2 corner = sheet.xy + vec2(tile % columns, tile / columns) * (sheet.zw + float(spacing));
              return texelFetch(atlas, ivec2(corner + texel) >> halvings, 0);
            }

            void main() {
              if (smooths == 0) {
                result = fetch(place) * tint;
                return;
              }
              // Each of the four texels looks up its own cell, so that tiles blend into their neighbours on the map.
              vec2 at = place * sheet.zw - 0.5, low = (floor(at) + 0.5) / sheet.zw, high = low + 1.0 / sheet.zw, part = fract(at);
              result = tint * mix(mix(fetch(low), fetch(vec2(high.x, low.y)), part.x), mix(fetch(vec2(low.x, high.y)), fetch(high), part.x), part.y);
            }
            """;

    private static final double NUDGE_PIXELS = 0.01;

    /** In cells. A camera in perspective sees without end. */
    private static final int FARTHEST_COPY = 4096;

    private final Gl gl;
    private final ImageStore images;
    private final QuadIndices indices;
    private final Program program;
    private final Map<TileLayer, Cells> uploaded = new HashMap<>();

    /** A layer's ids on the GPU, and the revision of each chunk there. */
    private static final class Cells {
        final Texture texture;
        final int[] revisions;
        boolean used;

        Cells(Gl gl, TileLayer layer) {
            texture = new Texture(gl, Gl.R32I, layer.width, layer.height, 1);
            revisions = new int[layer.chunkRevisions.length];
            Arrays.fill(revisions, -1);
        }
    }

    TilePainter(Gl gl, ImageStore images, QuadIndices indices) {
        this.gl = gl;
        this.images = images;
        this.indices = indices;
        program = new Program(gl, VERTEX, FRAGMENT, "atlas", "ids");
    }

    void draw(TileLayer layer, View view, int targetHeight) {
        Cells cells = uploaded.computeIfAbsent(layer, key -> new Cells(gl, layer));
        cells.used = true;
        Atlas.Slot slot = images.inAtlas(layer.atlas).slot;
        double size = layer.cellSize;
        double down = view.yUp ? -size : size;
        double eyeColumn = (view.viewpoint.x() - layer.x) / size;
        double eyeRow = (view.viewpoint.y() - layer.y) / down;
        double reachAcross = view.viewpoint.isFlat() ? view.width / 2 / size + 1 : Double.POSITIVE_INFINITY;
        double reachDown = view.viewpoint.isFlat() ? view.height / 2 / size + 1 : Double.POSITIVE_INFINITY;
        LayerStyle style = layer.style;
        int left = cell(eyeColumn, -reachAcross, layer.width, style.repeatX());
        int right = cell(eyeColumn, reachAcross + 1, layer.width, style.repeatX());
        int top = cell(eyeRow, -reachDown, layer.height, style.repeatY());
        int bottom = cell(eyeRow, reachDown + 1, layer.height, style.repeatY());
        if (slot == null || left >= right || top >= bottom) {
            return;
        }
        for (int y = style.repeatY() ? 0 : top / TileLayer.CHUNK;
                y * TileLayer.CHUNK < (style.repeatY() ? layer.height : bottom);
                y++) {
            for (int x = style.repeatX() ? 0 : left / TileLayer.CHUNK;
                    x * TileLayer.CHUNK < (style.repeatX() ? layer.width : right);
                    x++) {
                refreshChunk(layer, cells, x, y);
            }
        }
        double nudge = NUDGE_PIXELS * view.height / targetHeight / size;
        program.use();
        program.setView(view);
        program.set("span", (left - eyeColumn) * size, (top - eyeRow) * down, layer.z - view.viewpoint.z(), down);
        program.set("extent", right - left, bottom - top, nudge, nudge);
        program.set("range", left, top, right - 1, bottom - 1);
        int tileWidth = layer.atlas.width() / layer.atlasColumns;
        int tileHeight = layer.atlas.height() / layer.atlasRows;
        TileLayer.Cut cut = layer.cut;
        if (cut == null) {
            program.set("sheet", slot.x(), slot.y(), tileWidth, tileHeight);
        } else {
            program.set("sheet", slot.x() + cut.x(), slot.y() + cut.y(), cut.side(), cut.side());
        }
        program.setInt("firstTile", cut == null ? 1 : cut.first());
        program.setInt("spacing", cut == null ? 0 : cut.spacing());
        double strength = layer.opacity / 255;
        program.set(
                "tint",
                (layer.tint >> 16) * strength,
                (layer.tint >> 8 & 255) * strength,
                (layer.tint & 255) * strength,
                style.adds() ? 0 : layer.opacity);
        program.set("grid", layer.width, layer.height, style.repeatX() ? 1 : 0, style.repeatY() ? 1 : 0);
        program.setInt("smooths", style.linear() ? 1 : 0);
        program.setInt("columns", layer.atlasColumns);
        program.setInt("halvings", slot.atlas().texture.halvings);
        slot.atlas().texture.bind(0);
        cells.texture.bind(1);
        indices.bindNumbered();
        if (style.multiplies()) gl.blendFunc(Gl.DST_COLOR, Gl.ONE_MINUS_SRC_ALPHA);
        indices.draw(1);
        if (style.multiplies()) gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
    }

    /** Frees the cells of layers that this frame did not hold. */
    void endFrame() {
        for (Iterator<Cells> all = uploaded.values().iterator(); all.hasNext(); ) {
            Cells cells = all.next();
            if (!cells.used) {
                cells.texture.delete();
                all.remove();
            }
            cells.used = false;
        }
    }

    void delete() {
        uploaded.values().forEach(cells -> cells.texture.delete());
        program.delete();
    }

    private static void refreshChunk(TileLayer layer, Cells cells, int chunkX, int chunkY) {
        int chunk = chunkY * layer.chunksAcross() + chunkX;
        if (cells.revisions[chunk] != layer.chunkRevisions[chunk]) {
            cells.revisions[chunk] = layer.chunkRevisions[chunk];
            int x = chunkX * TileLayer.CHUNK;
            int y = chunkY * TileLayer.CHUNK;
            int width = Math.min(TileLayer.CHUNK, layer.width - x);
            int height = Math.min(TileLayer.CHUNK, layer.height - y);
            cells.texture.write(
                    x,
                    y,
                    width,
                    height,
                    Gl.RED_INTEGER,
                    Gl.INT,
                    Staging.ints(layer.cells, y * layer.width + x, layer.width, width, height));
        }
    }

    /** The cell at that distance from the eye's, or the nearest that the layer has. */
    private static int cell(double eye, double away, int limit, boolean repeats) {
        if (repeats) return (int) Math.floor(eye + Math.max(-FARTHEST_COPY, Math.min(FARTHEST_COPY, away)));
        double cell = eye + away;
        return cell >= limit ? limit : cell > 0 ? (int) cell : 0;
    }
}
