package dev.moonbrew.webgl;

import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint16Array;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/**
 * The two triangles of each of many quads, whose vertices are numbered top left, top right, bottom left, bottom right.
 * Attribute 0 is that number: {@code gl_VertexID} would do, but draws without attributes are slow on some drivers.
 */
final class QuadIndices {
    /** Quads in one draw call; their vertex numbers stay below 65535, which WebGL2 reserves. */
    static final int MAX_QUADS = 16000;

    /** Writing all the numbers takes several milliseconds, which a small game's first frame need not wait for. */
    private static final int FIRST_QUADS = 250;

    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    private final Gl gl;
    private final WebGLBuffer indices;
    private final WebGLBuffer numbers;
    private final WebGLVertexArrayObject numbered;
    private int filled;

    QuadIndices(Gl gl) {
        this.gl = gl;
        indices = gl.createBuffer();
        numbers = gl.createBuffer();
        numbered = newVertexArray();
        fill(FIRST_QUADS);
        gl.enableVertexAttribArray(0);
        gl.vertexAttribPointer(0, 1, Gl.FLOAT, false, 0, 0);
    }

    /** A bound vertex array with these indices and no attributes yet. */
    WebGLVertexArrayObject newVertexArray() {
        WebGLVertexArrayObject array = gl.createVertexArray();
        gl.bindVertexArray(array);
        gl.bindBuffer(Gl.ELEMENT_ARRAY_BUFFER, indices);
        return array;
    }

    void bindNumbered() {
        gl.bindVertexArray(numbered);
    }

    void draw(int quads) {
        if (quads > filled) fill(MAX_QUADS);
        gl.drawElements(Gl.TRIANGLES, quads * 6, Gl.UNSIGNED_SHORT, 0);
    }

    void delete() {
        gl.deleteVertexArray(numbered);
        gl.deleteBuffer(indices);
        gl.deleteBuffer(numbers);
    }

    /** One of our vertex arrays must be bound. */
    private void fill(int quads) {
        filled = quads;
        Uint16Array corners = new Uint16Array(quads * 6);
        for (int i = 0; i < quads * 6; i++) {
            corners.set(i, i / 6 * 4 + CORNERS[i % 6]);
        }
        Float32Array counting = new Float32Array(quads * 4);
        for (int i = 0; i < quads * 4; i++) {
            counting.set(i, i);
        }
        gl.bufferData(Gl.ELEMENT_ARRAY_BUFFER, corners, Gl.STATIC_DRAW);
        gl.bindBuffer(Gl.ARRAY_BUFFER, numbers);
        gl.bufferData(Gl.ARRAY_BUFFER, counting, Gl.STATIC_DRAW);
    }
}
