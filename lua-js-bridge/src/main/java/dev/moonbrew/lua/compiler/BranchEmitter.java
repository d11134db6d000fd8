package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Output.MAX_SAFE;

/** Writes comparisons, tests and the two {@code for} loops. */
final class BranchEmitter {
    /** As in {@code vm/loops.js}. */
    private static final int NO_CURSOR = 0x3fffffff;

    private final Output out;
    private final CallEmitter calls;

    BranchEmitter(Output out, CallEmitter calls) {
        this.out = out;
        this.calls = calls;
    }

    /** Whether a register is neither nil nor false. */
    String truthy(int register) {
        return out.rep(register) == Rep.ANY ? "(r" + register + "!==undefined&&r" + register + "!==false)" : "true";
    }

    void comparison(Instruction in, Plan plan) {
        boolean negated = in.op() == Op.JNE || in.op() == Op.JNLT || in.op() == Op.JNLE;
        out.jumpIf((negated ? "!(" : "(") + condition(in, plan) + ")", in.a());
    }

    private String condition(Instruction in, Plan plan) {
        boolean equality = in.op() == Op.JEQ || in.op() == Op.JNE;
        boolean orEqual = in.op() == Op.JLE || in.op() == Op.JNLE;
        String symbol = equality ? "===" : orEqual ? "<=" : "<";
        if (plan.form == Plan.Form.NUMBER) {
            return out.bare(in.b()) + symbol + out.bare(in.c());
        }
        String x = out.boxed(in.b());
        String y = out.boxed(in.c());
        if (plan.form == Plan.Form.GENERIC) {
            if (!equality && in.seenB() == Seen.TABLE) {
                out.tryMetamethod(orEqual ? "LE" : "LT", x + "," + y);
            }
            out.operate(equality ? "equal(" + x + "," + y : "less(" + x + "," + y + "," + orEqual);
            return "t!==undefined&&t!==false";
        }
        if (plan.form == Plan.Form.STRING) {
            out.exitIf("typeof " + x + "!==\"string\"||typeof " + y + "!==\"string\"");
        } else if (!equalsOnlyItself(in.b()) && !equalsOnlyItself(in.c())) {
            out.exitIf("(t=" + x + ")!==(u=" + y + ")&&"
                    + (in.has(Instruction.MISS) ? "equalityHandler(t,u)!==undefined" : "mayEqual(t,u)"));
            return in.has(Instruction.MISS) ? "rawEqual(t,u)" : "t===u";
        }
        return x + symbol + y;
    }

    /** Nil, a boolean or a string. */
    private boolean equalsOnlyItself(int operand) {
        return operand < 0 && out.rep(operand) == Rep.ANY;
    }

    /** Takes fuel, and reads the clock if that runs out. */
    void poll(String fuel) {
        out.line("if((vm.fuel-=" + fuel + ")<0){");
        boolean onStack = out.loopOnly || !out.leaf;
        if (onStack) {
            out.mark();
        }
        out.line("poll(" + (onStack ? "null," : "this,")
                + out.analysis.function.at(out.pc).origin() + ")}");
    }

    /** The tests that stand before an inlined function. */
    void testCallee(Instruction in) {
        String value = out.boxed(in.b());
        if (in.op() == Op.JSEVERAL) {
            out.jumpIf(out.rep(in.b()) == Rep.ANY ? value + "===null" : "false", in.a());
            return;
        }
        String known = out.reference(in.c());
        out.jumpIf(
                in.op() == Op.JNPROTO
                        ? "!" + Output.holds(value, "proto", known)
                        : value + "!==" + known + "||" + known + ".upvalues!==" + out.reference(in.c() + 1),
                in.a());
    }

    void prepareFor(Instruction in, Plan plan) {
        int base = in.b();
        if (plan.form == Plan.Form.GENERIC) {
            out.mark();
            updateLoop("prepareFor", base, 3);
            return;
        }
        String limit = "r" + (base + 1);
        String step = "r" + (base + 2);
        out.exitIf(step + "===0");
        if (out.rep(base + 1) != Rep.INT) {
            // A limit such as math.huge becomes one that a loop with a small step never reaches, as in the interpreter.
            out.line("t=" + step + ">0?floor(" + limit + "):ceil(" + limit + ");if(!(abs(t)<=" + MAX_SAFE + ")){");
            out.exitIf("t!==t||abs(r" + base + ")>=2**51||abs(" + step + ")>=1024");
            out.line("t=t>0?2**52:-(2**52)}" + limit + "=t+0;");
        }
    }

    void testFor(Instruction in, Plan plan) {
        int base = in.b();
        String index = "r" + base;
        String limit = "r" + (base + 1);
        if (plan.form == Plan.Form.GENERIC) {
            out.jumpIf("!withinLimit(" + out.boxed(base, 3) + ")", in.a());
            index = out.boxed(base);
        } else {
            exitForOneTurn(in, plan);
            out.jumpIf("!(r" + (base + 2) + ">0?" + index + "<=" + limit + ":" + index + ">=" + limit + ")", in.a());
        }
        out.line("r" + (base + 3) + "=" + index + ";");
    }

    void stepFor(Instruction in, Plan plan) {
        int base = in.b();
        String sum = "r" + base + "+r" + (base + 2);
        if (plan.form == Plan.Form.GENERIC) {
            updateLoop("stepFor", base, 2);
        } else if (plan.form == Plan.Form.FLOAT) {
            exitForOneTurn(in, plan);
            out.line("r" + base + "=" + sum + ";");
        } else {
            boolean small = Seen.only(in.seenB(), Seen.INT32);
            out.exitIf(small ? "((t=" + sum + ")|0)!==t" : "abs(t=" + sum + ")>" + MAX_SAFE);
            out.line("r" + base + (small ? "=t|0;" : "=t;"));
        }
    }

    /** A loop of floats with a NaN for a bound has a step of zero: see {@code prepareFor} in the runtime. */
    private void exitForOneTurn(Instruction in, Plan plan) {
        if (plan.form == Plan.Form.FLOAT) {
            out.exitIf("r" + (in.b() + 2) + "===0");
        }
    }

    /** Has the interpreter's helper work on a copy of index, limit and step. */
    private void updateLoop(String helper, int base, int changed) {
        out.line("t=" + helper + "([" + out.boxed(base, 3) + "],0);");
        for (int i = 0; i < changed; i++) {
            out.line("r" + (base + i) + "=t[" + i + "];");
        }
    }

    void iterate(Instruction in, Plan plan) {
        int base = in.b();
        String cursor = "r" + in.cursor();
        String iterator = out.boxed(base);
        String state = out.boxed(base + 1);
        String control = "r" + (base + 2);
        if (plan.form == Plan.Form.IPAIRS) {
            out.exitIf(iterator + "!==ipairsStep||" + Output.lacksItems(state) + "||" + control + "<0");
            out.line("t=" + control + "<t.length?t[" + control + "]:" + state + ".getHashed(" + control + "+1);");
            out.exitIf("t===undefined&&!" + TableEmitter.lacksIndex(state));
            out.jumpIf("t===undefined", in.a());
            out.line("if(t===null)t=float(" + state + ".floats[" + control + "]);");
            setVariables(in, "++" + control, "t");
        } else if (plan.form == Plan.Form.ROWS) {
            nextRow(in, iterator);
        } else if (plan.form == Plan.Form.PAIRS) {
            out.exitIf(cursor + "===" + NO_CURSOR);
            advance(in, state);
        } else {
            out.line("if(" + cursor + "!==" + NO_CURSOR + "){");
            advance(in, state);
            out.line("}else{");
            out.mark();
            String arguments = out.boxed(base + 1, 2);
            out.line("t=!" + Output.lacks(iterator, "code") + "?" + iterator + ".code(" + arguments + "):call("
                    + iterator + ",[" + arguments + "]);");
            out.leaveIfYielded();
            calls.receive(base + 3, in.variables());
            out.jumpIf("r" + (base + 3) + "===undefined", in.a());
            out.line(control + "=r" + (base + 3) + ";}");
        }
    }

    /** As {@code RowWalk.step}. */
    private void nextRow(Instruction in, String iterator) {
        int first = in.b() + 3;
        out.line("{const walk=" + iterator + "?.native?.walk,rows=walk?.rows;");
        out.exitIf("rows?.stale!==false||rows.columns.length<" + (in.variables() - 1));
        out.line("t=rows.columns[0];for(u=walk.next;u<walk.end&&t[u]===undefined;)u++;walk.next=u+1;");
        out.jumpIf("u>=walk.end", in.a());
        out.line("r" + (first - 1) + "=r" + first + "=" + (in.firstVariableUnused() ? "true;" : "rows.key(u);"));
        for (int i = 1; i < in.variables(); i++) {
            out.line("r" + (first + i) + "=" + (i == 1 ? "t" : "rows.columns[" + (i - 1) + "]") + "[u];");
        }
        out.line("}");
    }

    /** A traversal by {@code next} goes by its cursor, and has no use for the control variable. */
    private void advance(Instruction in, String table) {
        String cursor = "r" + in.cursor();
        // The sequence is walked here: a call would pass each value through an old object, which the collector must
        // see.
        out.line("t=" + table + ".items;if(" + cursor + ">=0&&" + cursor + "<t.length&&(u=t[" + cursor
                + "])!==undefined&&u!==null)t=++" + cursor + ";else{");
        out.jumpIf("(" + cursor + "=" + table + ".advance(" + cursor + "))===0", in.a());
        out.line("t=traversal.key;u=traversal.value}");
        out.line("r" + (in.b() + 2) + "=undefined;");
        setVariables(in, "t", "u");
    }

    private void setVariables(Instruction in, String key, String value) {
        for (int i = 0; i < in.variables(); i++) {
            out.line("r" + (in.b() + 3 + i) + "=" + (i == 0 ? key : i == 1 ? value : "undefined") + ";");
        }
    }
}
