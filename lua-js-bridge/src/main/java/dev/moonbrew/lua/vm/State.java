package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * One Lua state in {@code src/main/js/bridge}. No exception crosses this boundary: whatever can run Lua returns a
 * result count, or a negative number with the error left in {@link #failure}.
 */
interface State extends BindingPort {
    int FAILED = -1;
    int HALTED = -2;

    /** The last error. */
    interface Failure extends JSObject {
        @JSProperty
        @Nullable
        LuaValue getValue();

        @JSProperty
        String getMessage();

        @JSProperty
        String getFile();

        @JSProperty
        int getLine();

        @JSProperty
        String getTraceback();
    }

    Failure failure();

    @Nullable
    LuaValue result(int index);

    int load(byte[] source, String chunkName, @Nullable LuaValue environment);

    int call(@Nullable LuaValue function, int count, @Nullable LuaValue a, @Nullable LuaValue b, @Nullable LuaValue c);

    void pushArgument(@Nullable LuaValue value);

    int callPushed(@Nullable LuaValue function);

    int callMethod(LuaValue self, JSObject name, int count, @Nullable LuaValue a, @Nullable LuaValue b);

    int callUnless(LuaValue self, JSObject name, JSObject flag, @Nullable LuaValue argument);

    HookPath newHookPath(JSObject group, JSObject owner, JSObject hook);

    int callHook(HookPath path, LuaValue argument);

    HookList newHookList();

    Receivers newReceivers(JSObject method, JSObject flag);

    int index(@Nullable LuaValue target, @Nullable LuaValue key);

    int assign(@Nullable LuaValue target, @Nullable LuaValue key, @Nullable LuaValue value);

    int describe(@Nullable LuaValue value);

    String where();

    void limitTime(double milliseconds);

    boolean isOverdue();

    int haltFor(String cause);

    void storeFiles();

    void seedRandom(LuaValue seed);

    void useSplitMixSeeding();

    void swapRandom();

    void compileWith(CompilerPort compiler);
}
