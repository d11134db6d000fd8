package dev.moonbrew.e2e.models;

import dev.moonbrew.e2e.page.Fixtures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Makes the keeper of Lantern Isle: a skinned figure with the clips idle, walk and leap, and a lantern that hangs from a
 * joint. {@code ./run-tests --quick -Dtest=ModelGuideTest -Dmoonbrew.update} writes it into the game.
 */
final class KeeperModel {
    private static final int SEGMENTS = 12;
    private static final int KEYS = 12;
    private static final int ROBE = 0x7a5cf0;
    private static final int SKIN = 0xffd2ae;
    private static final int GOLD = 0xffe07a;
    private static final int DARK = 0x1c1430;

    private enum Bone {
        HIPS(null, 0, 0.35),
        CHEST(HIPS, 0, 0.55),
        HEAD(CHEST, 0, 0.75),
        HAT(HEAD, 0, 1.2),
        TIP(HAT, 0, 1.4),
        LEFT_ARM(CHEST, 0.23, 0.68),
        RIGHT_ARM(CHEST, -0.23, 0.68),
        LEFT_LEG(HIPS, 0.12, 0.35),
        RIGHT_LEG(HIPS, -0.12, 0.35);

        final Bone parent;
        final double x;
        final double y;

        Bone(Bone parent, double x, double y) {
            this.parent = parent;
            this.x = x;
            this.y = y;
        }
    }

    /** A bone's degrees about one axis: {@code mean + swing * sin} of the clip's phase. */
    private record Sway(Bone bone, int axis, double mean, double swing) {}

    private final Glb glb = new Glb();
    private DoubleStream.Builder positions = DoubleStream.builder();
    private DoubleStream.Builder normals = DoubleStream.builder();
    private DoubleStream.Builder colors = DoubleStream.builder();
    private DoubleStream.Builder weights = DoubleStream.builder();
    private IntStream.Builder joints = IntStream.builder();
    private IntStream.Builder indices = IntStream.builder();
    private int vertices;

    static byte[] make() {
        KeeperModel keeper = new KeeperModel();
        keeper.addFigure();
        keeper.addLantern();
        keeper.addNodes();
        keeper.addClips();
        return keeper.glb.bytes();
    }

    private void addFigure() {
        lathe(ROBE, 0, 0, Bone.HIPS, Bone.CHEST, 0, 0.2, 0.36, 0.2, 0.34, 0.26, 0.26, 0.48, 0.17, 0.72, 0, 0.74);
        lathe(GOLD, 0, 0, Bone.HIPS, Bone.HIPS, 0.37, 0.19, 0.345, 0.27);
        ball(SKIN, 0, 0.88, 0, 0.25, Bone.HEAD);
        lathe(ROBE, 0, -0.03, Bone.HEAD, Bone.HEAD, 0, 1.02, 0.4, 1.02, 0.39, 1.04, 0.22, 1.1, 0.17, 1.22);
        lathe(GOLD, 0, -0.03, Bone.HEAD, Bone.HEAD, 0.235, 1.09, 0.2, 1.17);
        lathe(ROBE, 0, -0.03, Bone.HEAD, Bone.TIP, 0.17, 1.22, 0.12, 1.35, 0.06, 1.5, 0, 1.65);
        for (Bone arm : List.of(Bone.LEFT_ARM, Bone.RIGHT_ARM)) {
            lathe(ROBE, arm.x, 0, arm, arm, 0, 0.42, 0.09, 0.42, 0.06, 0.68, 0, 0.72);
            ball(SKIN, arm.x, 0.39, 0, 0.065, arm);
            ball(DARK, arm.x * 0.42, 0.88, 0.21, 0.045, Bone.HEAD);
        }
        for (Bone leg : List.of(Bone.LEFT_LEG, Bone.RIGHT_LEG)) {
            lathe(0x3b3656, leg.x, 0, leg, leg, 0.06, 0.05, 0.07, 0.35);
            ball(0x3b3656, leg.x, 0.09, 0.04, 0.09, leg);
        }
        endMesh("{'name': 'figure', 'pbrMetallicRoughness': {'metallicFactor': 0}}", true);
    }

    private void addLantern() {
        lathe(GOLD, 0, 0, Bone.HIPS, Bone.HIPS, 0, -0.24, 0.07, -0.24, 0.09, -0.16, 0.07, -0.09);
        lathe(DARK, 0, 0, Bone.HIPS, Bone.HIPS, 0.1, -0.1, 0.02, -0.04, 0.01, 0);
        endMesh("{'name': 'lantern', 'extensions': {'KHR_materials_unlit': {}}}", false);
        glb.root.put("extensionsUsed", Fixtures.json("['KHR_materials_unlit']"));
    }

    private void addNodes() {
        int count = Bone.values().length;
        DoubleStream.Builder binds = DoubleStream.builder();
        for (Bone bone : Bone.values()) {
            List<Integer> children = new ArrayList<>();
            for (Bone other : Bone.values()) {
                if (other.parent == bone) children.add(other.ordinal());
            }
            if (bone == Bone.RIGHT_ARM) children.add(count);
            glb.add(
                    "nodes",
                    "{'name': '%s', 'translation': [%s, %s, 0] %s}",
                    bone.name().toLowerCase(Locale.ROOT),
                    bone.x - (bone.parent == null ? 0 : bone.parent.x),
                    bone.y - (bone.parent == null ? 0 : bone.parent.y),
                    children.isEmpty() ? "" : ", 'children': " + children);
            DoubleStream.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -bone.x, -bone.y, 0, 1)
                    .forEach(binds);
        }
        glb.add(
                "nodes",
                "{'name': 'lantern', 'mesh': 1, 'translation': [0, -0.31, 0], 'rotation': [0.5, 0, 0, 0.8660254]}");
        glb.add("nodes", "{'name': 'keeper', 'mesh': 0, 'skin': 0}");
        glb.add(
                "skins",
                "{'joints': %s, 'inverseBindMatrices': %s}",
                IntStream.range(0, count).boxed().toList(),
                glb.floats(16, binds.build().toArray()));
        glb.add("scenes", "{'nodes': [0, %s]}", count + 1);
    }

    private void addClips() {
        clip(
                "idle",
                2.4,
                0.012,
                new Sway(Bone.HEAD, 1, 0, 14),
                new Sway(Bone.TIP, 2, 0, 10),
                new Sway(Bone.LEFT_ARM, 2, 22, 3),
                new Sway(Bone.RIGHT_ARM, 0, -62, 4));
        clip(
                "walk",
                0.45,
                0.05,
                new Sway(Bone.HIPS, 2, 0, 5),
                new Sway(Bone.CHEST, 0, 8, 0),
                new Sway(Bone.HAT, 0, -16, 0),
                new Sway(Bone.TIP, 2, 0, -16),
                new Sway(Bone.LEFT_ARM, 0, 0, 55),
                new Sway(Bone.RIGHT_ARM, 0, -70, -12),
                new Sway(Bone.LEFT_LEG, 0, 0, -48),
                new Sway(Bone.RIGHT_LEG, 0, 0, 48));
        clip(
                "leap",
                0.5,
                0,
                new Sway(Bone.HAT, 0, -22, 6),
                new Sway(Bone.LEFT_ARM, 2, 105, 15),
                new Sway(Bone.RIGHT_ARM, 0, -95, 6),
                new Sway(Bone.LEFT_LEG, 0, -55, 6),
                new Sway(Bone.RIGHT_LEG, 0, 45, 6));
    }

    private void clip(String name, double seconds, double bob, Sway... sways) {
        double[] times = IntStream.rangeClosed(0, KEYS)
                .mapToDouble(key -> seconds * key / KEYS)
                .toArray();
        double[] wave = IntStream.rangeClosed(0, KEYS)
                .mapToDouble(key -> StrictMath.sin(2 * Math.PI * key / KEYS))
                .toArray();
        String[][] channels = new String[sways.length + 1][];
        for (int i = 0; i < sways.length; i++) {
            double[] turns = new double[wave.length * 4];
            for (int key = 0; key < wave.length; key++) {
                double half = Math.toRadians(sways[i].mean + sways[i].swing * wave[key]) / 2;
                turns[key * 4 + sways[i].axis] = StrictMath.sin(half);
                turns[key * 4 + 3] = StrictMath.cos(half);
            }
            channels[i] = glb.channel(i, sways[i].bone.ordinal(), "rotation", "LINEAR", times, turns);
        }
        double[] hips = Arrays.stream(wave)
                .flatMap(sin -> DoubleStream.of(0, Bone.HIPS.y + bob * (1 - sin * sin), 0))
                .toArray();
        channels[sways.length] = glb.channel(sways.length, 0, "translation", "LINEAR", times, hips);
        glb.clip(name, channels);
    }

    private void ball(int color, double x, double y, double z, double radius, Bone bone) {
        int rings = radius > 0.1 ? 8 : 4;
        lathe(
                color,
                x,
                z,
                bone,
                bone,
                IntStream.rangeClosed(0, rings)
                        .mapToDouble(ring -> Math.PI * ring / rings)
                        .flatMap(angle ->
                                DoubleStream.of(radius * StrictMath.sin(angle), y - radius * StrictMath.cos(angle)))
                        .toArray());
    }

    /** Spins pairs of a radius and a height about an upright. The first ring follows one bone, and the last the other. */
    private void lathe(int color, double x, double z, Bone low, Bone high, double... profile) {
        int rings = profile.length / 2;
        for (int ring = 0; ring < rings; ring++) {
            int below = Math.max(0, ring - 1) * 2;
            int above = Math.min(rings - 1, ring + 1) * 2;
            double out = profile[above + 1] - profile[below + 1];
            double up = profile[below] - profile[above];
            double length = StrictMath.hypot(out, up);
            double share = low == high ? 0 : ring / (rings - 1.0);
            for (int segment = 0; segment < SEGMENTS; segment++) {
                double sin = StrictMath.sin(2 * Math.PI * segment / SEGMENTS);
                double cos = StrictMath.cos(2 * Math.PI * segment / SEGMENTS);
                positions
                        .add(x + profile[ring * 2] * sin)
                        .add(profile[ring * 2 + 1])
                        .add(z + profile[ring * 2] * cos);
                normals.add(out * sin / length).add(up / length).add(out * cos / length);
                for (int shift = 16; shift >= 0; shift -= 8)
                    colors.add(StrictMath.pow(((color >> shift & 255) / 255.0 + 0.055) / 1.055, 2.4));
                joints.add(share < 1 ? low.ordinal() : 0)
                        .add(share > 0 ? high.ordinal() : 0)
                        .add(0)
                        .add(0);
                weights.add(1 - share).add(share).add(0).add(0);
                int next = vertices - segment + (segment + 1) % SEGMENTS;
                if (ring + 1 < rings)
                    IntStream.of(vertices, next, next + SEGMENTS, vertices, next + SEGMENTS, vertices + SEGMENTS)
                            .forEach(indices);
                vertices++;
            }
        }
    }

    private void endMesh(String material, boolean skinned) {
        String skin = skinned
                ? ", 'JOINTS_0': %s, 'WEIGHTS_0': %s"
                        .formatted(
                                glb.shorts(4, joints.build().toArray()),
                                glb.floats(4, weights.build().toArray()))
                : "";
        glb.add(
                "meshes",
                "{'primitives': [{'attributes': {'POSITION': %s, 'NORMAL': %s, 'COLOR_0': %s %s}, 'indices': %s, 'material': %s}]}",
                glb.floats(3, positions.build().toArray()),
                glb.floats(3, normals.build().toArray()),
                glb.floats(3, colors.build().toArray()),
                skin,
                glb.shorts(1, indices.build().toArray()),
                glb.add("materials", material));
        positions = DoubleStream.builder();
        normals = DoubleStream.builder();
        colors = DoubleStream.builder();
        weights = DoubleStream.builder();
        joints = IntStream.builder();
        indices = IntStream.builder();
        vertices = 0;
    }
}
