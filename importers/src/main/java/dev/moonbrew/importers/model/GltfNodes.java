package dev.moonbrew.importers.model;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Affine;
import dev.moonbrew.engine.mesh.rig.Skeleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The node trees of a glTF file: where each node rests, which of them move, and the bones that follow from that. */
final class GltfNodes {
    private static final float[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    /** Parents first. */
    final List<Node> ordered = new ArrayList<>();
    /** Those that the vertices of moving parts follow. */
    final List<Bone> bones = new ArrayList<>();

    private final GltfFile file;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> animated = new ArrayList<>();
    private final Map<Integer, List<Bone>> skins = new HashMap<>();

    /** One node. */
    static final class Node {
        final Json source;
        /** As in a {@link Skeleton}'s pose. */
        final float[] rest = new float[Skeleton.SLOT];

        final float[] local = new float[Affine.SIZE];
        float[] world = IDENTITY;

        @Nullable
        Node parent;

        int slot = -1;
        boolean shown;
        boolean moves;
        /** Its place in the skeleton, or -1. */
        int kept = -1;

        Node(Json source) {
            this.source = source;
            System.arraycopy(GltfFile.vector(source, "translation", 0, 0, 0), 0, rest, 0, 3);
            System.arraycopy(GltfFile.vector(source, "rotation", 0, 0, 0, 1), 0, rest, Skeleton.ROTATION, 4);
            System.arraycopy(GltfFile.vector(source, "scale", 1, 1, 1), 0, rest, Skeleton.SCALE, 3);
            Skeleton.compose(rest, 0, local);
            if (source.has("matrix"))
                System.arraycopy(rows(GltfFile.vector(source, "matrix", new float[16]), 0), 0, local, 0, Affine.SIZE);
        }
    }

    /** A node, with the matrix that takes a mesh into its space. */
    static final class Bone {
        final Node node;
        final float[] bind;
        final float[] atRest;
        /** Around the vertices that follow it, before they are moved. */
        final Extent extent = new Extent();

        int index = -1;

        Bone(Node node, float[] bind) {
            this.node = node;
            this.bind = bind;
            atRest = bind.clone();
            Affine.prepend(node.world, 0, atRest, 0);
        }
    }

    GltfNodes(GltfFile file) {
        this.file = file;
        GltfFile.list(file.root, "nodes").forEach(source -> nodes.add(new Node(source)));
        for (Node node : nodes) {
            for (Json child : GltfFile.list(node.source, "children")) {
                if (at(child).parent != null) throw child.error("names a node that has a parent already");
                at(child).parent = node;
            }
        }
        nodes.stream().filter(node -> node.parent == null).forEach(ordered::add);
        if (GltfFile.list(file.root, "scenes").isEmpty()) {
            ordered.forEach(node -> node.shown = true);
        } else {
            Json scene = file.item("scenes", Objects.requireNonNullElse(file.root.get("scene"), Json.of(0)));
            GltfFile.list(scene, "nodes").forEach(root -> at(root).shown = true);
        }
        for (int i = 0; i < ordered.size(); i++) {
            Node node = ordered.get(i);
            node.world = node.local.clone();
            if (node.parent != null) {
                Affine.prepend(node.parent.world, 0, node.world, 0);
                node.shown |= node.parent.shown;
            }
            GltfFile.list(node.source, "children").forEach(child -> ordered.add(at(child)));
        }
        if (ordered.size() < nodes.size())
            throw file.root.require("nodes").error("has a node that is its own ancestor");
    }

    Node at(Json reference) {
        return nodes.get(file.index("nodes", reference));
    }

    /** Where a node that a clip moves starts in a pose. */
    int slotOf(Node node) {
        if (node.slot < 0) {
            node.slot = animated.size() * Skeleton.SLOT;
            animated.add(node);
        }
        return node.slot;
    }

    /** Call it once the clips have been read. */
    void findMovers() {
        for (Node node : ordered) node.moves = node.slot >= 0 || (node.parent != null && node.parent.moves);
    }

    /** The one bone of a rigid mesh on that node. */
    static List<Bone> rigid(Node node) {
        return List.of(new Bone(node, IDENTITY));
    }

    List<Bone> joints(Json skinReference) {
        return skins.computeIfAbsent(file.index("skins", skinReference), index -> {
            Json skin = file.item("skins", skinReference);
            List<Json> joints = skin.require("joints").items();
            Json given = skin.get("inverseBindMatrices");
            float[] binds = given == null ? null : file.read(given, false, "MAT4");
            if (binds != null && binds.length < joints.size() * 16) throw skin.error("has fewer matrices than joints");
            List<Bone> made = new ArrayList<>();
            for (Json joint : joints)
                made.add(new Bone(at(joint), binds == null ? IDENTITY : rows(binds, made.size() * 16)));
            return made;
        });
    }

    /** The number by which vertices name a bone. */
    int use(Bone bone) {
        if (bone.index < 0) {
            bone.index = bones.size();
            bones.add(bone);
        }
        return bone.index;
    }

    /** Writes the skeleton of the bones that are used, without the nodes that none of them depends on. */
    Skeleton write(RigWriter out) {
        for (Bone bone : bones) {
            for (Node up = bone.node; up != null && up.kept < 0; up = up.parent) up.kept = 0;
        }
        List<Node> kept = ordered.stream().filter(node -> node.kept == 0).toList();
        int[] links = new int[kept.size() * 2];
        for (int i = 0; i < kept.size(); i++) {
            Node node = kept.get(i);
            node.kept = i;
            links[i * 2] = node.parent == null ? -1 : node.parent.kept;
            links[i * 2 + 1] = node.slot;
        }
        float[] fixed = RigWriter.joined(kept, node -> node.local);
        float[] rest = RigWriter.joined(animated, node -> node.rest);
        float[] binds = RigWriter.joined(bones, bone -> bone.bind);
        int[] boneNodes = bones.stream().mapToInt(bone -> bone.node.kept).toArray();
        out.root
                .put("nodes", out.add(links))
                .put("fixed", out.add(fixed))
                .put("rest", out.add(rest))
                .put("bones", out.add(boneNodes))
                .put("binds", out.add(binds));
        return new Skeleton(links, fixed, rest, boneNodes, binds);
    }

    /** An {@link Affine} matrix from one of glTF's, which is by columns. */
    private static float[] rows(float[] columns, int at) {
        float[] rows = new float[Affine.SIZE];
        for (int i = 0; i < rows.length; i++) rows[i] = columns[at + i % 4 * 4 + i / 4];
        return rows;
    }
}
