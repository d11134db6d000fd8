package dev.moonbrew.lua.vm;

/** What a Lua value is, with the two kinds of number told apart. The order is that of the runtime's type codes. */
public enum LuaType {
    NIL,
    BOOLEAN,
    INTEGER,
    FLOAT,
    STRING,
    TABLE,
    FUNCTION,
    USERDATA,
    THREAD;

    private static final LuaType[] BY_CODE = values();

    static LuaType ofCode(int code) {
        return BY_CODE[code];
    }

    public boolean isNumber() {
        return this == INTEGER || this == FLOAT;
    }
}
