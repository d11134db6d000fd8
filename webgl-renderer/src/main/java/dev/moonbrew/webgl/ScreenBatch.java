package dev.moonbrew.webgl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** Quads of the screen from one texture, on the GPU. */
final class ScreenBatch {
    static final int VERTEX_FLOATS = 6;
    private final Gl gl;
    private final QuadIndices indices;
    private final WebGLBuffer buffer;
    private final WebGLVertexArrayObject array;
    private @Nullable Texture texture;
    private int quads;

    ScreenBatch(Gl gl, QuadIndices indices) {
        this.gl = gl;
        this.indices = indices;
        buffer = gl.createBuffer();
        array = indices.newVertexArray();
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        gl.enableVertexAttribArray(0);
        gl.vertexAttribPointer(0, 4, Gl.FLOAT, false, VERTEX_FLOATS * 4, 0);
        gl.enableVertexAttribArray(1);
        gl.vertexAttribPointer(1, 2, Gl.FLOAT, false, VERTEX_FLOATS * 4, 16);
    }

    void fill(Texture source, float[] vertices, int count) {
        texture = source;
        quads = count;
        gl.bindBuffer(Gl.ARRAY_BUFFER, buffer);
        gl.bufferData(Gl.ARRAY_BUFFER, Staging.floats(vertices, 0, count * 4 * VERTEX_FLOATS), Gl.STREAM_DRAW);
    }

    void draw() {
        if (texture != null) texture.bind(0);
        gl.bindVertexArray(array);
        indices.draw(quads);
    }

    void delete() {
        gl.deleteBuffer(buffer);
        gl.deleteVertexArray(array);
    }
}
