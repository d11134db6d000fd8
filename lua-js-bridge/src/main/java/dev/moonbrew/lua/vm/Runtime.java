package dev.moonbrew.lua.vm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The stateless half of {@code src/main/js/bridge}: values and tables. */
interface Runtime extends JSObject {
    State newState(HostPort host);

    Rows newRows(int width, int count, Rows.Source source);

    byte[] bundledSource(String name);

    boolean isText(@Nullable LuaValue value);

    int typeCode(@Nullable LuaValue value);

    String typeName(@Nullable LuaValue value);

    boolean truthy(@Nullable LuaValue value);

    boolean same(@Nullable LuaValue a, @Nullable LuaValue b);

    int identityHash(LuaValue object);

    LuaValue ofBoolean(boolean value);

    LuaValue ofInt(int value);

    LuaValue ofHalves(int high, int low);

    LuaValue ofFloat(double value);

    LuaValue ofText(String text);

    LuaValue ofBytes(byte[] bytes);

    double toDouble(@Nullable LuaValue number);

    int half(@Nullable LuaValue integer, boolean high);

    String toText(@Nullable LuaValue value);

    byte[] toBytes(@Nullable LuaValue string);

    boolean isUtf8(@Nullable LuaValue string);

    @Nullable
    Object hostOf(@Nullable LuaValue value);

    @Nullable
    LuaValue get(LuaValue table, @Nullable LuaValue key);

    @Nullable
    LuaValue getAt(LuaValue table, int index);

    void set(LuaValue table, LuaValue key, @Nullable LuaValue value);

    void setAt(LuaValue table, int index, @Nullable LuaValue value);

    JSObject name(String text);

    @Nullable
    LuaValue getNamed(LuaValue table, JSObject name);

    @Nullable
    LuaValue findNamed(LuaValue table, JSObject name);

    void setNamed(LuaValue table, JSObject name, @Nullable LuaValue value);

    int length(LuaValue table);

    void truncate(LuaValue table, int length);

    @Nullable
    LuaValue metatable(LuaValue table);

    void setMetatable(LuaValue table, @Nullable LuaValue metatable);

    LuaValue copy(LuaValue table);

    LuaValue entries(LuaValue table);

    int layout(LuaValue table);

    boolean sameFields(LuaValue a, LuaValue b);

    @Nullable
    LuaValue upvalue(LuaValue function, int index, boolean name);

    void setUpvalue(LuaValue function, int index, @Nullable LuaValue value);
}
