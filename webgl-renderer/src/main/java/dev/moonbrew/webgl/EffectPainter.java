package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Shaders;
import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes the finished picture through the frame's effects, from one texture to the other and at last to the target. */
final class EffectPainter {
    /** Covers the target with one quad. */
    static final String VERTEX = """
            layout(location = 0) in float number;
            out vec2 place_;
            void main() {
                place_ = vec2(int(number) & 1, int(number) >> 1);
                gl_Position = vec4(place_ * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            uniform sampler2D picture_;
            in vec2 place_;
            vec4 texel(vec2 uv) { return vec4(textureLod(picture_, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0); }
            vec4 effect(vec4 color, vec2 uv);
            void main() {
                vec4 color = clamp(effect(texel(place_), place_), 0.0, 1.0);
                result = vec4(color.rgb * color.a, 1.0);
            }
            """;

    private final Gl gl;
    private final QuadIndices indices;
    private final Map<String, CustomProgram> programs = new HashMap<>();
    private final @Nullable Offscreen[] pictures = new Offscreen[2];
    private final List<Step> steps = new ArrayList<>();

    private record Step(CustomProgram custom, Program program, Json uniforms) {}

    EffectPainter(Gl gl, QuadIndices indices) {
        this.gl = gl;
        this.indices = indices;
    }

    /** Returns where the picture is to be drawn first: the target itself if no effect can be used. */
    Target begin(Frame frame, Target target) {
        steps.clear();
        for (Frame.Effect effect : frame.effects) {
            Shaders.Source own = frame.shaders.find(effect.shader());
            Shaders.Source source = own != null ? own : BuiltInEffects.source(effect.shader());
            if (source == null) continue;
            CustomProgram custom = CustomProgram.cached(
                    programs, source, () -> new CustomProgram(gl, frame.shaders, source, VERTEX, FRAGMENT, "picture_"));
            Json uniforms = effect.uniforms().get();
            if (custom.program != null)
                steps.add(new Step(
                        custom,
                        custom.program,
                        own != null ? uniforms : BuiltInEffects.withDefaults(effect.shader(), uniforms)));
        }
        return steps.isEmpty() ? target : new Target(picture(0, target).framebuffer, 0, 0, target.width, target.height);
    }

    void finish(Frame frame, Target target) {
        for (int i = 0; i < steps.size(); i++) {
            Texture from = picture(i % 2, target).color;
            if (i == steps.size() - 1) target.bind(gl);
            else picture(1 - i % 2, target);
            Step step = steps.get(i);
            step.program.use();
            step.custom.setUniforms(step.program, step.uniforms, frame.seconds, frame.width, frame.height);
            from.bind(0);
            indices.bindNumbered();
            indices.draw(1);
        }
    }

    void delete() {
        programs.values().forEach(CustomProgram::delete);
        for (Offscreen picture : pictures) {
            if (picture != null) picture.delete();
        }
    }

    private Offscreen picture(int index, Target like) {
        Offscreen picture = Offscreen.bound(gl, pictures[index], like.width, like.height);
        pictures[index] = picture;
        return picture;
    }
}
