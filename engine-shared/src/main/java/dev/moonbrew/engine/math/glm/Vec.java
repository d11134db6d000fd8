package dev.moonbrew.engine.math.glm;

import java.util.function.DoubleBinaryOperator;

/** Vectors of any size as arrays of doubles. No function changes its arguments. */
public final class Vec {
    private Vec() {}

    /** Combines part by part. An array of one number stands for that number in every part. */
    public static double[] zip(double[] a, double[] b, DoubleBinaryOperator combine) {
        double[] result = new double[Math.max(a.length, b.length)];
        for (int i = 0; i < result.length; i++) {
            result[i] = combine.applyAsDouble(a[a.length == 1 ? 0 : i], b[b.length == 1 ? 0 : i]);
        }
        return result;
    }

    /** a × aFactor + b × bFactor. */
    public static double[] blend(double[] a, double aFactor, double[] b, double bFactor) {
        return zip(a, b, (x, y) -> x * aFactor + y * bFactor);
    }

    public static double[] scale(double[] v, double factor) {
        return zip(v, v, (x, same) -> x * factor);
    }

    public static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    public static double length(double[] v) {
        return Math.sqrt(dot(v, v));
    }

    /** A zero vector stays zero. */
    public static double[] normalize(double[] v) {
        double length = length(v);
        return zip(v, v, (x, same) -> length == 0 ? x : x / length);
    }

    public static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    public static double[] reflect(double[] incident, double[] normal) {
        return blend(incident, 1, normal, -2 * dot(normal, incident));
    }

    /** Zero where the ray is wholly reflected. */
    public static double[] refract(double[] incident, double[] normal, double ratio) {
        double along = dot(normal, incident);
        double k = 1 - ratio * ratio * (1 - along * along);
        return k < 0 ? new double[incident.length] : blend(incident, ratio, normal, -(ratio * along + Math.sqrt(k)));
    }
}
