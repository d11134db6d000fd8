package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.List;

/** How one instruction is compiled: its form, how it wants its operands held, and how it leaves its results. */
final class Plan {
    enum Form {
        /** Leaves to the interpreter. */
        EXIT,

        /** Calls the runtime's whole operation, with metamethods and errors. */
        GENERIC,

        /** The instruction's one form, or its usual one for tables and other references. */
        PLAIN,

        /** On integers that a double holds. */
        INT,

        /** On integers within int32, or within uint32. */
        INT32,
        UINT32,

        /** On 64-bit integers as halves. */
        WIDE,

        /** On numbers, giving a float. */
        FLOAT,

        /** On numbers of either kind. */
        NUMBER,
        STRING,

        /** A generic {@code for} over {@code pairs}, {@code ipairs} or the rows of a query. */
        PAIRS,
        IPAIRS,
        ROWS,
        INTRINSIC,
        BINDING
    }

    /** A register and how it is held. For an operand, {@code seen} picks the cheapest guard. */
    record Holding(int register, Rep rep, int seen) {}

    final Form form;
    final List<Holding> wants = new ArrayList<>();

    /** A written register that is not listed holds {@link Rep#ANY}. */
    final List<Holding> gives = new ArrayList<>();

    /** Whether the code may call Lua or raise, for which the function must be on the stack. */
    boolean calls;

    Plan(Form form) {
        this.form = form;
        calls = form == Form.GENERIC || form == Form.BINDING;
    }

    /** A constant operand is left as it is: the planner asks only for what it already is. */
    Plan want(int operand, Rep rep, int seen) {
        if (operand >= 0 && rep != Rep.ANY) {
            wants.add(new Holding(operand, rep, seen));
        }
        return this;
    }

    Plan give(int register, Rep rep) {
        gives.add(new Holding(register, rep, 0));
        return this;
    }

    Plan calling(boolean mayCall) {
        calls = mayCall;
        return this;
    }
}
