package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.PoseHistory;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Quads;
import dev.moonbrew.engine.draw.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws sprites, script draws and particles. The vertex shader builds each corner from the quad's pose and look. */
final class QuadPainter {
    /** How a vertex shader finds its quad, and that quad's pose as seen from the eye, blended by the rules of {@code Blend}. */
    static final String QUAD = """
            layout(location = 0) in float number;
            uniform sampler2D poses, before_, looks, regions;
            uniform isampler2D order;
            uniform int first, sorted;
            uniform vec4 blend_; // the view's width and height, how far back the frame is, and how many quads have a history
            int quadOf(int vertex) {
              int quad = first + (vertex >> 2);
              return sorted == 1 ? texelFetch(order, texelOf(quad, 1), 0).r : quad;
            }
            vec4 poseOf(int quad) {
              vec4 pose = texelFetch(poses, texelOf(quad, 1), 0), move = vec4(0.0);
              if (quad < int(blend_.w)) move = pose - texelFetch(before_, texelOf(quad, 1), 0);
              move.w -= 360.0 * floor(move.w / 360.0 + 0.5);
              if (abs(move.w) > 90.0) move.w = 0.0;
              pose.xyz -= eye;
              return any(greaterThan(abs(move.xy), blend_.xy)) ? pose : pose - move * blend_.z;
            }
            """;

    private static final String VERTEX = QUAD + """
            uniform vec4 target; // width and height in pixels, whether to snap to them, and a texel down in the world's y
            out vec2 texel;
            flat out vec4 bounds, tint;
            flat out vec2 effects;
            void main() {
              int vertex = int(number), quad = quadOf(vertex);
              vec4 pose = poseOf(quad);
              vec4 shape = texelFetch(looks, texelOf(quad, 2), 0);
              vec4 paint = texelFetch(looks, texelOf(quad, 2) + ivec2(1, 0), 0);
              vec4 region = texelFetch(regions, texelOf(int(paint.z), 1), 0);
              vec2 corner = vec2(vertex & 1, vertex >> 1 & 1);
              bool swapped = paint.y >= 131072.0;
              vec2 offset = (corner - shape.zw) * (swapped ? region.wz : region.zw) * abs(shape.xy) * vec2(abs(target.w), target.w);
              float angle = radians(pose.w - 360.0 * round(pose.w / 360.0)), c = cos(angle), s = sin(angle);
              if (angle != 0.0) offset = mat2(c, s, -s, c) * offset;
              gl_Position = camera * vec4(pose.xyz + vec3(offset, 0.0), 1.0);
              if (angle == 0.0 && target.z == 1.0) {
                // The extra hundredth keeps edges that lie halfway from rounding both ways.
                vec2 scale = target.xy * vec2(0.5, -0.5);
                gl_Position.xy = (floor(gl_Position.xy * scale + abs(scale) + 0.51) - abs(scale)) / scale;
              }
              vec2 within = mix(corner, 1.0 - corner, lessThan(shape.xy, vec2(0.0)));
              texel = region.xy + region.zw * (swapped ? within.yx : within);
              bounds = vec4(region.xy, region.xy + region.zw - 1.0);
              int bits = int(paint.y);
              float alpha = float(bits & 255) / 255.0, flash = float(bits >> 8 & 255) / 255.0;
              tint = vec4(unpackRgb(paint.x) * (1.0 - flash), 1.0) * alpha;
              effects = vec2(flash * alpha, 1 - (bits >> 16 & 1));
            }
            """;

    /** With premultiplied colour, a fragment that claims no alpha is added: additive quads need no batch of their own. */
    private static final String FRAGMENT = """
            uniform sampler2D atlas;
            uniform int halvings;
            in vec2 texel;
            flat in vec4 bounds, tint;
            flat in vec2 effects;
            void main() {
              vec4 color = texelFetch(atlas, ivec2(clamp(texel, bounds.xy, bounds.zw)) >> halvings, 0);
              result = vec4(color.rgb * tint.rgb + color.a * effects.x, color.a * tint.a * effects.y);
            }
            """;

    private static final int UNKNOWN = 0;
    private static final int NOT_DECODED = 1;
    private static final int FIRST_TEXTURE = 2;

    private final Gl gl;
    private final Materials materials;
    private final Assets assets;
    private final ImageStore images;
    private final QuadIndices indices;
    private final Program program;
    private final PoseTextures poses;
    private final DataTexture looks;
    private final DataTexture order;
    private final DataTexture regions;

    /** The textures that this frame has met, and for each region id a constant above or the place of its texture. */
    private final List<Texture> textures = new ArrayList<>();

    private int[] textureOfRegion = {};
    private float[] regionRectangles = {};
    private @Nullable Upload upload;
    private boolean regionsChanged;
    private boolean everUploaded;
    private int sortedRevision;

    /** What is being drawn, and onto what. {@code texelDown} is a pixel of an image, down the screen, in the view's y. */
    private record Upload(Frame frame, Quads quads, View view, int width, int height, double texelDown) {
        void aim(Program program) {
            program.setView(view);
            program.set("target", width, height, view.viewpoint.isFlat() ? 1 : 0, texelDown);
            PoseHistory before = quads.before;
            program.set("blend_", view.width, view.height, before.back, before.back > 0 ? before.count : 0);
        }
    }

    QuadPainter(Gl gl, Assets assets, ImageStore images, Materials materials, Basics basics) {
        this.gl = gl;
        this.materials = materials;
        this.assets = assets;
        this.images = images;
        indices = basics.indices;
        program = basics.quads;
        poses = new PoseTextures(gl);
        looks = DataTexture.ofFloats(gl, Quads.LOOK);
        order = DataTexture.ofInts(gl);
        regions = DataTexture.ofFloats(gl, 4);
    }

    static Program program(Gl gl) {
        return new Program(gl, VERTEX, FRAGMENT, "atlas", "poses", "looks", "order", "regions", "before_");
    }

    /** Sends the world's or the canvas's quads to the GPU: every pose, and only the looks and the order that changed. */
    void upload(Frame frame, boolean ofCanvas, int targetWidth, int targetHeight) {
        Quads quads = ofCanvas ? frame.screen.quads() : frame.quads;
        View view = ofCanvas ? frame.screenView() : frame.view;
        Upload made = new Upload(
                frame,
                quads,
                view,
                targetWidth,
                targetHeight,
                (view.yUp ? -1 : 1) / (ofCanvas ? 1 : frame.pixelsPerUnit));
        upload = made;
        int rows = DataTexture.rowsFor(quads.count);
        poses.upload(quads);
        if (looks.reserve(quads.count) || !everUploaded) {
            Arrays.fill(quads.changedBlocks, true);
        }
        for (int row = 0, end; row < rows; row = end + 1) {
            for (end = row; end < rows && quads.changedBlocks[end]; end++) {
                quads.changedBlocks[end] = false;
            }
            looks.writeRows(quads.looks, row, end);
        }
        if ((!ofCanvas && sortedRevision != frame.sortedRevision) || !everUploaded) {
            sortedRevision = frame.sortedRevision;
            order.write(frame.sorted, ofCanvas ? 0 : frame.sortedCount);
        }
        everUploaded = true;
        forgetRegions();
        program.use();
        made.aim(program);
    }

    /** Draws a pass in as few batches as its textures allow. */
    void draw(Frame.Pass pass) {
        Upload now = Objects.requireNonNull(upload);
        @Nullable QuadStyle[] ofQuad = now.quads.materials;
        int[] sorted = pass.sorted() ? now.frame.sorted : null;
        int end = pass.first() + pass.count();
        int start = pass.first();
        QuadStyle current = null;
        for (int i = start; ofQuad != null && i < end; i++) {
            QuadStyle material = ofQuad[sorted == null ? i : sorted[i]];
            if (!Objects.equals(material, current)) {
                drawAlike(now, current, sorted, start, i);
                current = material;
                start = i;
            }
        }
        drawAlike(now, current, sorted, start, end);
    }

    private void drawAlike(Upload now, @Nullable QuadStyle own, int @Nullable [] sorted, int from, int end) {
        QuadStyle material = own == null && now.frame.linear ? QuadStyle.LINEAR : own;
        int[] regionOfQuad = now.quads.regions;
        int[] known = textureOfRegion;
        int start = from;
        int current = NOT_DECODED;
        for (int i = start; i < end; i = nextOutside(current, regionOfQuad, sorted, i + 1, end)) {
            int region = regionOfQuad[sorted == null ? i : sorted[i]];
            if (known[region] != current) {
                int texture = known[region] == UNKNOWN ? resolve(region) : known[region];
                if (texture != current) {
                    drawBatch(now, material, current, sorted, start, i);
                    current = texture;
                    start = i;
                }
            }
        }
        drawBatch(now, material, current, sorted, start, end);
    }

    /** The first quad from there on that is not known to lie in a texture. The browser optimises so small a loop far better alone. */
    private int nextOutside(int texture, int[] regionOfQuad, int @Nullable [] sorted, int from, int end) {
        int[] known = textureOfRegion;
        int i = from;
        if (sorted == null) {
            while (i < end && known[regionOfQuad[i]] == texture) i++;
        } else {
            while (i < end && known[regionOfQuad[sorted[i]]] == texture) i++;
        }
        return i;
    }

    void delete() {
        poses.delete();
        looks.delete();
        order.delete();
        regions.delete();
    }

    /** Regions are resolved anew in each frame, which also tells the image store what is still on screen. */
    private void forgetRegions() {
        int capacity = DataTexture.rowsFor(assets.regionCount()) * DataTexture.ITEMS_PER_ROW;
        if (textureOfRegion.length < capacity) {
            textureOfRegion = new int[capacity];
            regionRectangles = new float[capacity * 4];
            regions.reserve(capacity);
        }
        Arrays.fill(textureOfRegion, 0, assets.regionCount(), UNKNOWN);
        textures.clear();
    }

    private int resolve(int id) {
        Region region = assets.region(id);
        Atlas.@Nullable Slot slot = images.inAtlas(region.image).slot;
        if (slot == null) {
            textureOfRegion[id] = NOT_DECODED;
            return NOT_DECODED;
        }
        if (!textures.contains(slot.atlas().texture)) {
            textures.add(slot.atlas().texture);
        }
        textureOfRegion[id] = FIRST_TEXTURE + textures.indexOf(slot.atlas().texture);
        setRectangle(id * 4, slot.x() + region.x());
        setRectangle(id * 4 + 1, slot.y() + region.y());
        setRectangle(id * 4 + 2, region.width());
        setRectangle(id * 4 + 3, region.height());
        return textureOfRegion[id];
    }

    private void setRectangle(int at, int value) {
        regionsChanged |= regionRectangles[at] != value;
        regionRectangles[at] = value;
    }

    private void drawBatch(
            Upload now, @Nullable QuadStyle material, int texture, int @Nullable [] sorted, int start, int end) {
        if (texture == NOT_DECODED || start == end) {
            return;
        }
        if (regionsChanged) {
            regionsChanged = false;
            regions.writeRows(regionRectangles, 0, DataTexture.rowsFor(textureOfRegion.length));
        }
        Texture atlas = textures.get(texture - FIRST_TEXTURE);
        Program used = program;
        if (material == null) {
            program.use();
            program.setInt("halvings", atlas.halvings);
        } else {
            used = materials.use(
                    material,
                    now.frame,
                    now.view,
                    now.height,
                    atlas,
                    assets.region(now.quads.regions[sorted == null ? start : sorted[start]]));
            now.aim(used);
        }
        boolean multiplies = material != null && material.multiplies();
        if (multiplies) gl.blendFunc(Gl.DST_COLOR, Gl.ONE_MINUS_SRC_ALPHA);
        indices.bindNumbered();
        atlas.bind(0);
        poses.bind(1, 5);
        looks.bind(2);
        order.bind(3);
        regions.bind(4);
        used.setInt("sorted", sorted != null ? 1 : 0);
        for (int first = start; first < end; first += QuadIndices.MAX_QUADS) {
            used.setInt("first", first);
            indices.draw(Math.min(QuadIndices.MAX_QUADS, end - first));
        }
        if (multiplies) gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
    }
}
