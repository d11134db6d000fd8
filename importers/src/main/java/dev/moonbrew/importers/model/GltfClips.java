package dev.moonbrew.importers.model;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.mesh.rig.Motion;
import dev.moonbrew.engine.mesh.rig.Skeleton;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns glTF's animations into {@link Motion}s, cutting arcs and splines into straight pieces. */
final class GltfClips {
    private static final Map<String, Integer> OFFSETS =
            Map.of("translation", 0, "rotation", Skeleton.ROTATION, "scale", Skeleton.SCALE);
    /** Between quaternions this near, in radians, a straight line is within a twentieth of a degree of the arc. */
    private static final double LONGEST_ARC = 0.25;

    private static final int MOST_PIECES = 32;
    private static final double PIECES_A_SECOND = 60;

    final List<Motion> motions = new ArrayList<>();

    private final GltfFile file;
    private final GltfNodes nodes;

    GltfClips(GltfFile file, GltfNodes nodes) {
        this.file = file;
        this.nodes = nodes;
        Set<String> names = new HashSet<>();
        for (Json animation : GltfFile.list(file.root, "animations")) {
            String name = animation.has("name") ? animation.require("name").asString() : "";
            if (name.isEmpty()) name = "clip" + (motions.size() + 1);
            while (!names.add(name)) name += "_" + (motions.size() + 1);
            motions.add(read(name, animation));
        }
        nodes.findMovers();
    }

    void write(RigWriter out) {
        Json clips = Json.object();
        Map<FloatBuffer, Json> storedTimes = new HashMap<>();
        for (Motion motion : motions) {
            Json tracks = Json.array();
            for (Motion.Track track : motion.tracks()) {
                tracks.add(Json.object()
                        .put("target", track.target)
                        .put("steps", track.steps)
                        .put(
                                "times",
                                storedTimes.computeIfAbsent(FloatBuffer.wrap(track.times), key -> out.add(track.times)))
                        .put("values", out.add(track.values)));
            }
            clips.put(
                    motion.name(),
                    Json.object().put("seconds", motion.seconds()).put("tracks", tracks));
        }
        out.root.put("clips", clips);
    }

    private Motion read(String name, Json animation) {
        List<Motion.Track> tracks = new ArrayList<>();
        List<Json> samplers = GltfFile.list(animation, "samplers");
        double seconds = 0;
        for (Json channel : GltfFile.list(animation, "channels")) {
            Json sampler = samplers.get(channel.require("sampler").asInt(0, samplers.size() - 1));
            float[] times = file.read(sampler.require("input"), false, "SCALAR");
            for (int i = 1; i < times.length; i++) {
                if (times[i] < times[i - 1]) throw sampler.require("input").error("has times that do not rise");
            }
            seconds = Math.max(seconds, times[times.length - 1]);
            Json target = channel.require("target");
            String path = target.require("path").asString();
            if (path.equals("weights"))
                file.conversion.warn(target.errorHere("morph targets are not animated; they keep their first weights"));
            Integer offset = OFFSETS.get(path);
            if (offset != null && target.has("node"))
                addTrack(sampler, times, nodes.at(target.require("node")), offset, tracks);
        }
        return new Motion(name, seconds, tracks);
    }

    private void addTrack(Json sampler, float[] times, GltfNodes.Node node, int offset, List<Motion.Track> tracks) {
        boolean turns = offset == Skeleton.ROTATION;
        int size = turns ? 4 : 3;
        String way = sampler.has("interpolation")
                ? sampler.require("interpolation").asOneOf("LINEAR", "STEP", "CUBICSPLINE")
                : "LINEAR";
        boolean cubic = way.equals("CUBICSPLINE");
        float[] values = file.read(sampler.require("output"), turns, turns ? "VEC4" : "VEC3");
        if (values.length != times.length * size * (cubic ? 3 : 1))
            throw sampler.error("has an output that does not fit its " + times.length + " times");
        // Exporters key every part of every bone, and most of those keys only repeat the rest pose.
        boolean still = !cubic;
        for (int i = 0; still && i < values.length; i++)
            still = Math.abs(values[i] - node.rest[offset + i % size]) < 1e-6;
        if (still) return;
        List<float[]> keys = new ArrayList<>();
        List<float[]> moments = new ArrayList<>();
        for (int key = 0; key < times.length; key++) {
            double span = key + 1 < times.length ? (double) times[key + 1] - times[key] : 0;
            boolean arcs = turns && way.equals("LINEAR") && span > 0;
            double arc = arcs ? alignNext(values, key * 4) : 0;
            double wanted = cubic && span > 0 ? Math.max(4, span * PIECES_A_SECOND) : arc / LONGEST_ARC;
            int pieces = (int) Math.max(1, Math.min(MOST_PIECES, Math.ceil(wanted)));
            for (int piece = 0; piece < pieces; piece++) {
                double u = (double) piece / pieces;
                moments.add(new float[] {(float) (times[key] + span * u)});
                float[] value = new float[size];
                for (int i = 0; i < size; i++) {
                    value[i] = (float)
                            (cubic
                                    ? spline(values, (key * 3 + 1) * size + i, size, span, u)
                                    : alongArc(values, key * size + i, arc, u));
                }
                keys.add(value);
            }
        }
        tracks.add(new Motion.Track(
                nodes.slotOf(node) + offset,
                way.equals("STEP"),
                RigWriter.joined(moments, moment -> moment),
                RigWriter.joined(keys, value -> value)));
    }

    /** Makes the next quaternion the nearer of its two forms, and returns the angle to it. */
    private static double alignNext(float[] values, int at) {
        double dot = 0;
        for (int i = at; i < at + 4; i++) dot += (double) values[i] * values[i + 4];
        for (int i = at + 4; dot < 0 && i < at + 8; i++) values[i] = -values[i];
        return StrictMath.acos(Math.min(1, Math.abs(dot)));
    }

    private static double alongArc(float[] values, int at, double arc, double u) {
        if (u == 0) return values[at];
        return (StrictMath.sin((1 - u) * arc) * values[at] + StrictMath.sin(u * arc) * values[at + 4])
                / StrictMath.sin(arc);
    }

    /** After a key's value come its out-tangent, and then the next key's in-tangent and value. */
    private static double spline(float[] values, int at, int size, double span, double u) {
        if (u == 0) return values[at];
        double eased = u * u * (3 - 2 * u);
        return (1 - eased) * values[at]
                + eased * values[at + 3 * size]
                + span * u * (u - 1) * ((u - 1) * values[at + size] + u * values[at + 2 * size]);
    }
}
