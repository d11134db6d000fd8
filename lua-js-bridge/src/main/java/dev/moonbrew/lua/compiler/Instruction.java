package dev.moonbrew.lua.compiler;

import org.jspecify.annotations.Nullable;

/**
 * An instruction and what the interpreter saw there. An operand that may be a constant is a register, or the complement
 * of the constant's index.
 *
 * @param seenB the {@link Seen} bits of operand b; for a numeric {@code for}, of its index and step; for a read by index, of its value
 * @param seenC those of operand c; for a numeric {@code for}, of its limit; for a read of a field, of its value
 * @param level how many inlined calls it is within
 * @param origin its position in its own function
 */
record Instruction(
        int pc,
        Op op,
        int a,
        int b,
        int c,
        int flags,
        int seenB,
        int seenC,
        int level,
        int origin,
        @Nullable SiteProfile site) {
    // Flags, as in tiers/profile.js.
    static final int REACHED = 1;
    static final int GENERIC = 2;
    static final int OVERFLOW = 4;
    static final int MISS = 8;
    static final int APPEND = 16;
    static final int BY_CURSOR = 32;
    static final int BY_IPAIRS = 64;
    static final int BY_CALL = 128;
    static final int LARGE_RESULT = 256;
    static final int BY_ROWS = 512;
    static final int UNBOXED = 1024;
    static final int UNEXPECTED = 2048;
    static final int INDIRECT = 4096;

    /** The same instruction, with another profile. */
    Instruction having(int otherFlags, int otherSeenB, int otherSeenC, @Nullable SiteProfile otherSite) {
        return new Instruction(pc, op, a, b, c, otherFlags, otherSeenB, otherSeenC, level, origin, otherSite);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Whether it ends the function that is compiled, and not one inlined there. */
    boolean endsFunction() {
        return level == 0 && (op == Op.RETURN || op == Op.TAILCALL);
    }

    /** How many registers a call passes, a return gives or a list stores. */
    int count() {
        return b < 0 ? ~b : b;
    }

    /** Whether the last of those may stand for no value or several. */
    boolean open() {
        return b < 0;
    }

    /** How many variables a generic {@code for} has. */
    int variables() {
        return c & 255;
    }

    /** Whether its body never reads the first of them. */
    boolean firstVariableUnused() {
        return (c & 256) != 0;
    }

    /** The register of its cursor. */
    int cursor() {
        return c >> 9;
    }
}
