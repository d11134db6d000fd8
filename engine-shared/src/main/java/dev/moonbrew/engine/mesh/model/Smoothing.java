package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.math.Elementary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns loose triangles into a mesh. Faces that meet at a shallow angle share normals, weighted by their corners' angles. */
final class Smoothing {
    private static final int MOST_FACES_OFF_A_POLE = 8;

    private Smoothing() {}

    /** Some floats as a key. */
    private static final class Key {
        final float[] values;

        Key(float[] values, int length) {
            this.values = new float[length];
            for (int i = 0; i < length; i++) {
                this.values[i] = values[i] == 0 ? 0 : values[i];
            }
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && Arrays.equals(values, key.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }
    }

    static Mesh toMesh(List<Triangle> triangles, double smoothDegrees, float[] pivot) {
        Map<Key, List<double[]>> facesAt = new HashMap<>();
        for (Triangle triangle : triangles) {
            double[] normal = triangle.normal();
            for (int corner = 0; corner < 3; corner++) {
                facesAt.computeIfAbsent(new Key(triangle.corners[corner], 3), key -> new ArrayList<>())
                        .add(new double[] {normal[0], normal[1], normal[2], triangle.angleAt(corner)});
            }
        }
        double leastCosine = Elementary.cos(Math.toRadians(smoothDegrees)) - 1e-6;
        Map<Key, Integer> vertices = new LinkedHashMap<>();
        int[] indices = new int[triangles.size() * 3];
        int count = 0;
        for (Triangle triangle : triangles) {
            double[] own = triangle.normal();
            for (float[] corner : triangle.corners) {
                double[] normal = blend(own, facesAt.getOrDefault(new Key(corner, 3), List.of()), leastCosine);
                float[] vertex = {
                    corner[0] - pivot[0],
                    corner[1] - pivot[1],
                    corner[2] - pivot[2],
                    (float) normal[0],
                    (float) normal[1],
                    (float) normal[2],
                    corner[3],
                    corner[4]
                };
                indices[count++] = vertices.computeIfAbsent(new Key(vertex, Mesh.STRIDE), key -> vertices.size());
            }
        }
        float[] packed = new float[vertices.size() * Mesh.STRIDE];
        vertices.forEach((key, index) -> System.arraycopy(key.values, 0, packed, index * Mesh.STRIDE, Mesh.STRIDE));
        return new Mesh(packed, indices);
    }

    private static double[] blend(double[] own, List<double[]> faces, double leastCosine) {
        double[] sum = new double[3];
        for (double[] face : faces) {
            if (isSmoothWith(own, face, faces, leastCosine)) {
                for (int axis = 0; axis < 3; axis++) {
                    sum[axis] += face[axis] * face[3];
                }
            }
        }
        return Triangle.dot(sum, sum) > 1e-12 ? Triangle.unit(sum) : own;
    }

    /** Directly, or by way of a face between them, as the diagonal neighbours on a sphere are. */
    private static boolean isSmoothWith(double[] own, double[] face, List<double[]> faces, double leastCosine) {
        boolean smooth = Triangle.dot(own, face) >= leastCosine;
        for (int i = 0; !smooth && faces.size() <= MOST_FACES_OFF_A_POLE && i < faces.size(); i++) {
            smooth = Triangle.dot(own, faces.get(i)) >= leastCosine && Triangle.dot(faces.get(i), face) >= leastCosine;
        }
        return smooth;
    }
}
