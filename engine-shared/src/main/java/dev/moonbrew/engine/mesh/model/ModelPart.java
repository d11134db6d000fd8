package dev.moonbrew.engine.mesh.model;

import dev.moonbrew.engine.files.Fields;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.math.Floats;
import dev.moonbrew.engine.math.Rotations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * One part of a model.
 *
 * @param material its name, or "" for the entity's
 * @param builder gives its placed triangles, with segments and rings halved that many times
 */
record ModelPart(String material, IntFunction<List<Triangle>> builder) {
    static ModelPart read(Fields fields, List<ModelPart> earlier) {
        String shape = fields.require("shape")
                .get(
                        "shape",
                        "",
                        value -> value.asOneOf("box", "plane", "cylinder", "sphere", "extrude", "lathe", "mirror"));
        if (shape.equals("mirror")) {
            return mirror(fields.require("axis", "of"), earlier);
        }
        String usualUv =
                switch (shape) {
                    case "plane" -> "planar";
                    case "cylinder", "lathe" -> "cylindrical";
                    case "sphere" -> "spherical";
                    default -> "box";
                };
        IntFunction<List<Triangle>> loose = shape(shape, fields);
        String uv = fields.choice("uv", usualUv, "box", "planar", "cylindrical", "spherical");
        float[] scale = fields.get("scale", new float[] {1, 1, 1}, ValueReaders::scale);
        float[] degrees = fields.vector("rotation_deg", 0, 0, 0);
        float[] matrix = new float[Affine.SIZE];
        float[] quaternion = Rotations.fromEuler(degrees[0], degrees[1], degrees[2]);
        Affine.compose(fields.vector("position", 0, 0, 0), 0, quaternion, new float[] {1, 1, 1}, 0, matrix, 0);
        boolean inward = fields.flag("flip_normals", false);
        return new ModelPart(fields.name("material"), halvings -> {
            List<Triangle> triangles = loose.apply(halvings);
            stretch(triangles, scale);
            Unwrapping.apply(uv, triangles);
            place(triangles, matrix, inward);
            return triangles;
        });
    }

    private static IntFunction<List<Triangle>> shape(String shape, Fields fields) {
        switch (shape) {
            case "box", "plane" -> {
                int sides = shape.equals("box") ? 3 : 2;
                float[] size =
                        fields.require("size").get("size", new float[sides], value -> ValueReaders.sizes(value, sides));
                return halvings -> sides == 3 ? Shapes.box(size) : Shapes.plane(size);
            }
            case "cylinder" -> {
                double radius = length(fields, "radius");
                double height = length(fields, "height");
                int segments = segments(fields);
                return halvings -> Shapes.cylinder(radius, height, Math.max(3, segments >> halvings));
            }
            case "sphere" -> {
                double radius = length(fields, "radius");
                int segments = segments(fields);
                int rings = fields.integer("rings", 8, 2, 128);
                return halvings ->
                        Shapes.sphere(radius, Math.max(3, segments >> halvings), Math.max(2, rings >> halvings));
            }
            case "extrude" -> {
                List<float[]> profile = profile(fields, 3);
                double depth = length(fields, "depth");
                fields.check(
                        profile.size() < 3 || !Shapes.extrude(profile, depth).isEmpty(),
                        "profile",
                        "must be a polygon that has some area and does not cross itself");
                return halvings -> Shapes.extrude(profile, depth);
            }
            case "lathe" -> {
                List<float[]> profile = profile(fields, 2);
                profile.forEach(point -> fields.check(point[0] >= 0, "profile", "must have no negative radius"));
                int segments = segments(fields);
                return halvings -> Shapes.lathe(profile, Math.max(3, segments >> halvings));
            }
            default -> {
                fields.ignoreRest();
                return halvings -> new ArrayList<>();
            }
        }
    }

    private static ModelPart mirror(Fields fields, List<ModelPart> earlier) {
        float[] flip = {1, 1, 1};
        flip["xyz".indexOf(fields.get("axis", "x", value -> value.asOneOf("x", "y", "z")))] = -1;
        int index = fields.integer("of", 0, 0, Integer.MAX_VALUE);
        String material = fields.name("material");
        if (!fields.check(index < earlier.size(), "of", "must be the index of an earlier part, from 0")) {
            return new ModelPart("", halvings -> new ArrayList<>());
        }
        ModelPart original = earlier.get(index);
        return new ModelPart(material.isEmpty() ? original.material : material, halvings -> {
            List<Triangle> triangles = original.builder.apply(halvings);
            stretch(triangles, flip);
            return triangles;
        });
    }

    /** Faces stay outward under a scale that mirrors. */
    private static void stretch(List<Triangle> triangles, float[] scale) {
        for (Triangle triangle : triangles) {
            for (float[] corner : triangle.corners) {
                for (int axis = 0; axis < 3; axis++) {
                    corner[axis] *= scale[axis];
                }
            }
            if (scale[0] < 0 ^ scale[1] < 0 ^ scale[2] < 0) {
                triangle.reverse();
            }
        }
    }

    private static void place(List<Triangle> triangles, float[] matrix, boolean inward) {
        for (Triangle triangle : triangles) {
            for (float[] corner : triangle.corners) {
                float x = corner[0];
                float y = corner[1];
                float z = corner[2];
                for (int axis = 0; axis < 3; axis++) {
                    corner[axis] = Affine.apply(matrix, axis, x, y, z);
                }
            }
            if (inward) {
                triangle.reverse();
            }
        }
    }

    private static double length(Fields fields, String key) {
        return Floats.round(fields.require(key).positive(key, 1, Float.MAX_VALUE));
    }

    private static int segments(Fields fields) {
        return fields.integer("segments", 16, 3, 256);
    }

    private static List<float[]> profile(Fields fields, int fewest) {
        return fields.require("profile").list("profile", fewest, 1024, point -> ValueReaders.vector(point, 2));
    }
}
