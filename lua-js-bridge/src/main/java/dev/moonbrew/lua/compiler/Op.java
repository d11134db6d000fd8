package dev.moonbrew.lua.compiler;

/** The instructions, in the order of {@code front/opcodes.js}, which describes their operands. */
enum Op {
    MOVE,
    GETUPVAL,
    SETUPVAL,
    NEWCELL,
    GETCELL,
    SETCELL,
    CLOSURE,
    NEWTABLE,
    INITFIELD,
    SETLIST,
    GETFIELD,
    GETMETHOD,
    SETFIELD,
    GETINDEX,
    SETINDEX,
    ADD,
    SUB,
    MUL,
    MOD,
    POW,
    DIV,
    IDIV,
    BAND,
    BOR,
    BXOR,
    SHL,
    SHR,
    UNM,
    BNOT,
    NOT,
    LEN,
    CONCAT,
    JMP,
    JEQ,
    JNE,
    JLT,
    JNLT,
    JLE,
    JNLE,
    JTRUE,
    JFALSE,
    LOOP,
    FORPREP,
    FORTEST,
    FORSTEP,
    ITERPREP,
    ITERATE,
    CALL,
    TAILCALL,
    RETURN,
    VARARG,
    PACK,
    METAMETHOD,
    ENTER,
    LEAVE,
    JSEVERAL,
    JNFUNCTION,
    JNPROTO;

    boolean isArithmetic() {
        return between(ADD, BNOT);
    }

    boolean isBitwise() {
        return between(BAND, SHR) || this == BNOT;
    }

    boolean isComparison() {
        return between(JEQ, JNLE);
    }

    /** Whether operand {@code a} is a position that it may go to. */
    boolean jumps() {
        return between(JMP, JFALSE)
                || this == FORTEST
                || this == FORSTEP
                || this == ITERATE
                || between(JSEVERAL, JNPROTO);
    }

    boolean fallsThrough() {
        return this != JMP && this != FORSTEP && this != RETURN;
    }

    private boolean between(Op first, Op last) {
        return ordinal() >= first.ordinal() && ordinal() <= last.ordinal();
    }
}
