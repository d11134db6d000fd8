package dev.moonbrew.engine.math.glm;

import dev.moonbrew.engine.math.Elementary;
import java.util.Arrays;

/** 4x4 matrices as 16 doubles, column by column, with glm's conventions: right-handed, depth from -1 to 1, radians. */
public final class Mat {
    private Mat() {}

    public static double[] diagonal(double value) {
        return scaling(new double[] {value, value, value, value});
    }

    /** From three factors, or four. */
    public static double[] scaling(double[] factors) {
        double[] m = new double[16];
        for (int i = 0; i < 4; i++) {
            m[5 * i] = i < factors.length ? factors[i] : 1;
        }
        return m;
    }

    public static double[] translation(double[] offset) {
        double[] m = diagonal(1);
        System.arraycopy(offset, 0, m, 12, 3);
        return m;
    }

    public static double[] column(double[] m, int column) {
        return Arrays.copyOfRange(m, 4 * column, 4 * column + 4);
    }

    /** By another matrix, or by one column. */
    public static double[] multiply(double[] m, double[] columns) {
        double[] product = new double[columns.length];
        for (int i = 0; i < product.length; i++) {
            for (int k = 0; k < 4; k++) {
                product[i] += m[4 * k + i % 4] * columns[i - i % 4 + k];
            }
        }
        return product;
    }

    public static double[] transpose(double[] m) {
        double[] turned = new double[16];
        for (int i = 0; i < 16; i++) {
            turned[i] = m[i % 4 * 4 + i / 4];
        }
        return turned;
    }

    public static double determinant(double[] m) {
        double sum = 0;
        for (int row = 0; row < 4; row++) {
            sum += m[row] * cofactor(m, 0, row);
        }
        return sum;
    }

    /** As in glm, that of a singular matrix is not finite. */
    public static double[] inverse(double[] m) {
        double determinant = determinant(m);
        double[] inverse = new double[16];
        for (int i = 0; i < 16; i++) {
            inverse[i] = cofactor(m, i % 4, i / 4) / determinant + 0.0;
        }
        return inverse;
    }

    public static double[] perspective(double fieldOfView, double aspect, double near, double far) {
        double focal = Elementary.cos(fieldOfView / 2) / Elementary.sin(fieldOfView / 2);
        double[] m = scaling(new double[] {focal / aspect, focal, (far + near) / (near - far), 0});
        m[11] = -1;
        m[14] = 2 * far * near / (near - far);
        return m;
    }

    /** {@code low} is left, bottom and near; {@code high} is right, top and far. */
    public static double[] ortho(double[] low, double[] high) {
        double[] m = translation(Vec.zip(low, high, (a, b) -> (a + b) / (a - b) + 0.0));
        for (int axis = 0; axis < 3; axis++) {
            m[5 * axis] = (axis == 2 ? -2 : 2) / (high[axis] - low[axis]);
        }
        return m;
    }

    public static double[] lookAt(double[] eye, double[] target, double[] up) {
        double[] back = Vec.normalize(Vec.blend(eye, 1, target, -1));
        double[] right = Vec.normalize(Vec.cross(up, back));
        double[][] axes = {right, Vec.cross(back, right), back};
        double[] m = diagonal(1);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 4; column++) {
                m[4 * column + row] = column < 3 ? axes[row][column] : 0 - Vec.dot(axes[row], eye);
            }
        }
        return m;
    }

    private static double cofactor(double[] m, int column, int row) {
        double[][] minor = new double[3][3];
        for (int c = 0; c < 3; c++) {
            for (int r = 0; r < 3; r++) {
                minor[c][r] = m[4 * (c < column ? c : c + 1) + (r < row ? r : r + 1)];
            }
        }
        return ((column + row) % 2 == 0 ? 1 : -1) * Vec.dot(minor[0], Vec.cross(minor[1], minor[2]));
    }
}
