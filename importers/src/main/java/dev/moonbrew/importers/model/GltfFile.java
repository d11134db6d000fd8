package dev.moonbrew.importers.model;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.importers.Conversion;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A .gltf or .glb: its JSON, and the numbers that its accessors name. Every reference and range is checked. */
final class GltfFile {
    private static final int GLB_MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BIN_CHUNK = 0x004E4942;
    private static final int MOST_NUMBERS = 100_000_000;
    private static final Map<String, Integer> COMPONENTS =
            Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);
    private static final Map<Integer, Integer> BYTES = Map.of(5120, 1, 5121, 1, 5122, 2, 5123, 2, 5125, 4, 5126, 4);

    final Conversion conversion;
    final Json root;

    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private @Nullable ByteBuffer binary;
    private long numbersRead;

    GltfFile(Conversion conversion) {
        this.conversion = conversion;
        byte[] bytes = conversion.read(conversion.path());
        ByteBuffer file = little(ByteBuffer.wrap(bytes));
        boolean packed = bytes.length >= 4 && file.getInt(0) == GLB_MAGIC;
        String start = new String(bytes, 0, Math.min(bytes.length, 64), StandardCharsets.ISO_8859_1);
        if (start.startsWith("version https://git-lfs")) throw damaged("this is a Git LFS pointer; run git lfs pull");
        if (!packed && conversion.path().toLowerCase(Locale.ROOT).endsWith(".glb") && !start.contains("{"))
            throw damaged("this is not a GLB file");
        root = JsonReader.read(conversion.path(), packed ? unpack(file) : bytes);
    }

    static List<Json> list(Json owner, String key) {
        Json list = owner.get(key);
        return list == null ? List.of() : list.items();
    }

    /** An empty object where a key on the way is absent. */
    static Json within(Json owner, String... keys) {
        Json found = owner;
        for (String key : keys) found = Objects.requireNonNullElseGet(found.get(key), Json::object);
        return found;
    }

    static int integer(Json owner, String key, int fallback) {
        return owner.has(key) ? owner.require(key).asInt(0, Integer.MAX_VALUE) : fallback;
    }

    static double number(Json owner, String key, double fallback) {
        return owner.has(key) ? owner.require(key).asDouble(-Float.MAX_VALUE, Float.MAX_VALUE) : fallback;
    }

    static boolean flag(Json owner, String key) {
        return owner.has(key) && owner.require(key).asBoolean();
    }

    static float[] vector(Json owner, String key, float... fallback) {
        return owner.has(key) ? ValueReaders.vector(owner.require(key), fallback.length) : fallback;
    }

    /** The number in a reference to one of the root's arrays. */
    int index(String array, Json reference) {
        int index = reference.asInt(0, Integer.MAX_VALUE);
        int size = list(root, array).size();
        if (index >= size) throw reference.error("is " + index + ", but the file has " + size + " " + array);
        return index;
    }

    Json item(String array, Json reference) {
        return list(root, array).get(index(array, reference));
    }

    int count(Json accessorReference) {
        return item("accessors", accessorReference).require("count").asInt(1, Integer.MAX_VALUE);
    }

    /** An accessor's numbers, of one of those types. {@code shares} are from 0 to 1 even if the file forgets to say so. */
    float[] read(Json reference, boolean shares, String... types) {
        Json accessor = item("accessors", reference);
        int size =
                Objects.requireNonNull(COMPONENTS.get(accessor.require("type").asOneOf(types)));
        int count = count(reference);
        boolean normalized = shares || flag(accessor, "normalized");
        Json type = accessor.require("componentType");
        float[] values = accessor.has("bufferView")
                ? elements(accessor, type, size, count, normalized)
                : allot(accessor, size, count);
        Json sparse = accessor.get("sparse");
        if (sparse != null) {
            int replaced = sparse.require("count").asInt(0, count);
            Json indices = sparse.require("indices");
            float[] places = elements(indices, indices.require("componentType"), 1, replaced, false);
            float[] others = elements(sparse.require("values"), type, size, replaced, normalized);
            for (int i = 0; i < replaced; i++) {
                if (places[i] < 0 || places[i] >= count)
                    throw indices.error("names an element that the accessor lacks");
                System.arraycopy(others, i * size, values, (int) places[i] * size, size);
            }
        }
        return values;
    }

    /** The bytes of the buffer view that {@code owner} names. */
    ByteBuffer view(Json owner) {
        Json view = item("bufferViews", owner.require("bufferView"));
        ByteBuffer buffer = buffers.computeIfAbsent(index("buffers", view.require("buffer")), this::buffer);
        int offset = integer(view, "byteOffset", 0);
        int length = view.require("byteLength").asInt(0, Integer.MAX_VALUE);
        if ((long) offset + length > buffer.limit()) throw view.error("reaches past the end of its buffer");
        return little(buffer.slice(offset, length));
    }

    /** The game's file that a URI names, or null for one that holds its own data. */
    @Nullable
    String pathOf(Json uri) {
        String text = uri.asString();
        if (text.startsWith("data:")) return null;
        String decoded;
        try {
            decoded = URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            decoded = text;
        }
        return conversion.resolve(conversion.path(), decoded, uri::errorHere);
    }

    byte[] bytesOf(Json uri) {
        String path = pathOf(uri);
        if (path != null) return conversion.read(path);
        try {
            return Base64.getDecoder()
                    .decode(uri.asString().substring(uri.asString().indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw uri.error("is not base64");
        }
    }

    ProjectError damaged(String why) {
        return new ProjectError(conversion.path(), why);
    }

    private ByteBuffer buffer(int index) {
        Json buffer = list(root, "buffers").get(index);
        ByteBuffer bytes = index == 0 && binary != null && !buffer.has("uri")
                ? binary
                : ByteBuffer.wrap(bytesOf(buffer.require("uri")));
        int length = integer(buffer, "byteLength", 0);
        if (bytes.limit() < length)
            throw buffer.error("is cut short: it has " + bytes.limit() + " of " + length + " bytes");
        String path = buffer.has("uri") ? pathOf(buffer.require("uri")) : null;
        if (path != null) conversion.omit(path);
        return bytes;
    }

    private float[] allot(Json owner, int size, int count) {
        numbersRead += (long) size * count;
        if (numbersRead > MOST_NUMBERS) throw owner.error("takes the model past the limit of 100,000,000 numbers");
        return new float[size * count];
    }

    private float[] elements(Json owner, Json componentType, int size, int count, boolean normalized) {
        int type = componentType.asInt(0, Integer.MAX_VALUE);
        Integer bytes = BYTES.get(type);
        if (bytes == null) throw componentType.error("is " + type + ", which is no type of glTF");
        ByteBuffer view = view(owner);
        int offset = integer(owner, "byteOffset", 0);
        int given = integer(item("bufferViews", owner.require("bufferView")), "byteStride", 0);
        int stride = given == 0 ? size * bytes : given;
        if (offset + (count - 1L) * stride + (long) size * bytes > view.limit())
            throw owner.error("reaches past the end of its buffer view");
        float[] values = allot(owner, size, count);
        for (int i = 0; i < values.length; i++) {
            int at = offset + i / size * stride + i % size * bytes;
            values[i] = switch (type) {
                case 5120 -> normalized ? Math.max(view.get(at) / 127f, -1) : view.get(at);
                case 5121 -> Byte.toUnsignedInt(view.get(at)) / (normalized ? 255f : 1);
                case 5122 -> normalized ? Math.max(view.getShort(at) / 32767f, -1) : view.getShort(at);
                case 5123 -> Short.toUnsignedInt(view.getShort(at)) / (normalized ? 65535f : 1);
                case 5125 -> (float) Integer.toUnsignedLong(view.getInt(at));
                default -> view.getFloat(at);
            };
            if (!Float.isFinite(values[i])) throw owner.error("holds a number that is not finite");
        }
        return values;
    }

    /** Returns the JSON chunk, and keeps the binary one. */
    private byte[] unpack(ByteBuffer file) {
        if (file.limit() >= 8 && file.getInt(4) != 2)
            throw damaged("this is version " + file.getInt(4) + " of GLB; export it as glTF 2.0");
        if (file.limit() < 20 || Integer.toUnsignedLong(file.getInt(8)) > file.limit())
            throw damaged("the file is cut short");
        byte[] json = null;
        for (int at = 12, length; at + 8 <= file.getInt(8); at += 8 + length) {
            length = file.getInt(at);
            if (length < 0 || length > file.limit() - at - 8) throw damaged("the file is cut short");
            if (file.getInt(at + 4) == BIN_CHUNK && binary == null) binary = file.slice(at + 8, length);
            if (file.getInt(at + 4) == JSON_CHUNK && json == null) {
                // Some exporters pad with zeros where they should with spaces.
                int end = at + 8 + length;
                while (end > at + 8 && file.get(end - 1) == 0) end--;
                json = Arrays.copyOfRange(file.array(), at + 8, end);
            }
        }
        if (json == null) throw damaged("the file has no JSON chunk");
        return json;
    }

    private static ByteBuffer little(ByteBuffer bytes) {
        return bytes.order(ByteOrder.LITTLE_ENDIAN);
    }
}
