package dev.moonbrew.lua.bind;

import dev.moonbrew.engine.base.TickLimit;
import dev.moonbrew.lua.vm.BindingPort;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaHalt;
import dev.moonbrew.lua.vm.Values;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a declared body for the runtime, and turns what it throws into a status so that no exception crosses over. */
final class Binding implements BindingPort.Entry {
    /** Result 0 is a message, to be raised with the caller's position. */
    private static final int MESSAGE = -1;

    /** Result 0 is the value of a Lua error that goes on as it is. */
    private static final int RETHROW = -2;

    /** The state is halted. */
    private static final int HALT = -3;

    /** How TeaVM marks an error of the browser's, which is what using null gives on the JavaScript target. */
    private static final String FROM_THE_BROWSER = "(JavaScript) TypeError";

    /** Lua counts a call as one step, however long it takes, so it cannot tell when to read the clock. */
    private static final int UNITS_A_CALL = 32;

    private static final Supplier<String> CAUSE = () -> "the script";

    @FunctionalInterface
    interface Body {
        void run(@Nullable Object self, Call call);
    }

    private final BindingPort port;
    private final String name;
    private final Body body;
    private final Call call;
    private final TickLimit limit;

    Binding(Api api, String name, Body body) {
        port = api.port;
        limit = api.limit;
        this.name = name;
        this.body = body;
        call = new Call(port);
    }

    /** The runtime has checked that {@code self} is of the body's class. */
    @SuppressWarnings({"unchecked", "NullAway"})
    static <T> Body erase(UserClass.Body<T> body) {
        return (self, call) -> body.run((T) self, call);
    }

    @Override
    public int enter(@Nullable Object self) {
        int mark = call.resultCount();
        try {
            limit.spend(UNITS_A_CALL, CAUSE);
            body.run(self, call);
        } catch (RuntimeException e) {
            call.discard(mark);
            return fail(e);
        }
        return call.deliver(mark);
    }

    private int fail(RuntimeException e) {
        if (e instanceof LuaHalt) {
            return HALT;
        }
        if (e instanceof LuaError error) {
            port.setResult(0, error.value());
            return RETHROW;
        }
        String message = e.getMessage();
        boolean ours = message == null
                || message.startsWith(FROM_THE_BROWSER)
                || e instanceof NullPointerException
                || e instanceof IndexOutOfBoundsException
                || e instanceof ClassCastException;
        port.setResult(0, Values.of(ours ? "internal error in '" + name + "': " + e : String.valueOf(message)));
        return MESSAGE;
    }
}
