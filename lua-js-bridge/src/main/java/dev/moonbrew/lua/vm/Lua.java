package dev.moonbrew.lua.vm;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * One Lua 5.4 state with its standard library and its own random generator.
 *
 * <p>Every method that can run Lua code throws {@link LuaError} when that code raises, and {@link LuaHalt} when it runs
 * out of time. A yield across one of them raises in Lua. A state holds nothing that needs closing.
 */
public final class Lua {
    private static @Nullable Runtime installed;

    private final State state;

    /** Creates a state. With {@code interpret}, it never generates code; nor does it where the page forbids that. */
    public Lua(LuaHost host, boolean interpret) {
        state = runtime().newState(new HostPort.Adapter(host));

        if (!interpret) {
            useCompiler(false, null);
        }
    }

    /**
     * Changes how the compiler works, before any code has run.
     *
     * @param eager whether to compile code almost at once, which tests the compiler but is slower
     * @param listener gets what was generated for each function and loop, or why it was declined
     */
    public void useCompiler(boolean eager, @Nullable Consumer<String> listener) {
        state.compileWith(new CompilerPort.Adapter(
                eager ? CompilerPort.Adapter.EAGER_PATIENCE : CompilerPort.Adapter.USUAL_PATIENCE, listener));
    }

    /** Takes the {@code runtime} export of {@code src/main/js/index.js}, once, before any other use. */
    public static void install(JSObject runtime) {
        installed = (Runtime) runtime;
    }

    static Runtime runtime() {
        Runtime runtime = installed;
        if (runtime == null) {
            throw new IllegalStateException("Lua.install has not been called");
        }
        return runtime;
    }

    /** Where this state's bindings are made. */
    public BindingPort bindingPort() {
        return state;
    }

    public LuaValue globals() {
        return state.globals();
    }

    public LuaValue newTable() {
        return state.newTable();
    }

    /**
     * Compiles a source file to a function without running it. The bytes are taken as they are, unless they start with
     * a UTF-8 or UTF-16 byte order mark. {@code file} is the name that errors give.
     */
    public LuaValue load(byte[] source, String file) {
        return load(source, file, globals());
    }

    /** As {@link #load(byte[], String)}, with another table as the chunk's {@code _ENV}. */
    public LuaValue load(byte[] source, String file, LuaValue environment) {
        LuaValue function = first(state.load(source, file, environment));
        if (function == null) {
            throw new IllegalStateException("a chunk loaded as nil");
        }
        return function;
    }

    /** Compiles one of the engine's own files in {@code src/main/lua}, named without its suffix. */
    public LuaValue loadBundled(String name, LuaValue environment) {
        return load(runtime().bundledSource(name), name, environment);
    }

    /** Calls a function and returns its first result. */
    public @Nullable LuaValue call(@Nullable LuaValue function) {
        return first(state.call(function, 0, null, null, null));
    }

    public @Nullable LuaValue call(@Nullable LuaValue function, @Nullable LuaValue a) {
        return first(state.call(function, 1, a, null, null));
    }

    public @Nullable LuaValue call(@Nullable LuaValue function, @Nullable LuaValue a, @Nullable LuaValue b) {
        return first(state.call(function, 2, a, b, null));
    }

    public @Nullable LuaValue call(
            @Nullable LuaValue function, @Nullable LuaValue a, @Nullable LuaValue b, @Nullable LuaValue c) {
        return first(state.call(function, 3, a, b, c));
    }

    /** Calls a function with any number of arguments and returns all its results. */
    public @Nullable LuaValue[] callAll(@Nullable LuaValue function, @Nullable LuaValue[] arguments) {
        for (LuaValue argument : arguments) {
            state.pushArgument(argument);
        }
        @Nullable LuaValue[] results = new LuaValue[checked(state.callPushed(function))];
        for (int i = 0; i < results.length; i++) {
            results[i] = state.result(i);
        }
        return results;
    }

    /** {@code self:method()}, with metamethods. A method that is nil is skipped and gives nil. */
    public @Nullable LuaValue callMethod(LuaValue self, Key method) {
        return first(state.callMethod(self, method.name(), 0, null, null));
    }

    public @Nullable LuaValue callMethod(LuaValue self, Key method, @Nullable LuaValue a) {
        return first(state.callMethod(self, method.name(), 1, a, null));
    }

    public @Nullable LuaValue callMethod(LuaValue self, Key method, @Nullable LuaValue a, @Nullable LuaValue b) {
        return first(state.callMethod(self, method.name(), 2, a, b));
    }

    /**
     * {@code self:method(argument)} on a table, skipped when the method is nil or the table's own field {@code flag} is
     * false. It crosses into the runtime once and allocates nothing: this is the call for update loops.
     */
    public void callUnlessFalse(LuaValue self, Key method, Key flag, @Nullable LuaValue argument) {
        checked(state.callUnless(self, method.name(), flag.name(), argument));
    }

    /** An empty list, for {@link #send}. */
    public Receivers newReceivers(Key method, Key flag) {
        return state.newReceivers(method.name(), flag.name());
    }

    /** As {@link #callUnlessFalse} for each table in a range, until the list's walk stops or one of them raises. */
    public void send(Receivers receivers, int from, int to, @Nullable LuaValue argument) {
        checked(receivers.send(from, to, argument));
    }

    /** {@code group[owner][hook]} for the global {@code group}, as {@link Key#find} finds them. */
    public HookPath newHookPath(Key group, Key owner, Key hook) {
        return state.newHookPath(group.name(), owner.name(), hook.name());
    }

    /** Calls what is at that path now, if anything. It crosses into the runtime once. */
    public void callHook(HookPath path, LuaValue argument) {
        checked(state.callHook(path, argument));
    }

    public HookList newHookList() {
        return state.newHookList();
    }

    /** As {@link #callHook} for each place in a range, until the list's walk stops or one of them raises. */
    public void callHooks(HookList list, int from, int to) {
        checked(list.call(from, to));
    }

    /** {@code target[key]}, with metamethods. */
    public @Nullable LuaValue index(@Nullable LuaValue target, @Nullable LuaValue key) {
        return first(state.index(target, key));
    }

    /** {@code target[key] = value}, with metamethods. */
    public void assign(@Nullable LuaValue target, @Nullable LuaValue key, @Nullable LuaValue value) {
        checked(state.assign(target, key, value));
    }

    /** {@code tostring(value)}, with metamethods. */
    public String describe(@Nullable LuaValue value) {
        return Values.toText(first(state.describe(value)));
    }

    /** {@code file:line} of the Lua code that called the running binding, or {@code ""}. */
    public String where() {
        return state.where();
    }

    /** From now, Lua may run until this much real time has passed. Call it at the start of each tick or request. */
    public void limitTime(double seconds) {
        state.limitTime(seconds * 1000);
    }

    /** Throws {@link LuaHalt}, naming the cause, once the time of {@link #limitTime} is used up. */
    public void haltIfOverdue(Supplier<String> cause) {
        if (state.isOverdue()) {
            checked(state.haltFor(cause.get()));
        }
    }

    /** Stores what scripts have written to files that are still open. */
    public void storeFiles() {
        state.storeFiles();
    }

    /** As {@code math.randomseed(seed)}. A new state is seeded with 0. */
    public void seedRandom(long seed) {
        state.seedRandom(Values.ofInteger(seed));
    }

    /** Makes later seeding fill the generator from SplitMix64, as {@code veduta.json} games expect. */
    public void useSplitMixSeeding() {
        state.useSplitMixSeeding();
    }

    /** Exchanges the generator behind {@code math.random} with a spare one. Call it again to change back. */
    public void swapRandom() {
        state.swapRandom();
    }

    private @Nullable LuaValue first(int status) {
        return checked(status) == 0 ? null : state.result(0);
    }

    private int checked(int status) {
        if (status < 0) {
            throw failure(status);
        }
        return status;
    }

    private RuntimeException failure(int status) {
        State.Failure failure = state.failure();
        LuaError error = new LuaError(
                failure.getValue(), failure.getMessage(), failure.getFile(), failure.getLine(), failure.getTraceback());
        return status == State.HALTED ? new LuaHalt(error) : error;
    }
}
