package dev.moonbrew.lua.compiler;

/**
 * Library functions that are written inline, in the order of {@code tiers/request.js}. The code first checks that the
 * value called is still that function, so a game may replace any of them.
 */
enum Intrinsic {
    FLOOR,
    CEIL,
    ABS,
    MIN,
    MAX,
    SQRT,
    SIN,
    COS,
    EXP,
    BYTE,
    LEN,
    SUB,
    TYPE,
    SETMETATABLE,
    IPAIRS,
    PAIRS,
    INSERT,
    SELECT
}
