package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code written so far, and how each register is held at its end. It gives operands in the form that an instruction
 * needs, converts registers, and writes guards, exits and jumps. {@code t} and {@code u} are scratch variables.
 */
final class Output {
    static final String MAX_SAFE = "9007199254740991";

    /** What a compiled loop may return in place of a position, as in {@code tiers/tiers.js}. */
    private static final int YIELDED = -1;

    private static final int RESTART = -2;

    /** A compiled loop returns after this many turns: before a browser would optimise it under way. */
    static final int TURNS_PER_RUN = 128;

    /** Why code leaves. {@code tiers/leaving.js} goes by the initial. */
    private enum Reason {
        /** A guard has failed, in a loop or in a function that is on the stack. */
        GUARD("G"),
        /** A loop has ended, or a guard has failed in a leaf. */
        PLAIN("P"),
        YIELD("Y"),
        RESTART("R");

        final String initial;

        Reason(String initial) {
            this.initial = initial;
        }
    }

    final Analysis analysis;
    final boolean loopOnly;
    final boolean leaf;
    final BitSet references = new BitSet();

    /** The registers whose {@code fN} is used. */
    final BitSet seconds = new BitSet();

    Rep[] reps;

    /** Where an exit goes on. */
    int pc;

    /** What a turn of a compiled loop takes. One with exits of its own pays as it leaves, which is seldom. */
    private int fuelPerTurn;

    private String shortcut = "";
    private final @Nullable SharedExit shared;
    private final Function function;
    private final BitSet written;
    private final List<String> lines = new ArrayList<>();
    private int length;

    Output(Analysis analysis, boolean loopOnly, @Nullable SharedExit shared) {
        this.shared = shared;
        this.analysis = analysis;
        this.loopOnly = loopOnly;
        function = analysis.function;
        leaf = analysis.isLeaf();
        written = analysis.liveness.touched(analysis.first, analysis.last, false);
        reps = analysis.initial();
    }

    void line(String code) {
        lines.add(code);
        length += code.length();
    }

    int length() {
        return length;
    }

    String text() {
        return joined(0, lines.size());
    }

    /** By halves, since a browser joins two strings at no cost, but a StringBuilder there copies one character at a time. */
    private String joined(int from, int to) {
        int middle = (from + to) / 2;
        return middle == from ? lines.get(from) : joined(from, middle) + "\n" + joined(middle, to);
    }

    // Operands

    String reference(int index) {
        references.set(index);
        return "k" + index;
    }

    /** A register's second variable. */
    String second(int register) {
        seconds.set(register);
        return "f" + register;
    }

    Rep rep(int operand) {
        return operand < 0 ? function.constant(operand).rep() : reps[operand];
    }

    /** The operand as a Lua value. */
    String boxed(int operand) {
        if (operand < 0) {
            return switch (function.constant(operand).kind()) {
                case NIL -> "undefined";
                case FALSE -> "false";
                case TRUE -> "true";
                case INT -> bare(operand);
                default -> reference(~operand);
            };
        }
        String r = "r" + operand;
        return switch (reps[operand]) {
            case ANY, INT -> r;
            case FLOAT -> "float(" + r + ")";
            case NUMBER -> "(" + second(operand) + "?float(" + r + "):" + r + ")";
            case WIDE -> "joinHalves(" + second(operand) + "," + r + ")";
        };
    }

    /** Registers as a list of Lua values. */
    String boxed(int first, int count) {
        String list = "";
        for (int i = 0; i < count; i++) {
            list += (i == 0 ? "" : ",") + boxed(first + i);
        }
        return list;
    }

    /** The double of an operand that is held as one. */
    String bare(int operand) {
        if (operand >= 0) {
            return "r" + operand;
        }
        Constant constant = function.constant(operand);
        return constant.rep() == Rep.FLOAT ? reference((int) constant.value()) : "(" + constant.value() + ")";
    }

    /** Whether an operand that is held as a double is a float. */
    String isFloat(int operand) {
        return rep(operand) == Rep.NUMBER ? second(operand) : String.valueOf(rep(operand) == Rep.FLOAT);
    }

    /** The low half of an integer operand. */
    String low(int operand) {
        if (operand < 0) {
            return "(" + (int) function.constant(operand).value() + ")";
        }
        return reps[operand] == Rep.WIDE ? "r" + operand : "(r" + operand + "|0)";
    }

    String high(int operand) {
        if (operand < 0) {
            return "(" + (int) (function.constant(operand).value() >> 32) + ")";
        }
        return reps[operand] == Rep.WIDE ? second(operand) : "(floor(r" + operand + "/4294967296)|0)";
    }

    /**
     * One statement that stores over a table's slot or item. A double that would have to be boxed goes to that index of the table's
     * {@code floats}, if the method {@code unbox} lets it.
     */
    String overwrite(String place, String table, String unbox, String index, int operand) {
        String boxed = place + "=" + boxed(operand) + ";";
        if (operand < 0 || (rep(operand) != Rep.FLOAT && rep(operand) != Rep.NUMBER)) {
            return boxed;
        }
        return "{if(" + isFloat(operand) + "&&(" + place + "===null||" + table + "." + unbox + "(" + index + ")))"
                + table + ".floats[" + index + "]=" + bare(operand) + ";else " + boxed + "}";
    }

    /** Whether the operand may be nil. */
    boolean nullable(int operand) {
        return operand < 0 ? function.constant(operand).kind() == Constant.Kind.NIL : reps[operand] == Rep.ANY;
    }

    /**
     * Whether a value is an object with this in a field. These tests avoid {@code ?.}, whose two paths meet again before
     * the comparison: the browser then forgets what it has learnt of the object, and checks it again at each later use.
     */
    static String holds(String value, String field, String expected) {
        return "(" + value + "!==undefined&&" + value + "." + field + "===" + expected + ")";
    }

    /** Whether a value has no such field: {@code items} for any but a table, and {@code code} for any but a function. */
    static String lacks(String value, String field) {
        return "(" + value + "===undefined||" + value + "." + field + "===undefined)";
    }

    /** Whether a value is no table. If it is one, its sequence is left in {@code t}. */
    static String lacksItems(String value) {
        return "(" + value + "===undefined||(t=" + value + ".items)===undefined)";
    }

    String closure() {
        return loopOnly ? "frame.closure" : "this";
    }

    // Leaving

    /** The place on the stack of a function that is inlined within so many others. */
    static String depth(int level) {
        return level == 0 ? "depth" : "depth+" + level;
    }

    /** Records the position, as is needed before anything that may call Lua or raise. */
    void mark() {
        Instruction in = function.at(pc);
        line((loopOnly && in.level() == 0 ? "frame.pc=" : "callSites[" + depth(in.level()) + "]=") + in.origin() + ";");
    }

    /** Calls one of the runtime's whole operations, given up to its last argument. The result is in {@code t}. */
    void operate(String operation) {
        mark();
        line(shortcut + "t=" + operation + ",callNow);");
        shortcut = "";
        leaveIfYielded();
    }

    /** Has the next operation call a table's metamethod from here, where the browser can inline it. */
    void tryMetamethod(String event, String operands) {
        shortcut = "if((u=operatorOf(" + operands + ",events." + event + "))?.code!==undefined){if((t=u.code("
                + operands + "))===null)t=results[0]}else ";
    }

    void operate(String operation, int result) {
        operate(operation);
        line("r" + result + "=t;");
    }

    /** After a call whose result is in {@code t}: leaves a frame, in which the interpreter ends this instruction. */
    void leaveIfYielded() {
        line("if(t===PENDING)" + leave(pc, analysis.liveness.keptAcross(function.at(pc)), Reason.YIELD));
    }

    /**
     * At the top of a compiled loop: returns every so many turns, to be called again. A browser optimises a function
     * that is under way much less well than one that it can enter afresh, since it takes nothing for a constant.
     */
    void restartNowAndThen(int fuel) {
        fuelPerTurn = fuel;
        line((shared == null ? "if(--turns<0)" : "if((vm.fuel-=" + fuel + ")<0||--turns<0)")
                + leave(pc, analysis.liveness.liveAt(pc), Reason.RESTART));
    }

    /** Exits if the condition holds. */
    void exitIf(String condition) {
        line("if(" + condition + ")" + exit());
    }

    /** A statement that hands the live registers to the interpreter. */
    String exit() {
        // The interpreter has to open the values of a forwarded `...` itself.
        int at = analysis.forwardsVarargs(pc) ? pc - 1 : pc;
        boolean plain = loopOnly ? !analysis.contains(at) || function.at(at).endsFunction() : leaf;
        return leave(at, analysis.liveness.liveAt(at), plain ? Reason.PLAIN : Reason.GUARD);
    }

    /** Exits are most of the code, so they pass their variables bare, for {@code leave} to box. */
    private String leave(int at, BitSet live, Reason reason) {
        Instruction in = function.at(at);
        // A loop leaves often for all reasons but a guard, and then stores its registers itself.
        boolean stores = loopOnly && shared == null && reason != Reason.GUARD && in.level() == 0;
        String kinds = reason.initial;
        String values = "";
        int next = 0;
        for (int r = live.nextSetBit(0); r >= 0; r = live.nextSetBit(r + 1)) {
            if (loopOnly && !written.get(r)) {
                continue;
            }
            if (stores) {
                values += "R[" + r + "]=" + boxed(r) + ";";
                continue;
            }
            Rep rep = reps[r];
            for (; next < r; next++) {
                kinds += "-";
            }
            next++;
            kinds += rep.initial;
            values += ",r" + r + (rep == Rep.NUMBER || rep == Rep.WIDE ? "," + second(r) : "");
        }
        if (stores) {
            return "{" + values + "vm.fuel-=(" + TURNS_PER_RUN + "-turns)*" + fuelPerTurn + ";return "
                    + (reason == Reason.PLAIN ? in.origin() : reason == Reason.YIELD ? YIELDED : RESTART) + "}";
        }
        String place = at + ",\"" + kinds + "\"";
        return shared != null ? shared.leave(place) : callLeave(in.level() > 0, place + values);
    }

    /** {@code inlined} says that inlined functions may still be on the stack. */
    String callLeave(boolean inlined, String arguments) {
        return "return " + (inlined && !leaf ? "vm.depth=depth," : "") + "leave(" + (loopOnly ? "frame," : "this,")
                + arguments + (function.vararg() && !loopOnly ? ",rest);" : ");");
    }

    /** Goes to a position if the condition holds. What follows still has the registers as they are now. */
    void jumpIf(String condition, int target) {
        Rep[] before = reps.clone();
        int source = pc;
        line("if(" + condition + "){");
        jump(target);
        line("}");
        reps = before;
        pc = source;
    }

    void jump(int target) {
        boolean backward = target <= pc;
        if (arrive(target)) {
            line((backward ? "continue L" : "break B") + target + ";");
        }
    }

    /** Converts the registers to how a position expects them. Returns false if it lies outside, and exits instead. */
    boolean arrive(int target) {
        pc = target;
        if (!analysis.contains(target)) {
            line(exit());
            return false;
        }
        Rep[] entry = analysis.entryAt(target);
        BitSet live = analysis.liveness.liveAt(target);
        for (int r = live.nextSetBit(0); entry != null && r >= 0; r = live.nextSetBit(r + 1)) {
            convert(r, entry[r], analysis.seenAtLoop(target, r));
        }
        return true;
    }

    // Conversions

    /** Changes how a register is held, exiting if its value does not fit. */
    void convert(int register, Rep to, int seen) {
        Rep from = reps[register];
        if (from == to) {
            return;
        }
        String r = "r" + register;
        if (to == Rep.ANY) {
            line(from == Rep.INT ? "" : r + "=" + boxed(register) + ";");
        } else if (from == Rep.ANY) {
            unbox(register, to, seen);
        } else if (from == Rep.WIDE) {
            exitIf("abs(t=halvesToDouble(" + second(register) + "," + r + "))>" + MAX_SAFE);
            line(r + "=t;");
            reps[register] = Rep.INT;
            convert(register, to, seen);
        } else if (to == Rep.NUMBER) {
            line(second(register) + "=" + isFloat(register) + ";");
        } else {
            if (from != Rep.INT || to != Rep.WIDE) {
                exitIf((to == Rep.FLOAT ? "!" : "") + isFloat(register));
            }
            if (to == Rep.WIDE) {
                line(second(register) + "=" + high(register) + ";" + r + "|=0;");
            }
        }
        reps[register] = to;
    }

    private void unbox(int register, Rep to, int seen) {
        String r = "r" + register;
        String notNumber = "typeof " + r + "!==\"number\"";
        if (to == Rep.INT && Seen.only(seen, Seen.INT32)) {
            // The browser learns the range from this test, and keeps the value in an integer register.
            exitIf(notNumber + "||(" + r + "|0)!==" + r);
            line(r + "|=0;");
        } else if (to == Rep.INT) {
            exitIf(notNumber + "||floor(" + r + ")!==" + r);
        } else if (to == Rep.WIDE) {
            exitIf(notNumber + "?typeof " + r + "!==\"bigint\":floor(" + r + ")!==" + r);
            line(second(register) + "=highHalf(" + r + ");" + r + "=lowHalf(" + r + ");");
        } else {
            unboxNumber(r, register, to == Rep.FLOAT, exit());
        }
    }

    /** Puts the Lua value of a variable other than {@code u} in a register as a FLOAT or a NUMBER, or else runs a statement that leaves. */
    void unboxNumber(String value, int register, boolean onlyFloat, String otherwise) {
        // Each path gives u a double and nothing else, so that the browser boxes none.
        String kind = onlyFloat ? "" : second(register) + "=";
        line("number:{if(typeof " + value + "===\"number\"){u=+" + value + ";"
                + (onlyFloat ? "if(floor(u)!==u)" : kind + "floor(u)!==u;") + "break number}");
        line("else if(!" + lacks(value, "whole") + "){u=+" + value + ".whole;" + (onlyFloat ? "" : kind + "true;")
                + "break number}");
        line(otherwise + "}r" + register + "=u;");
    }
}
