package dev.moonbrew.lua.bind;

import dev.moonbrew.lua.vm.BindingPort;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The checked arguments and the results of a running binding. Positions count the declared parameters from 1, without
 * {@code self}. It is valid until the body returns, also across calls back into Lua; do not keep it.
 */
public final class Call {
    private final BindingPort port;
    private Slot[] results = {new Slot()};
    private int resultCount;

    /** TeaVM wraps each JS object that is stored in a Java array, with a weak reference, but not one in a field. */
    private static final class Slot {
        @Nullable
        LuaValue value;
    }

    Call(BindingPort port) {
        this.port = port;
    }

    /** Whether an optional argument was given and is not nil. */
    public boolean has(int position) {
        return SharedNumbers.inUse() ? SharedNumbers.has(position) : port.hasArgument(position);
    }

    /** An argument of a numeric type. It may be NaN or infinite. */
    public double number(int position) {
        return SharedNumbers.inUse() ? SharedNumbers.get(position) : port.numberArgument(position);
    }

    public double number(int position, double fallback) {
        return has(position) ? number(position) : fallback;
    }

    /** An argument of a numeric type, truncated toward zero and clamped to an int; NaN gives 0. */
    public int integer(int position) {
        // TeaVM's JavaScript target wraps a cast that overflows.
        double value = number(position);
        return value >= Integer.MAX_VALUE
                ? Integer.MAX_VALUE
                : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
    }

    public int integer(int position, int fallback) {
        return has(position) ? integer(position) : fallback;
    }

    /** An {@link Type#EXACT_INTEGER} argument. */
    public long int64(int position) {
        return Values.toLong(value(position));
    }

    public boolean truthy(int position) {
        return Values.truthy(value(position));
    }

    /** A string argument, decoded as UTF-8. */
    public String string(int position) {
        return Values.toText(value(position));
    }

    public String string(int position, String fallback) {
        return has(position) ? string(position) : fallback;
    }

    /** For a string argument: a number that no other text has had, or NaN. It spares WebAssembly fetching one that it has just seen. */
    public double serial(int position) {
        return SharedNumbers.inUse() ? SharedNumbers.get(position) : Double.NaN;
    }

    /** An argument as Lua holds it. Not for {@code NUMBER}, {@code STRICT_NUMBER} or {@code INTEGER}: those come unboxed. */
    public @Nullable LuaValue value(int position) {
        return port.valueArgument(position);
    }

    /** As {@link #value}, for an argument that its type or {@link #has} shows not to be nil. */
    public LuaValue required(int position) {
        LuaValue value = value(position);
        if (value == null) {
            throw new IllegalArgumentException("argument #" + position + " must not be nil");
        }
        return value;
    }

    /** The object inside an argument of that class. */
    public <T> T object(int position, UserClass<T> type) {
        T host = type.unwrap(value(position));
        if (host == null) {
            throw new IllegalArgumentException("bad argument #" + position + " (" + type.name() + " expected, got "
                    + Values.typeName(value(position)) + ")");
        }
        return host;
    }

    /** Adds a result. A body that adds none returns no values. */
    public void result(@Nullable LuaValue value) {
        if (resultCount == results.length) {
            results = Arrays.copyOf(results, resultCount + 1);
            results[resultCount] = new Slot();
        }
        results[resultCount++].value = value;
    }

    public void result(boolean value) {
        result(Values.of(value));
    }

    /** Adds a string, or nil for null. */
    public void resultString(@Nullable String text) {
        result(text == null ? null : Values.of(text));
    }

    public void resultInteger(int value) {
        result(Values.ofInteger(value));
    }

    public void resultInteger(long value) {
        result(Values.ofInteger(value));
    }

    public void resultFloat(double value) {
        result(Values.ofFloat(value));
    }

    public void resultNil() {
        result((LuaValue) null);
    }

    int resultCount() {
        return resultCount;
    }

    /** Hands the results past {@code mark} to the runtime; those before it belong to an outer call of the binding. */
    int deliver(int mark) {
        int count = resultCount - mark;
        for (int i = 0; i < count; i++) {
            port.setResult(i, results[mark + i].value);
        }
        discard(mark);
        return count;
    }

    void discard(int mark) {
        while (resultCount > mark) {
            results[--resultCount].value = null;
        }
    }
}
