package dev.moonbrew.engine.draw;

/** Triangles that never change, counter-clockwise seen from the front. The renderer keeps a copy while it is in use. */
public final class Mesh {
    /** Floats a vertex: position xyz, normal xyz, and texture uv with v downwards. */
    public static final int STRIDE = 8;

    public final float[] vertices;
    public final int[] indices;

    public Mesh(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
    }

    public int vertexCount() {
        return vertices.length / STRIDE;
    }
}
