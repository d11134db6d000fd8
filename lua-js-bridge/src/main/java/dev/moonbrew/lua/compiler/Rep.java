package dev.moonbrew.lua.compiler;

/** How generated code holds register N at some point: in the variable {@code rN}, and for two of these also {@code fN}. */
enum Rep {
    /** Any Lua value, as tables and calls hold it. */
    ANY,

    /** An integer within 2^53, which is also its form as a Lua value. */
    INT,

    /** A float as a bare double, even if it is whole. */
    FLOAT,

    /** Either of the last two; {@code fN} is true for a float. */
    NUMBER,

    /** A 64-bit integer as two int32: {@code rN} is the low half and {@code fN} the high. */
    WIDE;

    /** How {@code tiers/leaving.js} knows it. */
    final String initial = name().substring(0, 1);

    /** Whether {@code rN} is the number's value. */
    boolean isDouble() {
        return this == INT || this == FLOAT || this == NUMBER;
    }

    /** One that holds the values of both. */
    Rep join(Rep other) {
        if (this == other) {
            return this;
        }
        if (isDouble() && other.isDouble()) {
            return NUMBER;
        }
        return (this == INT && other == WIDE) || (this == WIDE && other == INT) ? WIDE : ANY;
    }

    /** How a register ends up once an instruction has asked for it as {@code wanted}. */
    Rep after(Rep wanted) {
        if (wanted == NUMBER && this != ANY) {
            return this == WIDE ? INT : this;
        }
        return wanted == WIDE && this == INT ? INT : wanted;
    }

    /** The narrowest one for the values seen. */
    static Rep of(int seen) {
        if (Seen.only(seen, Seen.INT64)) {
            return (seen & Seen.BIG) == 0 ? INT : WIDE;
        }
        return seen == Seen.FLOAT ? FLOAT : Seen.only(seen, Seen.NUMBER) ? NUMBER : ANY;
    }
}
