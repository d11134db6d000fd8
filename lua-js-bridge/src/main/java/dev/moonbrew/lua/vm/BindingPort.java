package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float64Array;

/** The part of a Lua state that declared bindings are built on: {@code src/main/js/bridge/bindings.js}. Not for bindings to call. */
public interface BindingPort extends JSObject {
    /** A binding's body as the runtime calls it, once the arguments have passed their checks. */
    interface Entry extends JSObject {
        /** Returns the number of results set, or a negative failure code. */
        int enter(@Nullable Object self);
    }

    /** Memory that Java can read without a call. */
    interface Memory extends JSObject {
        Float64Array view(int length);
    }

    /** From now on, new bindings find a copy of their numbers there. */
    void shareNumbers(Memory memory);

    LuaValue globals();

    LuaValue newTable();

    JSObject newClass(String name);

    /** Kinds of class member: a method, getter, setter, metamethod, or the getter or setter of all other keys. */
    void addMember(JSObject owner, int kind, String name, LuaValue function);

    LuaValue wrap(JSObject owner, Object host);

    void setName(LuaValue userdata, LuaValue name);

    boolean isInstance(JSObject owner, @Nullable LuaValue value);

    LuaValue newBinding(String name, @Nullable JSObject owner, boolean property, Entry entry);

    void addParameter(LuaValue binding, int check, @Nullable JSObject owner, boolean optional);

    void setDirect(LuaValue binding, Direct direct);

    void setHeld(JSObject owner, LuaValue getter);

    void hold(LuaValue userdata, @Nullable LuaValue value);

    void makeCallable(LuaValue table, LuaValue function);

    boolean hasArgument(int position);

    double numberArgument(int position);

    @Nullable
    LuaValue valueArgument(int position);

    void setResult(int index, @Nullable LuaValue value);

    /** A function that calls this binding, and then yields if that gave true. */
    LuaValue suspending(LuaValue function);
}
