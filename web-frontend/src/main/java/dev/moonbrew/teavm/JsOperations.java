package dev.moonbrew.teavm;

import org.teavm.interop.NoSideEffects;

/** What {@link JsArithmetic} makes the JavaScript build call. It writes the native methods itself. */
final class JsOperations {
    private JsOperations() {}

    @NoSideEffects
    static native double bracket(double value);

    @NoSideEffects
    static native int high(double value);

    @NoSideEffects
    static native int low(double value);

    @NoSideEffects
    static native double join(int high, int low);

    @NoSideEffects
    static int toInt(double value) {
        return value > Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value < Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    @NoSideEffects
    static long toLong(double value) {
        if (Double.isNaN(value)) return 0;
        return value >= 0x1p63 ? Long.MAX_VALUE : value < -0x1p63 ? Long.MIN_VALUE : (long) value;
    }
}
