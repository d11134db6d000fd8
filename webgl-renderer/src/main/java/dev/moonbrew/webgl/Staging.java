package dev.moonbrew.webgl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import org.teavm.interop.Address;
import org.teavm.interop.PlatformMarker;
import org.teavm.interop.Platforms;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * Shows Java arrays to WebGL. A direct buffer is the one kind of memory that JavaScript shares with both of TeaVM's
 * targets, and a bulk copy into it is far cheaper than converting an array. Each view is valid until the next call.
 */
final class Staging {
    /** The most floats or ints that one view can hold. */
    static final int WORDS = 1 << 18;

    private static final ByteBuffer BYTES = ByteBuffer.allocateDirect(WORDS * 4).order(ByteOrder.nativeOrder());
    private static final FloatBuffer FLOATS = BYTES.asFloatBuffer();
    private static final IntBuffer INTS = BYTES.asIntBuffer();

    private Staging() {}

    static ArrayBufferView floats(float[] values, int from, int count) {
        if (onJavaScript()) { // There a Java array is a typed array already.
            return new Float32Array(Float32Array.fromJavaArray(values).getBuffer(), from * 4, count);
        }
        FLOATS.clear();
        Float32Array all = Float32Array.fromJavaBuffer(FLOATS);
        int start = all.getByteOffset();
        Objects.checkFromIndexSize(0, count, WORDS);
        // The buffer's own copy takes several times as long.
        for (int i = 0; i < count; i++) Address.fromInt(start + i * Float.BYTES).putFloat(values[from + i]);
        return new Float32Array(all.getBuffer(), all.getByteOffset(), count);
    }

    /** A rectangle of a row-major grid that is {@code stride} values wide. */
    static ArrayBufferView ints(int[] values, int from, int stride, int width, int height) {
        INTS.clear();
        for (int row = 0; row < height; row++) {
            INTS.put(values, from + row * stride, width);
        }
        Int32Array all = Int32Array.fromJavaBuffer(INTS);
        return new Int32Array(all.getBuffer(), all.getByteOffset(), width * height);
    }

    /** A copy of any length, which the caller owns. */
    static Uint8Array copy(byte[] values) {
        Uint8Array out = new Uint8Array(values.length);
        for (int from = 0; from < values.length; from += WORDS * 4) {
            int count = Math.min(WORDS * 4, values.length - from);
            BYTES.clear();
            BYTES.put(values, from, count);
            Uint8Array all = Uint8Array.fromJavaBuffer(BYTES);
            out.set(new Uint8Array(all.getBuffer(), all.getByteOffset(), count), from);
        }
        return out;
    }

    /** TeaVM puts the answer in place of each call. */
    @PlatformMarker(Platforms.JAVASCRIPT)
    private static boolean onJavaScript() {
        return false;
    }
}
