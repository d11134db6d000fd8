package dev.moonbrew.e2e.models;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.IntStream;

/** Writes glTF files. JSON is given with single quotes, and with {@code %s} for what follows it. */
final class Glb {
    final Json root = Fixtures.json("{'asset': {'version': '2.0'}}");
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    /** Appends to one of the root's arrays, and returns the index. */
    int add(String array, String json, Object... values) {
        if (!root.has(array)) root.put(array, Json.array());
        return root.require(array)
                        .add(Fixtures.json(json.formatted(values)))
                        .items()
                        .size()
                - 1;
    }

    int view(byte[] bytes, String more) {
        int view = add(
                "bufferViews", "{'buffer': 0, 'byteOffset': %s, 'byteLength': %s %s}", data.size(), bytes.length, more);
        data.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4));
        return view;
    }

    static byte[] floatBytes(double... values) {
        ByteBuffer bytes = little(values.length * 4);
        for (double value : values) bytes.putFloat((float) value);
        return bytes.array();
    }

    /** An accessor of {@code size} floats an element, with the bounds that positions and times must have. */
    int floats(int size, double... values) {
        Json least = Json.array();
        Json greatest = Json.array();
        for (int i = 0; i < size; i++) {
            int part = i;
            var all = IntStream.range(0, values.length / size)
                    .mapToDouble(at -> (float) values[at * size + part])
                    .summaryStatistics();
            least.add(Json.of(all.getMin()));
            greatest.add(Json.of(all.getMax()));
        }
        return accessor(floatBytes(values), 5126, size, values.length, ", 'min': " + least + ", 'max': " + greatest);
    }

    int shorts(int size, int... values) {
        ByteBuffer bytes = little(values.length * 2);
        for (int value : values) bytes.putShort((short) value);
        return accessor(bytes.array(), 5123, size, values.length, "");
    }

    /** A channel and its sampler, which is the {@code index}th of its animation. */
    String[] channel(int index, int node, String path, String interpolation, double[] times, double... values) {
        return new String[] {
            "{'sampler': %s, 'target': {'node': %s, 'path': '%s'}}".formatted(index, node, path),
            "{'input': %s, 'output': %s, 'interpolation': '%s'}"
                    .formatted(floats(1, times), floats(path.equals("rotation") ? 4 : 3, values), interpolation)
        };
    }

    Glb clip(String name, String[]... channels) {
        add(
                "animations",
                "{'name': '%s', 'channels': %s, 'samplers': %s}",
                name,
                Arrays.stream(channels).map(pair -> pair[0]).toList(),
                Arrays.stream(channels).map(pair -> pair[1]).toList());
        return this;
    }

    byte[] bytes() {
        root.put("buffers", Fixtures.json("[{'byteLength': " + data.size() + "}]"));
        String text = root.toString();
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
        int length = 28 + json.length + data.size();
        return little(length)
                .putInt(0x46546C67)
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .putInt(0x4E4F534A)
                .put(json)
                .putInt(data.size())
                .putInt(0x004E4942)
                .put(data.toByteArray())
                .array();
    }

    /** As a .gltf whose buffer is at that URI, or for null within it. */
    String text(String uri) {
        String place = uri != null
                ? uri
                : "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer());
        return root.put("buffers", Fixtures.json("[{'byteLength': %s, 'uri': '%s'}]".formatted(data.size(), place)))
                .toString();
    }

    byte[] buffer() {
        return data.toByteArray();
    }

    private int accessor(byte[] bytes, int componentType, int size, int numbers, String more) {
        String type = size == 1 ? "SCALAR" : size == 16 ? "MAT4" : "VEC" + size;
        return add(
                "accessors",
                "{'bufferView': %s, 'componentType': %s, 'type': '%s', 'count': %s %s}",
                view(bytes, ""),
                componentType,
                type,
                numbers / size,
                more);
    }

    private static ByteBuffer little(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
