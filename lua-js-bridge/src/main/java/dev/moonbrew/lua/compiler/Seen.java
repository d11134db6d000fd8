package dev.moonbrew.lua.compiler;

/** Bits for the types that the interpreter saw in an operand, as in {@code tiers/profile.js}. */
final class Seen {
    /** An integer from 0 to 2^31 - 1. */
    static final int SMALL = 1;

    /** An integer from -2^31 to -1. */
    static final int NEGATIVE = 2;

    /** An integer from 2^31 to 2^32 - 1. */
    static final int UNSIGNED = 4;

    /** Any other integer that a double holds exactly. */
    static final int LARGE = 8;

    /** An integer beyond that. */
    static final int BIG = 16;

    static final int FLOAT = 32;
    static final int STRING = 64;
    static final int TABLE = 128;
    static final int FUNCTION = 256;
    static final int NIL = 512;
    static final int OTHER = 1024;

    static final int INT32 = SMALL | NEGATIVE;
    static final int UINT32 = SMALL | UNSIGNED;
    static final int INT = INT32 | UNSIGNED | LARGE;
    static final int INT64 = INT | BIG;

    /** Every number that a double holds exactly. */
    static final int NUMBER = INT | FLOAT;

    private Seen() {}

    /** Whether something was seen, and all of it is among {@code allowed}. */
    static boolean only(int seen, int allowed) {
        return seen != 0 && (seen & ~allowed) == 0;
    }
}
