package dev.moonbrew.importers.model;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Affine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One primitive on one node, as the engine's vertices. What never moves is put in its place here; what moves follows
 * bones, of which a rigid mesh has one.
 */
final class GltfPrimitive {
    static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int INFLUENCES = 4;

    /** At rest. */
    final Extent extent = new Extent();

    float[] vertices;
    float[] colors = {};
    float[] skin;
    int[] indices;

    private final GltfFile file;
    private final Json source;
    private final Json attributes;
    private final int count;

    /** {@code morphs} are the weights of its targets, and {@code texture} the reference whose coordinates it needs. */
    GltfPrimitive(GltfFile file, Json source, List<Json> morphs, @Nullable Json texture) {
        this.file = file;
        this.source = source;
        attributes = source.require("attributes");
        count = file.count(attributes.require("POSITION"));
        vertices = new float[count * Mesh.STRIDE];
        skin = new float[count * 2 * INFLUENCES];
        indices = triangles();
        addVectors(attributes, 1);
        List<Json> targets = GltfFile.list(source, "targets");
        for (int i = 0; i < Math.min(targets.size(), morphs.size()); i++) {
            if (morphs.get(i).asDouble() != 0)
                addVectors(targets.get(i), morphs.get(i).asDouble());
        }
        if (texture != null) readCoordinates(texture);
        if (attributes.has("COLOR_0")) readColors();
    }

    void hangFrom(GltfNodes.Node node, GltfNodes nodes) {
        boolean skinned = node.source.has("skin") && attributes.has("JOINTS_0") && attributes.has("WEIGHTS_0");
        List<GltfNodes.Bone> bones = skinned ? nodes.joints(node.source.require("skin")) : GltfNodes.rigid(node);
        if (skinned) readInfluences(bones.size());
        for (int vertex = 0; !skinned && vertex < count; vertex++) skin[vertex * 2 * INFLUENCES + INFLUENCES] = 1;
        if (!attributes.has("NORMAL")) shadeFlat();
        if (indices.length > 0 && Affine.determinant(restMatrix(bones, indices[0]), 0) < 0) {
            int[] given = indices;
            indices = IntStream.range(0, given.length)
                    .map(i -> given[i + (i % 3 == 0 ? 0 : i % 3 == 1 ? 1 : -1)])
                    .toArray();
        }
        boolean moves = bones.stream().anyMatch(bone -> bone.node.moves);
        for (int vertex = 0; vertex < vertices.length / Mesh.STRIDE; vertex++) {
            int at = vertex * Mesh.STRIDE;
            float[] placed = placed(restMatrix(bones, vertex), at);
            extent.add(placed, 0);
            if (!moves) System.arraycopy(placed, 0, vertices, at, placed.length);
            for (int i = vertex * 2 * INFLUENCES, end = i + INFLUENCES; moves && i < end; i++) {
                if (skin[i + INFLUENCES] == 0) continue;
                GltfNodes.Bone bone = bones.get((int) skin[i]);
                bone.extent.add(vertices, at);
                skin[i] = nodes.use(bone);
            }
        }
        if (!moves) skin = new float[0];
    }

    private float[] attribute(Json reference, boolean shares, String... types) {
        if (file.count(reference) != count)
            throw reference.error("has " + file.count(reference) + " elements, but POSITION has " + count);
        return file.read(reference, shares, types);
    }

    private void addVectors(Json from, double weight) {
        for (String name : List.of("POSITION", "NORMAL")) {
            if (!from.has(name)) continue;
            float[] values = attribute(from.require(name), false, "VEC3");
            int offset = name.equals("NORMAL") ? 3 : 0;
            for (int i = 0; i < values.length; i++)
                vertices[i / 3 * Mesh.STRIDE + offset + i % 3] += (float) (values[i] * weight);
        }
    }

    private int[] triangles() {
        Json reference = source.get("indices");
        float[] given = reference == null ? null : file.read(reference, false, "SCALAR");
        int[] order = IntStream.range(0, given == null ? count : given.length)
                .map(i -> given == null ? i : (int) given[i])
                .toArray();
        if (Arrays.stream(order).anyMatch(index -> index < 0 || index >= count))
            throw source.error("has an index past its " + count + " vertices");
        int mode = GltfFile.integer(source, "mode", TRIANGLES);
        if (mode == TRIANGLES) return Arrays.copyOf(order, order.length / 3 * 3);
        return IntStream.range(0, order.length - 2)
                .flatMap(i ->
                        mode == STRIP ? IntStream.of(i, i + 1 + i % 2, i + 2 - i % 2) : IntStream.of(i + 1, i + 2, 0))
                .map(i -> order[i])
                .toArray();
    }

    private void readCoordinates(Json texture) {
        Json transform = GltfFile.within(texture, "extensions", "KHR_texture_transform");
        Json set = attributes.get(
                "TEXCOORD_" + GltfFile.integer(transform, "texCoord", GltfFile.integer(texture, "texCoord", 0)));
        if (set == null) return;
        float[] values = attribute(set, false, "VEC2");
        float[] offset = GltfFile.vector(transform, "offset", 0, 0);
        float[] scale = GltfFile.vector(transform, "scale", 1, 1);
        double cos = StrictMath.cos(GltfFile.number(transform, "rotation", 0));
        double sin = StrictMath.sin(GltfFile.number(transform, "rotation", 0));
        for (int vertex = 0; vertex < count; vertex++) {
            double u = (double) values[vertex * 2] * scale[0];
            double v = (double) values[vertex * 2 + 1] * scale[1];
            vertices[vertex * Mesh.STRIDE + 6] = (float) (u * cos + v * sin + offset[0]);
            vertices[vertex * Mesh.STRIDE + 7] = (float) (v * cos - u * sin + offset[1]);
        }
    }

    private void readColors() {
        float[] values = attribute(attributes.require("COLOR_0"), true, "VEC3", "VEC4");
        int size = values.length / count;
        colors = new float[count * 4];
        for (int i = 0; i < colors.length; i++) {
            float value = i % 4 < size ? values[i / 4 * size + i % 4] : 1;
            colors[i] = i % 4 < 3 ? GltfMaterials.toSrgb(value) : value;
        }
    }

    /** Keeps each vertex's four heaviest joints, with weights that sum to 1. */
    private void readInfluences(int jointCount) {
        for (int set = 0; attributes.has("JOINTS_" + set) && attributes.has("WEIGHTS_" + set); set++) {
            float[] joints = attribute(attributes.require("JOINTS_" + set), false, "VEC4");
            float[] weights = attribute(attributes.require("WEIGHTS_" + set), true, "VEC4");
            for (int i = 0; i < joints.length; i++) {
                int first = i / INFLUENCES * 2 * INFLUENCES;
                // With no weight at all, a vertex follows its first joint.
                float weight = set == 0 && i % INFLUENCES == 0 ? Math.max(weights[i], Float.MIN_NORMAL) : weights[i];
                int lightest = first;
                for (int other = first + 1; other < first + INFLUENCES; other++) {
                    if (skin[other + INFLUENCES] < skin[lightest + INFLUENCES]) lightest = other;
                }
                if (weight <= skin[lightest + INFLUENCES]) continue;
                if (joints[i] < 0 || joints[i] >= jointCount)
                    throw attributes
                            .require("JOINTS_" + set)
                            .error("names joint " + (int) joints[i] + ", but the skin has " + jointCount);
                skin[lightest] = joints[i];
                skin[lightest + INFLUENCES] = weight;
            }
        }
        for (int at = INFLUENCES; at < skin.length; at += 2 * INFLUENCES) {
            float sum = skin[at] + skin[at + 1] + skin[at + 2] + skin[at + 3];
            for (int i = at; i < at + INFLUENCES; i++) skin[i] /= sum;
        }
    }

    /** Gives each triangle vertices of its own, with its normal. */
    private void shadeFlat() {
        vertices = gathered(vertices);
        colors = gathered(colors);
        skin = gathered(skin);
        indices = IntStream.range(0, indices.length).toArray();
        for (int at = 0; at < vertices.length; at += 3 * Mesh.STRIDE) {
            for (int axis = 0; axis < 3; axis++) {
                int next = at + (axis + 1) % 3;
                int last = at + (axis + 2) % 3;
                float cross = side(next, 1) * side(last, 2) - side(last, 1) * side(next, 2);
                for (int corner = 0; corner < 3; corner++) vertices[at + corner * Mesh.STRIDE + 3 + axis] = cross;
            }
        }
        for (int at = 0; at < vertices.length; at += Mesh.STRIDE) normalise(vertices, at + 3);
    }

    private float side(int coordinate, int corner) {
        return vertices[coordinate + corner * Mesh.STRIDE] - vertices[coordinate];
    }

    private float[] gathered(float[] values) {
        int size = values.length / count;
        float[] out = new float[indices.length * size];
        for (int i = 0; i < indices.length; i++) System.arraycopy(values, indices[i] * size, out, i * size, size);
        return out;
    }

    private float[] restMatrix(List<GltfNodes.Bone> bones, int vertex) {
        float[] matrix = new float[Affine.SIZE];
        for (int i = vertex * 2 * INFLUENCES, end = i + INFLUENCES; i < end; i++) {
            float[] bone = bones.get((int) skin[i]).atRest;
            for (int entry = 0; entry < Affine.SIZE; entry++) matrix[entry] += bone[entry] * skin[i + INFLUENCES];
        }
        return matrix;
    }

    /** A vertex's position and normal under a matrix. */
    private float[] placed(float[] matrix, int at) {
        float[] out = new float[6];
        boolean flattened = Affine.determinant(matrix, 0) == 0;
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = Affine.apply(matrix, axis, vertices[at], vertices[at + 1], vertices[at + 2]);
            if (!Float.isFinite(out[axis])) throw source.error("lies too far out to be drawn");
            for (int i = 0; i < 3; i++) {
                out[3 + axis] += (float)
                        ((flattened ? matrix[axis * 4 + i] : Affine.inverse(matrix, i, axis)) * vertices[at + 3 + i]);
            }
        }
        normalise(out, 3);
        return out;
    }

    private static void normalise(float[] values, int at) {
        double squared = 0;
        for (int i = at; i < at + 3; i++) squared += (double) values[i] * values[i];
        for (int i = at; i < at + 3; i++)
            values[i] = (float) (squared > 0 ? values[i] / Math.sqrt(squared) : i == at + 2 ? 1 : 0);
    }
}
