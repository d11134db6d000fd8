package dev.moonbrew.lua.compiler;

/**
 * Library functions that are written inline, in the order of {@code tiers/request.js}. The code first checks that the
 * value called is still that function, so a game may replace any of them.
 */
enum Intrinsic {
    FLOOR("floor"),
    CEIL("ceil"),
    ABS,
    MIN,
    MAX,
    SQRT("sqrt"),
    SIN("sin"),
    COS("cos"),
    EXP("exp"),
    BYTE,
    LEN,
    SUB,
    TYPE,
    SETMETATABLE,
    IPAIRS,
    PAIRS,
    INSERT,
    SELECT,
    ASSERT;

    /** The function of JavaScript's {@code Math} that does the work, if one does. */
    final String helper;

    Intrinsic() {
        this("");
    }

    Intrinsic(String helper) {
        this.helper = helper;
    }
}
