package dev.moonbrew.lua.compiler;

/**
 * What the compiler knows of a constant.
 *
 * @param value an integer's value; for a float, the reference that holds it as a bare double
 */
record Constant(Kind kind, long value) {
    enum Kind {
        NIL,
        FALSE,
        TRUE,
        INT,
        BIG,
        FLOAT,
        STRING,
        OTHER
    }

    Rep rep() {
        return kind == Kind.INT ? Rep.INT : kind == Kind.BIG ? Rep.WIDE : kind == Kind.FLOAT ? Rep.FLOAT : Rep.ANY;
    }
}
