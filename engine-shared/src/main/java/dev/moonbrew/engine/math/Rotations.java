package dev.moonbrew.engine.math;

import static dev.moonbrew.engine.math.Floats.round;

/**
 * Quaternions (x, y, z, w) and Euler angles in degrees, where R = Ry Rx Rz. Every product and sum is rounded to float32
 * on its own, because traces record the results and must be the same everywhere.
 */
public final class Rotations {
    private static final double GIMBAL_LOCK = 0.9999999;

    private Rotations() {}

    public static float[] fromEuler(double pitch, double yaw, double roll) {
        return multiply(multiply(about(1, yaw), about(0, pitch)), about(2, roll));
    }

    /** Pitch in -90..90, yaw and roll in -180..180. */
    public static float[] toEuler(float[] quaternion) {
        float sum = 0;
        for (float part : quaternion) {
            sum = round(sum + round(part * part));
        }
        // Veduta multiplies by the rounded inverse, which differs from a division in the last bit.
        float inverse = round(1.0 / round(Math.sqrt(sum)));
        float[] unit = new float[4];
        for (int i = 0; i < 4; i++) {
            unit[i] = round(quaternion[i] * inverse);
        }
        float[] r = new float[Affine.SIZE];
        toMatrix(unit, r, 0);
        boolean locked = Math.abs(r[6]) >= GIMBAL_LOCK;
        return new float[] {
            degrees(Elementary.asin(Math.max(-1, Math.min(1, -r[6])))),
            degrees(locked ? Elementary.atan2(-r[8], r[0]) : Elementary.atan2(r[2], r[10])),
            locked ? 0 : degrees(Elementary.atan2(r[4], r[5]))
        };
    }

    /** Writes the rotation into the first three columns of an {@link Affine} matrix. */
    static void toMatrix(float[] quaternion, float[] out, int at) {
        for (int row = 0; row < 3; row++) {
            int next = (row + 1) % 3;
            int last = (row + 2) % 3;
            float squares =
                    round(round(quaternion[next] * quaternion[next]) + round(quaternion[last] * quaternion[last]));
            float pair = round(quaternion[row] * quaternion[next]);
            float twist = round(quaternion[3] * quaternion[last]);
            out[at + row * 4 + row] = 1 - 2 * squares;
            out[at + row * 4 + next] = 2 * round(pair - twist);
            out[at + next * 4 + row] = 2 * round(pair + twist);
        }
    }

    private static float[] about(int axis, double degrees) {
        double half = round(round(degrees) * Math.PI / 180) / 2.0;
        float sine = round(Elementary.sin(half));
        float[] quaternion = {0 * sine, 0 * sine, 0 * sine, round(Elementary.cos(half))};
        quaternion[axis] = sine;
        return quaternion;
    }

    private static float[] multiply(float[] a, float[] b) {
        return new float[] {
            sum(a[3] * b[0], a[0] * b[3], a[1] * b[2], -a[2] * b[1]),
            sum(a[3] * b[1], -a[0] * b[2], a[1] * b[3], a[2] * b[0]),
            sum(a[3] * b[2], a[0] * b[1], -a[1] * b[0], a[2] * b[3]),
            sum(a[3] * b[3], -a[0] * b[0], -a[1] * b[1], -a[2] * b[2])
        };
    }

    private static float sum(float a, float b, float c, float d) {
        return round(round(round(round(a) + round(b)) + round(c)) + round(d));
    }

    private static float degrees(double radians) {
        return round(radians * (180 / Math.PI));
    }
}
