package dev.moonbrew.engine.draw;

/** Triangles that never change, counter-clockwise seen from the front. The renderer keeps a copy while it is in use. */
public final class Mesh {
    /** Floats a vertex: position xyz, normal xyz, and texture uv with v downwards. */
    public static final int STRIDE = 8;

    public final float[] vertices;
    public final int[] indices;

    /** Empty, or r, g, b and a for each vertex. */
    public final float[] colors;
    /** Empty, or four bones and then their weights for each vertex. */
    public final float[] skin;

    public Mesh(float[] vertices, int[] indices) {
        this(vertices, indices, new float[0], new float[0]);
    }

    public Mesh(float[] vertices, int[] indices, float[] colors, float[] skin) {
        this.colors = colors;
        this.skin = skin;
        this.vertices = vertices;
        this.indices = indices;
    }

    public int vertexCount() {
        return vertices.length / STRIDE;
    }
}
