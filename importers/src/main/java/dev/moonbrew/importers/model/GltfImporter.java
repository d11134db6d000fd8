package dev.moonbrew.importers.model;

import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.mesh.RigFiles;
import dev.moonbrew.engine.mesh.rig.Motion;
import dev.moonbrew.engine.mesh.rig.Rig;
import dev.moonbrew.engine.mesh.rig.Skeleton;
import dev.moonbrew.importers.Conversion;
import dev.moonbrew.importers.Importer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a .gltf or .glb into a {@link Rig}: one mesh for each material, however many nodes it came in. */
public final class GltfImporter implements Importer {
    private static final int MOST_VERTICES = 2_000_000;
    private static final int MOST_INDICES = 12_000_000;
    private static final int LAST_MODE = 6;
    private static final Set<String> EXTENSIONS =
            Set.of("KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual");
    /** The export option that brings in each extension which needs a decoder. */
    private static final Map<String, String> OPTIONS = Map.of(
            "KHR_draco_mesh_compression", "Draco compression",
            "EXT_meshopt_compression", "meshopt compression",
            "KHR_meshopt_compression", "meshopt compression",
            "KHR_texture_basisu", "KTX2 textures",
            "EXT_texture_webp", "WebP textures");

    /** Primitives that are equal in all this become one mesh. Blended ones are each {@code alone}, to be sorted. */
    private record Group(@Nullable Json material, boolean colored, boolean moves, int alone) {}

    @Override
    public boolean matches(String lowerPath) {
        return RigFiles.isSource(lowerPath);
    }

    @Override
    public void convert(Conversion conversion) {
        conversion.omit(conversion.path());
        GltfFile file = new GltfFile(conversion);
        checkSupport(file.root);
        GltfNodes nodes = new GltfNodes(file);
        GltfClips clips = new GltfClips(file, nodes);
        Map<Group, List<GltfPrimitive>> groups = gather(file, nodes);
        if (groups.isEmpty()) conversion.warn(file.damaged("its scene has no triangles, so nothing shows"));

        RigWriter out = new RigWriter();
        Extent bounds = new Extent();
        Json parts = Json.array();
        groups.forEach((group, primitives) -> parts.add(writePart(out, group, primitives, bounds)));
        clips.write(out);
        float[] reach = reach(nodes.write(out), nodes.bones, clips.motions, bounds.corners());
        out.root.put("parts", parts).put("bounds", out.add(bounds.corners())).put("reach", out.add(reach));
        conversion.put(conversion.path() + Rig.SUFFIX, out.finish());
    }

    private static void checkSupport(Json root) {
        Json version = root.require("asset").require("version");
        if (!version.asString().startsWith("2."))
            throw version.error("is " + version.asString() + "; export the model as glTF 2.0");
        for (Json required : GltfFile.list(root, "extensionsRequired")) {
            String name = required.asString();
            if (EXTENSIONS.contains(name) || name.startsWith("KHR_materials_")) continue;
            throw required.errorHere("the model needs the extension " + name
                    + ", which Moonbrew lacks; export it without " + OPTIONS.getOrDefault(name, "that"));
        }
    }

    private static Map<Group, List<GltfPrimitive>> gather(GltfFile file, GltfNodes nodes) {
        GltfMaterials materials = new GltfMaterials(file);
        Map<Group, List<GltfPrimitive>> groups = new LinkedHashMap<>();
        long vertices = 0;
        long indices = 0;
        for (GltfNodes.Node node : nodes.ordered) {
            if (!node.shown || !node.source.has("mesh")) continue;
            Json mesh = file.item("meshes", node.source.require("mesh"));
            for (Json source : GltfFile.list(mesh, "primitives")) {
                if (!hasTriangles(file, source)) continue;
                Json attributes = source.require("attributes");
                int own = file.count(attributes.require("POSITION"));
                int corners = source.has("indices") ? file.count(source.require("indices")) : own;
                vertices += attributes.has("NORMAL") ? own : Math.max(own, corners);
                indices += corners;
                if (vertices > MOST_VERTICES || indices > MOST_INDICES)
                    throw source.error("takes the model past the limit of 2,000,000 vertices or 12,000,000 indices");
                GltfMaterials.Paint paint = source.has("material") ? materials.paint(source.require("material")) : null;
                List<Json> morphs = GltfFile.list(node.source.has("weights") ? node.source : mesh, "weights");
                GltfPrimitive primitive =
                        new GltfPrimitive(file, source, morphs, paint == null ? null : paint.texture());
                primitive.hangFrom(node, nodes);
                if (primitive.indices.length == 0) continue;
                Group group = new Group(
                        paint == null ? null : paint.stored(),
                        primitive.colors.length > 0,
                        primitive.skin.length > 0,
                        paint != null && paint.blends() ? groups.size() : -1);
                groups.computeIfAbsent(group, key -> new ArrayList<>()).add(primitive);
            }
        }
        return groups;
    }

    private static boolean hasTriangles(GltfFile file, Json primitive) {
        if (primitive.has("mode") && primitive.require("mode").asInt(0, LAST_MODE) < GltfPrimitive.TRIANGLES) {
            file.conversion.warn(primitive.errorHere("points and lines are not drawn"));
            return false;
        }
        return primitive.require("attributes").has("POSITION");
    }

    private static Json writePart(RigWriter out, Group group, List<GltfPrimitive> primitives, Extent bounds) {
        Extent own = new Extent();
        IntStream.Builder indices = IntStream.builder();
        int first = 0;
        for (GltfPrimitive primitive : primitives) {
            for (int index : primitive.indices) indices.add(first + index);
            first += primitive.vertices.length / Mesh.STRIDE;
            own.addBox(primitive.extent.corners());
        }
        bounds.addBox(own.corners());
        Json part = Json.object()
                .put("bounds", out.add(own.corners()))
                .put("vertices", out.add(RigWriter.joined(primitives, primitive -> primitive.vertices)))
                .put("colors", out.add(RigWriter.joined(primitives, primitive -> primitive.colors)))
                .put("skin", out.add(RigWriter.joined(primitives, primitive -> primitive.skin)))
                .put("indices", out.add(indices.build().toArray()));
        return group.material == null ? part : part.put("material", group.material);
    }

    /** A box that holds the model in every clip, so that one out of view need not be posed to tell. */
    private static float[] reach(Skeleton skeleton, List<GltfNodes.Bone> bones, List<Motion> motions, float[] atRest) {
        Extent reach = new Extent();
        reach.addBox(atRest);
        float[] matrices = new float[bones.size() * Affine.SIZE];
        float[] box = new float[6];
        for (Motion motion : motions) {
            int samples = (int) Math.max(8, Math.min(600, motion.seconds() * 30));
            for (int sample = 0; sample <= samples; sample++) {
                float[] pose = skeleton.rest.clone();
                motion.sample(motion.seconds() * sample / samples, pose);
                skeleton.place(pose, matrices, 0);
                for (GltfNodes.Bone bone : bones) {
                    Affine.enclose(matrices, bone.index * Affine.SIZE, bone.extent.corners(), 0, box, 0);
                    reach.addBox(box);
                }
            }
        }
        float[] corners = reach.corners();
        // For the poses between the samples, and those of fades.
        float margin = bones.isEmpty()
                ? 0
                : Math.max(corners[3] - corners[0], Math.max(corners[4] - corners[1], corners[5] - corners[2])) / 4;
        for (int i = 0; i < corners.length; i++) corners[i] += i < 3 ? -margin : margin;
        return corners;
    }
}
