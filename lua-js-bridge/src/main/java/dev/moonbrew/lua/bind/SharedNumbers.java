package dev.moonbrew.lua.bind;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Address;
import org.teavm.interop.PlatformMarker;
import org.teavm.interop.Platforms;
import org.teavm.jso.typedarrays.Float64Array;

/**
 * The numbers among a binding's arguments, on WebAssembly. Asking the runtime for one crosses to JavaScript three
 * times, so it copies them all into memory that both sides see: see {@code bridge/shared-numbers.js}.
 */
final class SharedNumbers {
    /** Held so that the memory is not freed. Reading goes by address, which is one instruction where the buffer takes dozens. */
    private static @Nullable DoubleBuffer numbers;

    private static int start;

    private SharedNumbers() {}

    /** TeaVM puts the answer in place of each call, so JavaScript carries none of this. */
    @PlatformMarker(Platforms.WEBASSEMBLY_GC)
    static boolean inUse() {
        return false;
    }

    static Float64Array view(int length) {
        if (numbers == null)
            numbers = ByteBuffer.allocateDirect(length * Double.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asDoubleBuffer();
        Float64Array view = Float64Array.fromJavaBuffer(numbers);
        start = view.getByteOffset();
        return view;
    }

    static boolean has(int position) {
        return ((int) get(0) >> position & 1) != 0;
    }

    /** The first number says where the running binding's begin. Its own first has a bit for each that was given. */
    static double get(int position) {
        int base = (int) Address.fromInt(start).getDouble();
        return Address.fromInt(start + (base + position) * Double.BYTES).getDouble();
    }
}
