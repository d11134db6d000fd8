package dev.moonbrew.importers.model;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.mesh.rig.Rig;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** Gathers the file that the engine's {@link Rig} reads. */
final class RigWriter {
    final Json root = Json.object();

    private final ByteArrayOutputStream words = new ByteArrayOutputStream();

    static <T> float[] joined(List<T> items, Function<T, float[]> numbers) {
        float[] all = new float
                [items.stream().mapToInt(item -> numbers.apply(item).length).sum()];
        int at = 0;
        for (T item : items) {
            float[] own = numbers.apply(item);
            System.arraycopy(own, 0, all, at, own.length);
            at += own.length;
        }
        return all;
    }

    /** Stores the numbers, and returns how the description names them. */
    Json add(float[] values) {
        ByteBuffer bytes = room(values.length * 4);
        bytes.asFloatBuffer().put(values);
        return append(bytes.array());
    }

    Json add(int[] values) {
        ByteBuffer bytes = room(values.length * 4);
        bytes.asIntBuffer().put(values);
        return append(bytes.array());
    }

    byte[] finish() {
        byte[] description = root.put("words", words.size() / 4).toString().getBytes(StandardCharsets.UTF_8);
        return room(Rig.HEADER_BYTES + description.length + words.size())
                .put(Rig.MAGIC.getBytes(StandardCharsets.US_ASCII))
                .putInt(Rig.VERSION)
                .putInt(description.length)
                .put(description)
                .put(words.toByteArray())
                .array();
    }

    private Json append(byte[] bytes) {
        Json run = Json.array().add(Json.of(words.size() / 4)).add(Json.of(bytes.length / 4));
        words.writeBytes(bytes);
        return run;
    }

    private static ByteBuffer room(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
