package dev.moonbrew.lua.bind;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The type of a parameter, result or property: the check that a value must pass, and its name in the docs. */
public final class Type {
    /** Anything, nil included. Read with {@link Call#value} or {@link Call#truthy}. */
    public static final Type ANY = new Type(Check.ANY, "any");

    /** Anything, taken by its truth, and documented as a boolean. */
    public static final Type TRUTHY = new Type(Check.ANY, "boolean");

    /** True or false alone. */
    public static final Type BOOLEAN = new Type(Check.BOOLEAN, "boolean");

    /** A number, or a string that holds one. Read with {@link Call#number}. */
    public static final Type NUMBER = new Type(Check.NUMBER, "number");

    /** A number, and no string. */
    public static final Type STRICT_NUMBER = new Type(Check.STRICT_NUMBER, "number");

    /** As {@link #NUMBER}, for a place, an angle or a size. One that is not finite earns a warning with the script's line. */
    public static final Type COORDINATE = new Type(Check.NUMBER, "number");

    public static final Type STRICT_COORDINATE = new Type(Check.STRICT_NUMBER, "number");

    /** As {@link #NUMBER}, documented as an integer: {@link Call#integer} truncates a float toward zero. */
    public static final Type INTEGER = new Type(Check.NUMBER, "integer");

    /** An integer, or a float that equals one, with all 64 bits: read with {@link Call#integer} or {@link Call#int64}. */
    public static final Type EXACT_INTEGER = new Type(Check.EXACT_INTEGER, "integer");

    /** A string, or a number, which becomes one. */
    public static final Type STRING = new Type(Check.STRING, "string");

    /** A string, and no number. */
    public static final Type STRICT_STRING = new Type(Check.STRICT_STRING, "string");

    public static final Type TABLE = new Type(Check.TABLE, "table");
    public static final Type FUNCTION = new Type(Check.FUNCTION, "function");

    static final Type REST = new Type(Check.REST, "any");

    /** In the order of the codes in {@code bridge/bindings.js}. */
    enum Check {
        ANY,
        BOOLEAN,
        NUMBER,
        STRICT_NUMBER,
        EXACT_INTEGER,
        STRING,
        STRICT_STRING,
        TABLE,
        FUNCTION,
        USERDATA,
        REST
    }

    final Check check;
    final @Nullable JSObject userClass;
    private final String name;

    private Type(Check check, String name) {
        this(check, name, null);
    }

    Type(Check check, String name, @Nullable JSObject userClass) {
        this.check = check;
        this.name = name;
        this.userClass = userClass;
    }

    /** The same check under a more telling name in LuaLS notation, such as {@code TABLE.named("Actor[]")}. */
    public Type named(String luaLsName) {
        return new Type(check, luaLsName, userClass);
    }

    /** The name in LuaLS notation. */
    public String name() {
        return name;
    }
}
