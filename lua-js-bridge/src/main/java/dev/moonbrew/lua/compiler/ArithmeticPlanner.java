package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Seen.only;

import dev.moonbrew.lua.compiler.Plan.Form;

/** Plans the arithmetic and bitwise operators. {@code left} and {@code right} are {@link Seen} bits. */
final class ArithmeticPlanner {
    private ArithmeticPlanner() {}

    static Plan plan(Instruction in, int left, int right) {
        boolean alwaysFloat = in.op() == Op.DIV || in.op() == Op.POW;
        if (only(left | right, Seen.INT64) && !alwaysFloat) {
            return onIntegers(in, left, right);
        }
        if (!only(left | right, Seen.NUMBER) || in.op().isBitwise() || in.has(Instruction.OVERFLOW)) {
            return new Plan(Form.GENERIC);
        }
        // One operand that is surely a float makes the result one; the other may then be of either kind.
        boolean leftFloat = left == Seen.FLOAT && !alwaysFloat && (in.c() >= 0 || right != Seen.FLOAT);
        boolean rightFloat = right == Seen.FLOAT && !alwaysFloat && !leftFloat;
        boolean givesFloat = alwaysFloat || leftFloat || rightFloat;
        return new Plan(givesFloat ? Form.FLOAT : Form.NUMBER)
                .want(in.b(), leftFloat ? Rep.FLOAT : Rep.NUMBER, left)
                .want(in.c(), rightFloat ? Rep.FLOAT : Rep.NUMBER, right)
                .give(in.a(), givesFloat ? Rep.FLOAT : Rep.NUMBER);
    }

    private static Plan onIntegers(Instruction in, int left, int right) {
        Form form = integerForm(in, left, right);
        if (form == Form.GENERIC) {
            return new Plan(form);
        }
        // The left operand of a mask, and both of a wide operator, may stay in halves.
        boolean masks = form == Form.UINT32 && in.op() == Op.BAND;
        boolean counts = in.op() == Op.SHL || in.op() == Op.SHR || in.op() == Op.MOD;
        boolean wideLeft = form == Form.WIDE || (masks && !only(left, Seen.UINT32));
        boolean wideRight = (form == Form.WIDE && !counts) || (masks && !only(right, Seen.UINT32));
        return new Plan(form)
                .want(in.b(), wideLeft ? Rep.WIDE : Rep.INT, left)
                .want(in.c(), wideRight ? Rep.WIDE : Rep.INT, right)
                .give(in.a(), form == Form.WIDE && in.op() != Op.MOD ? Rep.WIDE : Rep.INT);
    }

    private static Form integerForm(Instruction in, int left, int right) {
        boolean exact = only(left | right, Seen.INT) && !in.has(Instruction.OVERFLOW);
        return switch (in.op()) {
            case BAND, BOR, BXOR -> {
                boolean masks = in.op() == Op.BAND && (only(left, Seen.UINT32) || only(right, Seen.UINT32));
                if (only(left | right, Seen.INT32)) {
                    yield Form.INT32;
                }
                yield masks || only(left | right, Seen.UINT32) ? Form.UINT32 : Form.WIDE;
            }
            case SHL, SHR -> {
                if (exact && right == Seen.SMALL && (in.op() == Op.SHL || only(left, Seen.UINT32))) {
                    yield Form.INT;
                }
                yield only(right, Seen.INT32) ? Form.WIDE : Form.GENERIC;
            }
            case MOD -> exact ? Form.INT : only(right, Seen.UINT32 | Seen.LARGE) ? Form.WIDE : Form.GENERIC;
            case IDIV -> exact ? Form.INT : Form.GENERIC;
            default -> exact ? Form.INT : Form.WIDE;
        };
    }
}
