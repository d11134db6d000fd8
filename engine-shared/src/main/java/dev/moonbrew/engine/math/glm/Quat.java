package dev.moonbrew.engine.math.glm;

import dev.moonbrew.engine.math.Elementary;

/** Quaternions as {x, y, z, w}, with glm's conventions. Angles are in radians. */
public final class Quat {
    private Quat() {}

    public static double[] identity() {
        return new double[] {0, 0, 0, 1};
    }

    public static double[] angleAxis(double angle, double[] axis) {
        double[] v = Vec.scale(Vec.normalize(axis), Elementary.sin(angle / 2));
        return new double[] {v[0], v[1], v[2], Elementary.cos(angle / 2)};
    }

    /** Turns by pitch about x, then yaw about y, then roll about z. */
    public static double[] ofEuler(double[] angles) {
        double[] q = identity();
        for (int axis = 0; axis < 3; axis++) {
            double[] direction = new double[3];
            direction[axis] = 1;
            q = multiply(angleAxis(angles[axis], direction), q);
        }
        return q;
    }

    /** The inverse of {@link #ofEuler}. */
    public static double[] euler(double[] q) {
        double[] m = toMatrix(Vec.normalize(q));
        double yaw = Elementary.asin(Math.max(-1, Math.min(1, -m[2])));
        return Math.abs(m[2]) > 1 - 1e-12
                ? new double[] {Elementary.atan2(-m[9], m[5]), yaw, 0}
                : new double[] {Elementary.atan2(m[6], m[10]), yaw, Elementary.atan2(m[1], m[0])};
    }

    public static double[] multiply(double[] a, double[] b) {
        double[] c = Vec.cross(a, b);
        return new double[] {
            a[3] * b[0] + b[3] * a[0] + c[0],
            a[3] * b[1] + b[3] * a[1] + c[1],
            a[3] * b[2] + b[3] * a[2] + c[2],
            a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]
        };
    }

    /** Turns the first three parts of a vector; a fourth stays. */
    public static double[] rotate(double[] q, double[] v) {
        double[] once = Vec.cross(q, v);
        double[] twice = Vec.cross(q, once);
        double[] turned = v.clone();
        for (int i = 0; i < 3; i++) {
            turned[i] += 2 * (q[3] * once[i] + twice[i]);
        }
        return turned;
    }

    public static double[] conjugate(double[] q) {
        return new double[] {0 - q[0], 0 - q[1], 0 - q[2], q[3]};
    }

    public static double[] inverse(double[] q) {
        return Vec.scale(conjugate(q), 1 / Vec.dot(q, q));
    }

    public static double angle(double[] q) {
        return 2 * Elementary.atan2(Vec.length(new double[] {q[0], q[1], q[2]}), q[3]);
    }

    /** z for no rotation. */
    public static double[] axis(double[] q) {
        double[] v = {q[0], q[1], q[2]};
        return Vec.length(v) == 0 ? new double[] {0, 0, 1} : Vec.normalize(v);
    }

    /** Turns at a steady rate, the shorter way round. */
    public static double[] slerp(double[] a, double[] b, double t) {
        double dot = Vec.dot(a, b);
        double cos = Math.abs(dot);
        double sign = dot < 0 ? -1 : 1;
        if (cos > 1 - 1e-9) {
            return Vec.blend(a, 1 - t, b, sign * t);
        }
        double sin = Math.sqrt(1 - cos * cos);
        double angle = Elementary.atan2(sin, cos);
        return Vec.blend(a, Elementary.sin((1 - t) * angle) / sin, b, sign * Elementary.sin(t * angle) / sin);
    }

    public static double[] toMatrix(double[] q) {
        double[] m = Mat.diagonal(1);
        for (int column = 0; column < 3; column++) {
            System.arraycopy(rotate(q, Mat.column(m, column)), 0, m, 4 * column, 4);
        }
        return m;
    }

    /** The rotation of a matrix without scale. It starts from the largest part, which keeps the division safe. */
    public static double[] ofMatrix(double[] m) {
        // Four times the product of each two parts.
        double[][] products = {
            {1 + m[0] - m[5] - m[10], m[1] + m[4], m[2] + m[8], m[6] - m[9]},
            {m[1] + m[4], 1 - m[0] + m[5] - m[10], m[6] + m[9], m[8] - m[2]},
            {m[2] + m[8], m[6] + m[9], 1 - m[0] - m[5] + m[10], m[1] - m[4]},
            {m[6] - m[9], m[8] - m[2], m[1] - m[4], 1 + m[0] + m[5] + m[10]}
        };
        int largest = 3;
        for (int i = 0; i < 3; i++) {
            largest = products[i][i] > products[largest][largest] ? i : largest;
        }
        return Vec.normalize(products[largest]);
    }
}
