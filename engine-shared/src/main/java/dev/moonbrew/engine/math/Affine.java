package dev.moonbrew.engine.math;

import static dev.moonbrew.engine.math.Floats.round;

/**
 * 3x4 matrices inside float arrays, as three rows that each end in the translation. Every product and sum is rounded to
 * float32 on its own.
 */
public final class Affine {
    public static final int SIZE = 12;

    private Affine() {}

    /** Sets the matrix that scales, then rotates, then moves. Each vector is three floats from its offset. */
    public static void compose(
            float[] position, int positionAt, float[] quaternion, float[] scale, int scaleAt, float[] out, int at) {
        Rotations.toMatrix(quaternion, out, at);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                out[at + row * 4 + column] *= scale[scaleAt + column];
            }
            out[at + row * 4 + 3] = position[positionAt + row];
        }
    }

    /** As {@link #compose}, with no rotation. */
    public static void composeUnturned(
            float[] position, int positionAt, float[] scale, int scaleAt, float[] out, int at) {
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                out[at + row * 4 + column] = row == column ? scale[scaleAt + row] : 0;
            }
            out[at + row * 4 + 3] = position[positionAt + row];
        }
    }

    /** Replaces a child's matrix with the parent's times it. */
    public static void prepend(float[] parent, int parentAt, float[] child, int at) {
        for (int column = 0; column < 4; column++) {
            float x = child[at + column];
            float y = child[at + 4 + column];
            float z = child[at + 8 + column];
            for (int row = 0; row < 3; row++) {
                float turned = dot(parent, parentAt + row * 4, x, y, z);
                child[at + row * 4 + column] = column == 3 ? turned + parent[parentAt + row * 4 + 3] : turned;
            }
        }
    }

    /** One coordinate of a transformed point. */
    public static float apply(float[] matrix, int axis, float x, float y, float z) {
        return round(dot(matrix, axis * 4, x, y, z) + matrix[axis * 4 + 3]);
    }

    /** Writes the axis-aligned box around a transformed one. A box is its least corner, then its greatest. */
    public static void enclose(float[] matrix, int at, float[] box, int boxAt, float[] out, int outAt) {
        for (int axis = 0; axis < 3; axis++) {
            float least = 0;
            float greatest = 0;
            for (int column = 0; column < 3; column++) {
                float entry = matrix[at + axis * 4 + column];
                float low = round(entry * box[boxAt + column]);
                float high = round(entry * box[boxAt + 3 + column]);
                least = round(least + (low < high ? low : high));
                greatest = round(greatest + (low < high ? high : low));
            }
            out[outAt + axis] = least + matrix[at + axis * 4 + 3];
            out[outAt + 3 + axis] = greatest + matrix[at + axis * 4 + 3];
        }
    }

    /** Negative for a matrix that mirrors. */
    public static double determinant(float[] matrix, int at) {
        return matrix[at] * cofactor(matrix, at, 0, 0)
                + matrix[at + 1] * cofactor(matrix, at, 0, 1)
                + matrix[at + 2] * cofactor(matrix, at, 0, 2);
    }

    /** An entry of the inverse of the first three columns; not finite if there is none. */
    public static double inverse(float[] matrix, int row, int column) {
        return cofactor(matrix, 0, column, row) / determinant(matrix, 0);
    }

    private static double cofactor(float[] matrix, int at, int row, int column) {
        int top = at + (row + 1) % 3 * 4;
        int bottom = at + (row + 2) % 3 * 4;
        int left = (column + 1) % 3;
        int right = (column + 2) % 3;
        return (double) matrix[top + left] * matrix[bottom + right]
                - (double) matrix[top + right] * matrix[bottom + left];
    }

    private static float dot(float[] matrix, int row, float x, float y, float z) {
        return round(round(round(matrix[row] * x) + round(matrix[row + 1] * y)) + round(matrix[row + 2] * z));
    }
}
