package dev.moonbrew.lua.vm;

import org.teavm.jso.JSObject;

/**
 * Forms of a binding that compiled Lua calls with plain arguments, for what games do to each sprite in each tick. Each is a
 * function of its own to the browser, which can so write it inline and box no number. None may throw or run Lua.
 */
public interface Direct extends JSObject {
    /** @param <T> the Java class inside the userdata */
    @FunctionalInterface
    interface FloatGetter<T> extends Direct {
        double get(T self);
    }

    /**
     * For a setter or a method that takes up to three numbers and gives nothing. Those that it does not take are 0.
     *
     * @param <T> the Java class inside the userdata
     */
    @FunctionalInterface
    interface Setter<T> extends Direct {
        /** Returns false, having changed nothing, to leave the call to the ordinary body. */
        boolean set(T self, double a, double b, double c);
    }
}
