package dev.moonbrew.engine.mesh.rig;

import dev.moonbrew.engine.asset.Bytes;
import dev.moonbrew.engine.asset.DamagedFileException;
import dev.moonbrew.engine.asset.ImageAsset;
import dev.moonbrew.engine.draw.Mesh;
import dev.moonbrew.engine.draw.Surface;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A model as the glTF importer leaves it. The file is "MBRG", its version, the length of a JSON description, that
 * description, and little-endian words, of which the description names runs as {@code [first, count]}.
 */
public final class Rig {
    /** Follows the whole name of the maker's file. */
    public static final String SUFFIX = ".rig";

    public static final String MAGIC = "MBRG";
    public static final int VERSION = 1;
    public static final int HEADER_BYTES = 12;

    /** The box around it at rest, and one that holds it in every clip. */
    public final float[] bounds;

    public final float[] reach;
    public final Skeleton skeleton;
    public final List<Part> parts = new ArrayList<>();
    /** By name, sorted. */
    public final Map<String, Motion> motions = new TreeMap<>();

    private final Bytes bytes;
    private final int firstWord;
    private final float[] pose;
    private final float[] spare;

    /** The triangles of one material. */
    public final class Part {
        /** Null where the file gives no material. */
        public final @Nullable Surface surface;
        /** The box around it at rest. */
        public final float[] bounds;

        private final Json source;
        private @Nullable Mesh mesh;

        private Part(Json source, @Nullable Surface surface) {
            this.source = source;
            this.surface = surface;
            bounds = floats(source, "bounds");
        }

        /** It is read when first drawn. */
        public Mesh mesh() {
            if (mesh == null) {
                mesh = new Mesh(
                        floats(source, "vertices"),
                        ints(source, "indices"),
                        floats(source, "colors"),
                        floats(source, "skin"));
            }
            return mesh;
        }
    }

    /** {@code images} gives an image by its path. Throws a {@link DamagedFileException} or a {@code GameError}. */
    public Rig(String path, byte[] file, Function<String, ImageAsset> images) {
        bytes = new Bytes(file);
        if (!bytes.has(0, MAGIC) || bytes.i32Little(4) != VERSION) {
            throw new DamagedFileException("it is not a model of this version of Moonbrew; export the game again");
        }
        int length = bytes.i32Little(8);
        bytes.require(HEADER_BYTES, length);
        firstWord = HEADER_BYTES + length;
        Json root = JsonReader.read(path, Arrays.copyOfRange(file, HEADER_BYTES, firstWord));
        bytes.require(firstWord, root.require("words").asInt(0, Integer.MAX_VALUE / 4) * 4);
        bounds = floats(root, "bounds");
        reach = floats(root, "reach");
        skeleton = new Skeleton(
                ints(root, "nodes"),
                floats(root, "fixed"),
                floats(root, "rest"),
                ints(root, "bones"),
                floats(root, "binds"));
        pose = new float[skeleton.rest.length];
        spare = new float[pose.length];
        for (Json part : root.require("parts").items()) {
            Json material = part.get("material");
            parts.add(new Part(part, material == null ? null : surface(material, images)));
        }
        root.require("clips").members().forEach((name, clip) -> motions.put(name, motion(name, clip)));
    }

    /** The clip of that name, or of that name in another letter case. */
    public @Nullable Motion motion(String name) {
        Motion exact = motions.get(name);
        if (exact != null) return exact;
        for (Motion motion : motions.values()) {
            if (motion.name().equalsIgnoreCase(name)) return motion;
        }
        return null;
    }

    /** Writes the bones' matrices as the player has them, that share of a tick before the game came to that frame. */
    public void placeBones(@Nullable MotionPlayer player, int frame, double back, float[] out, int at) {
        if (player != null) player.pose(this, player.playedUntil == frame ? back : 0, pose, spare);
        skeleton.place(player == null ? skeleton.rest : pose, out, at);
    }

    public void forgetMeshes() {
        parts.forEach(part -> part.mesh = null);
    }

    private Motion motion(String name, Json clip) {
        List<Motion.Track> tracks = new ArrayList<>();
        Map<Json, float[]> times = new HashMap<>();
        for (Json track : clip.require("tracks").items()) {
            tracks.add(new Motion.Track(
                    track.require("target").asInt(0, pose.length - 3),
                    track.require("steps").asBoolean(),
                    times.computeIfAbsent(track.require("times"), run -> floats(track, "times")),
                    floats(track, "values")));
        }
        return new Motion(name, clip.require("seconds").asDouble(), tracks);
    }

    private static Surface surface(Json material, Function<String, ImageAsset> images) {
        Json image = material.get("image");
        Json glowImage = material.get("glow_image");
        int[] wrap = material.require("wrap").asInts(0, 0xFFFF);
        return new Surface(
                (int) material.require("color").asLong(),
                image == null ? null : images.apply(image.asString()),
                material.require("lit").asBoolean(),
                Surface.Alpha.values()[material.require("alpha").asInt(0, 2)],
                material.require("cutoff").asDouble(),
                material.require("two_sided").asBoolean(),
                material.require("smooth").asBoolean(),
                false,
                material.require("mipmaps").asBoolean(),
                1,
                1,
                new Surface.Finish(
                        (int) material.require("glow").asLong(),
                        glowImage == null ? null : images.apply(glowImage.asString()),
                        wrap[0],
                        wrap[1]));
    }

    private int[] ints(Json owner, String key) {
        int[] run = owner.require(key).asInts(0, bytes.length() / 4);
        int[] values = new int[run[1]];
        for (int i = 0; i < values.length; i++) values[i] = bytes.i32Little(firstWord + (run[0] + i) * 4);
        return values;
    }

    private float[] floats(Json owner, String key) {
        int[] bits = ints(owner, key);
        float[] values = new float[bits.length];
        for (int i = 0; i < values.length; i++) values[i] = Float.intBitsToFloat(bits[i]);
        return values;
    }
}
