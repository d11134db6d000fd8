package dev.moonbrew.webgl;

import dev.moonbrew.engine.draw.View;
import dev.moonbrew.engine.draw.Viewpoint;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLUniformLocation;

/** A linked pair of shaders, with its uniforms by name. */
final class Program {
    private static final String HEADER = """
            #version 300 es
            precision highp float;
            precision highp int;
            precision highp sampler2D;
            precision highp isampler2D;
            """;

    /** For vertex shaders: the camera, and the texel of an item in a {@link DataTexture} with that many texels each. */
    private static final String VERTEX_HEADER = """
            uniform mat4 camera;
            uniform vec3 eye;
            ivec2 texelOf(int item, int texels) { return ivec2((item & 1023) * texels, item >> 10); }
            vec3 unpackRgb(float rgb) { return vec3(ivec3(rgb) >> ivec3(16, 8, 0) & 255) / 255.0; }
            """;

    /** A uniform with its last value. Most stay the same, and calls into WebGL are much of a light frame. */
    private static final class Uniform {
        /** Null if the program does not use it. */
        final @Nullable WebGLUniformLocation location;

        private double x;
        private double y;
        private double z;
        private double w;

        Uniform(@Nullable WebGLUniformLocation location) {
            this.location = location;
        }

        /** Returns whether the value is new. A uniform starts as zeros. */
        boolean take(double newX, double newY, double newZ, double newW) {
            if (x == newX && y == newY && z == newZ && w == newW) return false;
            x = newX;
            y = newY;
            z = newZ;
            w = newW;
            return true;
        }
    }

    private final Gl gl;
    private final WebGLProgram program;
    private final String[] samplers;
    private final @Nullable WebGLShader fragment;
    private final Map<String, Uniform> uniforms = new HashMap<>();
    private boolean checked;

    /** The samplers are given texture units 0, 1, and so on. */
    Program(Gl gl, String vertexSource, String fragmentSource, String... samplers) {
        this.gl = gl;
        this.samplers = samplers;
        program = gl.createProgram();
        attach(Gl.VERTEX_SHADER, HEADER + VERTEX_HEADER + vertexSource);
        fragment = attach(Gl.FRAGMENT_SHADER, HEADER + "out vec4 result;\n" + fragmentSource);
        gl.linkProgram(program);
    }

    void use() {
        gl.useProgram(program);
        if (!checked) {
            check();
        }
    }

    /** The compiler's complaint, or null if it has linked. It waits for the GPU process. */
    @Nullable
    String fault() {
        if (gl.getProgramParameterb(program, Gl.LINK_STATUS) || gl.isContextLost()) return null;
        String log = fragment == null ? "" : gl.getShaderInfoLog(fragment);
        return log.isEmpty() ? gl.getProgramInfoLog(program) : log;
    }

    /** Sets a uniform of any type from plain numbers. Returns how many an element takes; 0 if the program does not use it. */
    int setAny(String name, float[] values) {
        return Browser.setUniform(gl, program, name, Staging.floats(values, 0, values.length));
    }

    /** Asking how the link went waits for it. Until the first use, the GPU process can compile while we work. */
    private void check() {
        if (!gl.getProgramParameterb(program, Gl.LINK_STATUS) && !gl.isContextLost()) {
            throw new IllegalStateException("a shader does not compile here: " + gl.getProgramInfoLog(program));
        }
        checked = true;
        for (int unit = 0; unit < samplers.length; unit++) {
            setInt(samplers[unit], unit);
        }
    }

    void setView(View view) {
        Viewpoint viewpoint = view.viewpoint;
        gl.uniformMatrix4fv(uniform("camera").location, false, view.matrix());
        set("eye", viewpoint.x(), viewpoint.y(), viewpoint.z());
    }

    void setInt(String name, int value) {
        Uniform uniform = uniform(name);
        if (uniform.take(value, 0, 0, 0)) gl.uniform1i(uniform.location, value);
    }

    void set(String name, double x, double y, double z) {
        Uniform uniform = uniform(name);
        if (uniform.take(x, y, z, 0)) gl.uniform3f(uniform.location, (float) x, (float) y, (float) z);
    }

    void set(String name, double x, double y, double z, double w) {
        Uniform uniform = uniform(name);
        if (uniform.take(x, y, z, w)) gl.uniform4f(uniform.location, (float) x, (float) y, (float) z, (float) w);
    }

    /** Sets a vec4 from 0xRRGGBBAA. */
    void setColor(String name, int color) {
        set(
                name,
                (color >>> 24) / 255.0,
                (color >> 16 & 0xFF) / 255.0,
                (color >> 8 & 0xFF) / 255.0,
                (color & 0xFF) / 255.0);
    }

    void delete() {
        gl.deleteProgram(program);
    }

    private Uniform uniform(String name) {
        Uniform known = uniforms.get(name);
        if (known == null) {
            known = new Uniform(gl.getUniformLocation(program, name));
            uniforms.put(name, known);
        }
        return known;
    }

    private @Nullable WebGLShader attach(int type, String source) {
        WebGLShader shader = gl.createShader(type);
        if (shader != null) {
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
            gl.deleteShader(shader);
        }
        return shader;
    }
}
