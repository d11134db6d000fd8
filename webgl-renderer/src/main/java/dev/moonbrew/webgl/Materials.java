package dev.moonbrew.webgl;

import dev.moonbrew.engine.asset.Region;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.QuadStyle;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The programs for quads that are not drawn plainly. Each is compiled when a frame first needs it. */
final class Materials {
    private static final String[] SAMPLERS = {"atlas_", "poses", "looks", "order", "regions", "before_"};

    private static final String QUAD = QuadPainter.QUAD + """
            uniform vec4 target, style; // as for plain quads; then parallax, how far x and y repeat, and a pixel in units
            out vec2 place_;
            flat out vec4 box_, tint_;
            flat out vec2 effects_;
            vec4 pose, shape, paint;
            vec2 corner;
            mat2 turn;
            void read() {
                int vertex = int(number), quad = quadOf(vertex);
                pose = poseOf(quad);
                shape = texelFetch(looks, texelOf(quad, 2), 0);
                paint = texelFetch(looks, texelOf(quad, 2) + ivec2(1, 0), 0);
                corner = vec2(vertex & 1, vertex >> 1 & 1);
                float angle = radians(pose.w - 360.0 * round(pose.w / 360.0));
                turn = angle == 0.0 ? mat2(1.0) : mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
                int bits = int(paint.y);
                tint_ = vec4(unpackRgb(paint.x), float(bits & 255) / 255.0);
                effects_ = vec2(float(bits >> 8 & 255) / 255.0, 1 - (bits >> 16 & 1));
            }
            """;

    private static final String VARYINGS = """
            in vec2 place_;
            flat in vec4 box_, tint_;
            flat in vec2 effects_;
            """;

    private static final String IMAGE_VERTEX = QUAD + """
            void main() {
                read();
                box_ = texelFetch(regions, texelOf(int(paint.z), 1), 0);
                bool swapped = paint.y >= 131072.0;
                vec2 size = (swapped ? box_.wz : box_.zw) * abs(shape.xy) * vec2(abs(target.w), target.w);
                pose.xy += eye.xy * (1.0 - style.x);
                // What repeats spans the view, wherever its own copy is.
                vec2 around = shape.zw + (-pose.xy * turn) / size + (2.0 * corner - 1.0) * style.yz / abs(size);
                vec2 within = mix(corner, around, greaterThan(style.yz, vec2(0.0)));
                gl_Position = camera * vec4(pose.xyz + vec3(turn * ((within - shape.zw) * size), 0.0), 1.0);
                if (pose.w == 0.0 && target.z == 1.0 && style.yz == vec2(0.0)) {
                    vec2 scale = target.xy * vec2(0.5, -0.5);
                    gl_Position.xy = (floor(gl_Position.xy * scale + abs(scale) + 0.51) - abs(scale)) / scale;
                }
                within = mix(within, 1.0 - within, lessThan(shape.xy, vec2(0.0)));
                place_ = swapped ? within.yx : within;
            }
            """;

    /** Smoothing is done by hand, so that no neighbour in the atlas bleeds in. Makers see straight alpha. */
    private static final String IMAGE_FRAGMENT = VARYINGS + """
            uniform sampler2D atlas_;
            uniform vec4 sampling_; // halvings, whether to smooth, and whether x and y wrap
            vec4 fetch_(vec2 at) {
                at = mix(clamp(at, vec2(0.0), box_.zw - 1.0), mod(at + 0.5, box_.zw), sampling_.zw);
                return texelFetch(atlas_, ivec2(box_.xy + at) >> int(sampling_.x), 0);
            }
            vec4 texel(vec2 uv) {
                vec2 at = uv * box_.zw - 0.5 * sampling_.y, low = floor(at), part = at - low;
                vec4 sum = fetch_(low);
                if (sampling_.y == 1.0) sum = mix(mix(sum, fetch_(low + vec2(1.0, 0.0)), part.x), mix(fetch_(low + vec2(0.0, 1.0)), fetch_(low + 1.0), part.x), part.y);
                return vec4(sum.rgb / max(sum.a, 1e-4), sum.a);
            }
            vec4 effect(vec4 color, vec2 uv);
            void main() {
                vec2 uv = mix(place_, fract(place_), sampling_.zw);
                vec4 color = texel(uv) * tint_;
                color = clamp(effect(vec4(mix(color.rgb, vec3(1.0), effects_.x), color.a), uv), 0.0, 1.0);
                result = vec4(color.rgb, effects_.y) * color.a;
            }
            """;

    private static final String SHAPE_VERTEX = QUAD + """
            uniform int triangles;
            void main() {
                read();
                box_ = vec4(shape.xyz, paint.w);
                effects_.x = float(triangles);
                if (triangles == 1) place_ = corner == vec2(1.0) ? vec2(0.0, 1.0) : corner;
                else place_ = (2.0 * corner - 1.0) * (shape.xy + style.w);
                vec2 offset = triangles == 1 ? place_.x * shape.xy + place_.y * shape.zw : turn * place_;
                gl_Position = camera * vec4(pose.xyz + vec3(offset, 0.0), 1.0);
            }
            """;

    private static final String SHAPE_FRAGMENT = VARYINGS + """
            void main() {
                vec3 weights = vec3(1.0 - place_.x - place_.y, place_), rates = max(fwidth(weights), 1e-9);
                float pixel = length(vec2(dFdx(place_.x), dFdy(place_.x))), cover;
                if (effects_.x == 1.0) {
                    vec3 edges = mix(vec3(1.0), min(weights / rates + 0.5, 1.0), vec3(ivec3(box_.w) >> ivec3(0, 1, 2) & 1));
                    cover = min(edges.x, min(edges.y, edges.z));
                } else {
                    vec2 past = abs(place_) - box_.xy + box_.z;
                    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - box_.z;
                    cover = clamp(0.5 - outside / pixel, 0.0, 1.0);
                    if (box_.w > 0.0) cover -= clamp(0.5 - (outside + box_.w) / pixel, 0.0, 1.0);
                }
                result = vec4(tint_.rgb, 1.0) * tint_.a * cover;
            }
            """;

    private final Gl gl;
    private final Map<String, CustomProgram> custom = new HashMap<>();
    private @Nullable Program images;
    private @Nullable Program shapes;

    Materials(Gl gl) {
        this.gl = gl;
    }

    /** Puts the material's program in use with all its own uniforms, for quads from that texture seen through that view. */
    Program use(QuadStyle material, Frame frame, View view, int targetHeight, Texture texture, Region first) {
        Program program =
                material.form() == QuadStyle.Form.IMAGE ? useForImages(material, frame, first) : useForShapes(material);
        double reach = (view.width + view.height) * (view.viewpoint.isFlat() ? 0.5 : 8);
        program.set(
                "style",
                material.parallax(),
                material.repeatX() ? reach : 0,
                material.repeatY() ? reach : 0,
                view.height / targetHeight);
        program.set(
                "sampling_",
                texture.halvings,
                material.linear() ? 1 : 0,
                material.repeatX() ? 1 : 0,
                material.repeatY() ? 1 : 0);
        return program;
    }

    void delete() {
        custom.values().forEach(CustomProgram::delete);
        if (images != null) images.delete();
        if (shapes != null) shapes.delete();
    }

    private Program useForShapes(QuadStyle material) {
        if (shapes == null) shapes = new Program(gl, SHAPE_VERTEX, SHAPE_FRAGMENT, SAMPLERS);
        shapes.use();
        shapes.setInt("triangles", material.form() == QuadStyle.Form.TRIANGLE ? 1 : 0);
        return shapes;
    }

    private Program useForImages(QuadStyle material, Frame frame, Region first) {
        Shaders.Source source = material.shader().isEmpty() ? null : frame.shaders.find(material.shader());
        CustomProgram own = source == null
                ? null
                : CustomProgram.cached(
                        custom,
                        source,
                        () -> new CustomProgram(gl, frame.shaders, source, IMAGE_VERTEX, IMAGE_FRAGMENT, SAMPLERS));
        if (own != null && own.program != null) {
            own.program.use();
            own.setUniforms(
                    own.program,
                    material.uniforms() == null
                            ? Json.object()
                            : material.uniforms().get(),
                    frame.seconds,
                    first.width(),
                    first.height());
            return own.program;
        }
        if (images == null)
            images = new Program(
                    gl, IMAGE_VERTEX, IMAGE_FRAGMENT + "vec4 effect(vec4 color, vec2 uv) { return color; }", SAMPLERS);
        images.use();
        return images;
    }
}
