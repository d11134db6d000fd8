package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Output.MAX_SAFE;
import static dev.moonbrew.lua.compiler.Seen.only;

/** Writes the arithmetic and bitwise operators. */
final class ArithmeticEmitter {
    /** The largest divisor of {@code halvesModulo}. */
    private static final String MAX_HALVES_DIVISOR = "68719476736";

    private final Output out;

    ArithmeticEmitter(Output out) {
        this.out = out;
    }

    void emit(Instruction in, Plan plan) {
        String result = "r" + in.a();
        switch (plan.form) {
            case FLOAT -> out.line(result + "=" + onDoubles(in) + ";");
            case NUMBER -> onNumbers(in);
            case INT -> out.line(result + "=" + onIntegers(in) + ";");
            case INT32, UINT32 -> out.line(result + "=" + on32Bits(in, plan.form == Plan.Form.UINT32) + ";");
            case WIDE -> onHalves(in);
            default -> {
                int operator = in.op().ordinal() - Op.ADD.ordinal();
                String operands = out.boxed(in.b()) + "," + out.boxed(in.c());
                if (((in.seenB() | in.seenC()) & Seen.TABLE) != 0) {
                    out.tryMetamethod(in.op().name(), operands);
                }
                out.operate("arithmeticOn(" + operator + "," + operands, in.a());
            }
        }
    }

    private String onDoubles(Instruction in) {
        String x = out.bare(in.b());
        String y = out.bare(in.c());
        return switch (in.op()) {
            case MOD -> "floatModulo(" + x + "," + y + ")";
            case POW -> "power(" + x + "," + y + ")";
            case IDIV -> "floor(" + x + "/" + y + ")";
            case UNM -> "-" + x;
            case BNOT -> "-1-" + x;
            default -> x + symbol(in.op()) + y;
        };
    }

    /** Doubles give the right value for integers too, short of overflow, division by zero and -0. */
    private void onNumbers(Instruction in) {
        out.line("t=" + onDoubles(in) + ";u=" + out.isFloat(in.b()) + "||" + out.isFloat(in.c()) + ";");
        out.exitIf("!u&&!(abs(t+=0)<=" + MAX_SAFE + ")");
        out.line("r" + in.a() + "=t;" + out.second(in.a()) + "=u;");
    }

    /** Writes the guards, and returns the result. */
    private String onIntegers(Instruction in) {
        String x = out.bare(in.b());
        String y = out.bare(in.c());
        switch (in.op()) {
            case MOD, IDIV -> {
                return division(in, x, y);
            }
            case SHR -> {
                out.exitIf(x + ">>>0!==" + x + "||" + y + "<0");
                return y + "<32?" + x + ">>>" + y + ":0";
            }
            case SHL -> {
                out.exitIf(y + "<0||" + y + ">63");
                return checked(x + "*powersOfTwo[" + y + "]", in);
            }
            default -> {
                return checked(onDoubles(in), in);
            }
        }
    }

    /** An integer result that must be exact. Testing for int32, where that is all that was seen, is free in hardware. */
    private String checked(String value, Instruction in) {
        boolean large = in.has(Instruction.LARGE_RESULT);
        out.exitIf(large ? "abs(t=" + value + ")>" + MAX_SAFE : "((t=" + value + ")|0)!==t");
        return large ? "t+0" : "t|0";
    }

    private String division(Instruction in, String x, String y) {
        boolean modulo = in.op() == Op.MOD;
        if ((in.seenB() | in.seenC()) == Seen.SMALL) {
            out.exitIf(x + "<0||" + x + ">2147483647||" + y + "<=0");
            return (modulo ? x + "%" + y : x + "/" + y) + "|0";
        }
        out.exitIf(y + "===0");
        if (!modulo) {
            return onDoubles(in) + "+0";
        }
        // JavaScript's % on doubles is a slow library call. With equal signs, this product cannot exceed x.
        return x + ">=0&&" + y + ">0?" + x + "-floor(" + x + "/" + y + ")*" + y + ":" + onDoubles(in) + "+0";
    }

    private String on32Bits(Instruction in, boolean unsigned) {
        // A uint32 mask makes the other operand's high half irrelevant.
        boolean maskRight = unsigned && in.op() == Op.BAND && isMask(in.c(), in.seenC());
        boolean maskLeft = unsigned && in.op() == Op.BAND && !maskRight;
        String x = maskRight ? out.low(in.b()) : within32Bits(in.b(), unsigned);
        String y = maskLeft ? out.low(in.c()) : within32Bits(in.c(), unsigned);
        return unsigned ? "(" + x + symbol(in.op()) + y + ")>>>0" : x + symbol(in.op()) + y;
    }

    private boolean isMask(int operand, int seen) {
        return out.rep(operand) == Rep.INT && only(seen & Seen.INT64, Seen.UINT32);
    }

    private String within32Bits(int operand, boolean unsigned) {
        if (operand >= 0) {
            String r = "r" + operand;
            boolean wide = out.rep(operand) == Rep.WIDE;
            out.exitIf(wide ? out.high(operand) + "!==0" : (unsigned ? r + ">>>0" : "(" + r + "|0)") + "!==" + r);
        }
        return out.low(operand);
    }

    private void onHalves(Instruction in) {
        boolean unary = in.op() == Op.UNM || in.op() == Op.BNOT;
        // -x is 0 - x, and ~x is -1 - x.
        String xLow = unary ? (in.op() == Op.UNM ? "0" : "(-1)") : out.low(in.b());
        String xHigh = unary ? xLow : out.high(in.b());
        String x = xHigh + "," + xLow + ",";
        String result = "r" + in.a();
        switch (in.op()) {
            case MOD -> {
                String divisor = out.bare(in.c());
                out.exitIf(divisor + "<=0||" + divisor + ">" + MAX_HALVES_DIVISOR);
                out.line(result + "=halvesModulo(" + x + divisor + ");");
            }
            case SHL, SHR -> {
                String count = (in.op() == Op.SHR ? "0-" : "") + out.bare(in.c());
                assignHalves(in, "shiftedLow(" + x + count + ")", "shiftedHigh(" + x + count + ")");
            }
            default -> combineHalves(in, unary ? Op.SUB : in.op(), xLow, xHigh);
        }
    }

    private void combineHalves(Instruction in, Op op, String xLow, String xHigh) {
        String yLow = out.low(in.c());
        String yHigh = out.high(in.c());
        String low = xLow + symbol(op) + yLow;
        String high = xHigh + symbol(op) + yHigh;
        switch (op) {
            case ADD -> assignHalves(in, low + "|0", high + "+(t>>>0<" + xLow + ">>>0?1:0)|0");
            case SUB -> assignHalves(in, low + "|0", high + "-(" + xLow + ">>>0<" + yLow + ">>>0?1:0)|0");
            case MUL ->
                assignHalves(
                        in,
                        "imul(" + xLow + "," + yLow + ")",
                        "productHigh(" + xHigh + "," + xLow + "," + yHigh + "," + yLow + ")");
            default -> assignHalves(in, low, high);
        }
    }

    /** {@code high} may read the new low half as {@code t}. */
    private void assignHalves(Instruction in, String low, String high) {
        out.line("t=" + low + ";" + out.second(in.a()) + "=" + high + ";r" + in.a() + "=t;");
    }

    private static String symbol(Op op) {
        return switch (op) {
            case ADD -> "+";
            case SUB -> "-";
            case MUL -> "*";
            case DIV -> "/";
            case BAND -> "&";
            case BOR -> "|";
            case BXOR -> "^";
            default -> throw new IllegalArgumentException(op + " has no symbol");
        };
    }
}
