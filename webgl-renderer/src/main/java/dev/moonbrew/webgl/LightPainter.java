package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Lighting;
import dev.moonbrew.engine.math.Elementary;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the lights in a picture of their own, and multiplies the world by it. A light's shadows are first drawn into
 * the depth buffer at a depth that is its alone, and the light then leaves those pixels out.
 */
final class LightPainter {
    private static final String VERTEX = """
            layout(location = 0) in float number;
            uniform sampler2D edges;
            uniform vec4 lamp; // x and y from the eye, radius, and depth
            uniform int first; // -1 for the light itself
            out vec2 offset;
            void main() {
                int vertex = int(number);
                vec2 corner = vec2(vertex & 1, vertex >> 1 & 1);
                offset = 2.0 * corner - 1.0;
                vec4 place = vec4(lamp.xy + offset * lamp.z, -eye.z, 1.0);
                if (first >= 0) {
                    vec4 edge = texelFetch(edges, texelOf(first + (vertex >> 2), 1), 0);
                    vec2 end = corner.x == 0.0 ? edge.xy : edge.zw;
                    // The far corners lie nearly at infinity, so that an edge close to the light still shades all behind it.
                    place = corner.y == 0.0 ? vec4(end, -eye.z, 1.0) : vec4(end - lamp.xy, 0.0, 0.0) + 1e-3 * vec4(lamp.xy, -eye.z, 1.0);
                }
                gl_Position = camera * place;
                gl_Position.z = lamp.w * gl_Position.w;
            }
            """;

    private static final String FRAGMENT = """
            uniform vec4 color, cone; // the cone's direction, and the cosines between which it fades in
            in vec2 offset;
            void main() {
                float away = length(offset), near = max(1.0 - away * away, 0.0);
                result = color * near * near * smoothstep(cone.z, cone.w, dot(offset, cone.xy) / max(away, 1e-6));
            }
            """;

    private static final String MULTIPLY = """
            uniform sampler2D light;
            in vec2 place_;
            void main() { result = vec4(textureLod(light, vec2(place_.x, 1.0 - place_.y), 0.0).rgb, 1.0); }
            """;

    private static final double CONE_EDGE_DEGREES = 6;

    private final Gl gl;
    private final QuadIndices indices;
    private final Program lamps;
    private final Program multiply;
    private final DataTexture edges;
    private float[] padded = {};
    private @Nullable Offscreen picture;

    LightPainter(Gl gl, QuadIndices indices) {
        this.gl = gl;
        this.indices = indices;
        lamps = new Program(gl, VERTEX, FRAGMENT, "edges");
        multiply = new Program(gl, EffectPainter.VERTEX, MULTIPLY, "light");
        edges = DataTexture.ofFloats(gl, Lighting.EDGE);
    }

    /** Leaves the target bound. */
    void draw(Frame frame, Target target) {
        Lighting lighting = frame.lighting;
        Offscreen light = Offscreen.bound(gl, picture, target.width, target.height);
        picture = light;
        int ambient = lighting.ambient;
        gl.clearColor((ambient >>> 24) / 255f, (ambient >> 16 & 0xFF) / 255f, (ambient >> 8 & 0xFF) / 255f, 1);
        gl.depthMask(true);
        gl.clear(Gl.COLOR_BUFFER_BIT | Gl.DEPTH_BUFFER_BIT);
        upload(lighting);
        lamps.use();
        lamps.setView(frame.view);
        edges.bind(0);
        indices.bindNumbered();
        gl.enable(Gl.DEPTH_TEST);
        gl.blendFunc(Gl.ONE, Gl.ONE);
        double step = 1.8 / (lighting.lamps.size() + 1);
        for (int i = 0; i < lighting.lamps.size(); i++) draw(lighting.lamps.get(i), 0.9 - i * step, step);
        gl.disable(Gl.DEPTH_TEST);
        target.bind(gl);
        multiply.use();
        light.color.bind(0);
        gl.blendFunc(Gl.DST_COLOR, Gl.ZERO);
        indices.draw(1);
        gl.blendFunc(Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
    }

    void delete() {
        lamps.delete();
        multiply.delete();
        edges.delete();
        if (picture != null) picture.delete();
    }

    private void upload(Lighting lighting) {
        int rows = DataTexture.rowsFor(Math.max(1, lighting.edgeCount));
        int floats = rows * DataTexture.ITEMS_PER_ROW * Lighting.EDGE;
        if (padded.length < floats) padded = new float[floats];
        System.arraycopy(lighting.edges, 0, padded, 0, lighting.edgeCount * Lighting.EDGE);
        edges.reserve(Math.max(1, lighting.edgeCount));
        edges.writeRows(padded, 0, rows);
    }

    /** Each light lies nearer than all before it, and its shadows nearer still. */
    private void draw(Lighting.Lamp lamp, double depth, double step) {
        if (lamp.edgeCount() > 0) {
            gl.colorMask(false, false, false, false);
            gl.depthMask(true);
            lamps.set("lamp", lamp.x(), lamp.y(), lamp.radius(), depth - step / 2);
            for (int done = 0; done < lamp.edgeCount(); done += QuadIndices.MAX_QUADS) {
                lamps.setInt("first", lamp.firstEdge() + done);
                indices.draw(Math.min(QuadIndices.MAX_QUADS, lamp.edgeCount() - done));
            }
            gl.colorMask(true, true, true, true);
        }
        gl.depthMask(false);
        double strength = lamp.intensity() / 255;
        int color = lamp.color();
        double half = lamp.cone() / 2;
        boolean round = half >= 180;
        lamps.set(
                "color", (color >>> 24) * strength, (color >> 16 & 0xFF) * strength, (color >> 8 & 0xFF) * strength, 0);
        lamps.set(
                "cone",
                cos(lamp.degrees()),
                cos(lamp.degrees() - 90),
                round ? -3 : cos(half),
                round ? -2 : cos(Math.max(0, half - CONE_EDGE_DEGREES)) + 1e-6);
        lamps.set("lamp", lamp.x(), lamp.y(), lamp.radius(), depth);
        lamps.setInt("first", -1);
        indices.draw(1);
    }

    private static double cos(double degrees) {
        return Elementary.cos(Math.toRadians(degrees));
    }
}
