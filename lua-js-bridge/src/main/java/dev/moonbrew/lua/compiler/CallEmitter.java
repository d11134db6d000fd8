package dev.moonbrew.lua.compiler;

/** Writes calls, returns and {@code ...}. A function gives one result as itself, and any other number as null. */
final class CallEmitter {
    /** {@code results} always has room for this many. */
    private static final int DIRECT_RESULTS = 8;

    /** An open result of up to this many values is passed on without a list. */
    private static final int SPREAD_INLINE = 4;

    /** How many numbers a {@code Direct.Setter} takes. */
    private static final int DIRECT_NUMBERS = 3;

    private final Output out;

    CallEmitter(Output out) {
        this.out = out;
    }

    void call(Instruction in, Plan plan) {
        if (in.site() instanceof SiteProfile.Call site
                && (plan.form == Plan.Form.INTRINSIC || plan.form == Plan.Form.BINDING)) {
            Intrinsic intrinsic = site.intrinsic();
            SiteProfile.Binding binding = site.binding();
            boolean several = isOpen(in, in.a() + 1) && intrinsic != Intrinsic.SELECT && intrinsic != Intrinsic.ASSERT;
            out.exitIf("r" + in.a() + "!==" + out.reference(site.target())
                    + (several ? "||r" + (in.a() + in.count()) + "===null" : ""));
            if (intrinsic != null) {
                inline(in, site, intrinsic);
            } else if (binding != null) {
                callBinding(in, plan, binding);
            }
            return;
        }
        String callee = out.boxed(in.a());
        // The browser passes on a rest parameter without making its array.
        boolean forwards = out.analysis.forwardsVarargs(in.pc());
        String fixed = in.count() > 1 ? out.boxed(in.a() + 1, in.count() - 1) + "," : "";
        String arguments = forwards ? fixed + "...rest" : out.boxed(in.a() + 1, in.count());
        String direct = callee + ".code(" + arguments + ")";
        String isFunction = "!" + Output.lacks(callee, "code");
        if (plan.form == Plan.Form.PLAIN) {
            out.exitIf(Output.lacks(callee, "code"));
        }
        out.mark();
        if (!forwards && isOpen(in, in.a() + 1)) {
            StringBuilder call = new StringBuilder("r" + (in.a() + in.count()) + "!==null?" + direct);
            // A call for each usual number of values spares making a list of them.
            for (int count = 0; count <= SPREAD_INLINE; count++) {
                if (count != 1) {
                    call.append(":vm.count===" + count + "?" + callee + ".code(" + fixed + ")");
                }
                fixed += "results[" + count + "],";
            }
            String listed = "call(" + callee + ",open([" + arguments + "]))";
            out.line("t=" + isFunction + "?" + call + ":" + listed + ":" + listed + ";");
        } else if (plan.form == Plan.Form.GENERIC) {
            String ofClass = "(u=" + callee + "?.meta?.getNamed(CALL))?.proto?u.code(" + callee + "," + arguments + ")";
            out.line("t=" + isFunction + "?" + direct + ":" + ofClass + ":call(" + callee + ",[" + arguments + "]);");
        } else {
            out.line("t=" + direct + ";");
        }
        if (in.op() == Op.TAILCALL) {
            out.line("if(t===BOUNCE)t=land(depth);");
        }
        out.leaveIfYielded();
        receive(in.a(), in.c());
    }

    /** Whether the last value of a list that starts at {@code first} may stand for several. A number cannot. */
    private boolean isOpen(Instruction in, int first) {
        return in.open() && out.rep(first + in.count() - 1) == Rep.ANY;
    }

    /** Moves what a call returned, in {@code t}, to {@code count} registers, or keeps it open for -1. */
    void receive(int first, int count) {
        for (int i = 1; i < count; i++) {
            out.line("r" + (first + i) + "=t===null&&vm.count>" + i + "?results[" + i + "]:undefined;");
        }
        if (count != 0) {
            out.line("r" + first + (count < 0 ? "=t;" : "=t===null?results[0]:t;"));
        }
    }

    void returnValues(Instruction in) {
        pack(in);
        out.line(out.leaf ? "return t;" : "vm.depth=depth-1;return t;");
    }

    /** Leaves an instruction's values in {@code t}, as a function returns them. */
    void pack(Instruction in) {
        int count = in.count();
        String values = out.boxed(in.a(), count);
        if (count == 1) {
            out.line("t=" + values + ";");
        } else if (isOpen(in, in.a()) || count > DIRECT_RESULTS) {
            out.line("t=spread(open([" + values + "]));");
        } else {
            for (int i = 0; i < Math.max(count, 1); i++) {
                out.line("results[" + i + "]=" + (i < count ? out.boxed(in.a() + i) : "undefined") + ";");
            }
            out.line("vm.count=" + count + ";t=null;");
        }
    }

    /** An inlined function goes on the stack only if it calls or raises. */
    void enterOrLeave(Instruction in) {
        boolean enters = in.op() == Op.ENTER;
        if (!out.analysis.calls(Math.min(in.pc(), in.a()), Math.max(in.pc(), in.a()))) {
            return;
        }
        out.line("vm.depth=t=" + Output.depth(in.level() + (enters ? 1 : 0)) + ";");
        if (enters) {
            out.mark();
            out.line("if(callees[t]!==" + out.boxed(in.b()) + ")callees[t]=" + out.boxed(in.b()) + ";");
        }
    }

    void varargs(Instruction in) {
        if (in.c() < 0 && !out.analysis.forwardsVarargs(in.pc() + 1)) {
            out.line("r" + in.a() + "=spread(rest);");
        }
        for (int i = 0; i < in.c(); i++) {
            out.line("r" + (in.a() + i) + "=rest.length>" + i + "?rest[" + i + "]:undefined;");
        }
    }

    // Bindings

    /** The call of a binding whose arguments are in place. */
    String enter(SiteProfile.Binding binding, String self) {
        return "settle(" + out.reference(binding.entry()) + ".enter(" + self + "))";
    }

    void assignProperty(Instruction in, Plan plan, SiteProfile.Member member) {
        SiteProfile.Binding setter = member.accessor();
        String target = out.boxed(in.a());
        out.exitIf("!" + Output.holds(target, "userClass", out.reference(member.userClass())));
        if (setter != null && !plan.calls) {
            out.line(unlessDirect(setter, target + ".host", in.c()) + out.exit());
        } else if (setter != null) {
            out.line(unlessDirect(setter, target + ".host", in.c()) + "{");
            out.mark();
            pass(setter, 1, in.c());
            out.line(enter(setter, target + ".host") + "}");
        }
    }

    private void callBinding(Instruction in, Plan plan, SiteProfile.Binding binding) {
        int argument = in.a() + 1;
        String self = "null";
        if (binding.owner() >= 0) {
            out.exitIf("!" + Output.holds(out.boxed(argument), "userClass", out.reference(binding.owner())));
            self = out.boxed(argument++) + ".host";
        }
        int[] given = new int
                [Math.min(
                        in.a() + in.count() + 1 - argument, binding.parameters().size())];
        for (int i = 0; i < given.length; i++) {
            given[i] = argument + i;
        }
        if (!plan.calls) {
            out.line(unlessDirect(binding, self, given) + out.exit());
            return;
        }
        out.line((in.c() == 0 ? unlessDirect(binding, self, given) : "") + "{");
        out.mark();
        for (int position = 1; position <= binding.parameters().size(); position++, argument++) {
            if (argument <= in.a() + in.count()) {
                pass(binding, position, argument);
            } else if (binding.parameters().get(position - 1).optional()) {
                out.line(valueArgument(position) + "=undefined;");
            } else {
                out.line(out.reference(binding.reference()) + ".accept(" + position + ",undefined);");
            }
        }
        out.line("t=" + enter(binding, self) + "}");
        receive(in.a(), in.c());
    }

    /** The head of an {@code if} that tries a binding's direct form, where it has one and each argument is a double. */
    private String unlessDirect(SiteProfile.Binding binding, String self, int... operands) {
        if (binding.direct() < 0 || operands.length < binding.parameters().size()) {
            return "";
        }
        StringBuilder call = new StringBuilder("if(!" + out.reference(binding.direct()) + ".set(" + self);
        for (int i = 0; i < DIRECT_NUMBERS; i++) {
            if (i < operands.length && !out.rep(operands[i]).isDouble()) {
                return "";
            }
            call.append(',').append(i < operands.length ? out.bare(operands[i]) : "0");
        }
        return call + "))";
    }

    private void pass(SiteProfile.Binding binding, int position, int operand) {
        if (binding.parameters().get(position - 1).numeric() && out.rep(operand).isDouble()) {
            out.line("numberArguments[t=vm.argumentBase+" + position + "]=" + out.bare(operand)
                    + ";valueArguments[t]=true;");
            return;
        }
        String value = out.boxed(operand);
        if (binding.parameters().get(position - 1).text()) {
            out.line("if(typeof " + value + "===\"string\")" + valueArgument(position) + "=" + value + ";else");
        }
        out.line(out.reference(binding.reference()) + ".accept(" + position + "," + value + ");");
    }

    private static String valueArgument(int position) {
        return "valueArguments[vm.argumentBase+" + position + "]";
    }

    // Intrinsics

    private void inline(Instruction in, SiteProfile.Call site, Intrinsic intrinsic) {
        int a = in.a();
        String result = "r" + a + "=";
        String x = "r" + (a + 1);
        String y = "r" + (a + 2);

        String notString = "typeof " + x + "!==\"string\"";
        String nothingToClose = in.c() == 4 ? "r" + (a + 3) + "=undefined;" : "";
        String notTable = Output.lacks(x, "items");
        switch (intrinsic) {
            case FLOOR, CEIL -> {
                out.exitIf("!(abs(t=" + intrinsic.helper + "(" + x + "))<=" + Output.MAX_SAFE + ")");
                out.line(result + "t+0;");
            }
            case ABS -> out.line(result + "abs(" + x + ");" + copyKind(a, a + 1, site.seen(0)));
            case SQRT, SIN, COS, EXP -> out.line(result + intrinsic.helper + "(" + x + ");");
            case MIN, MAX -> {
                int seen = site.seenInAll();
                out.line(result + x + ";" + copyKind(a, a + 1, seen));
                for (int other = a + 2; other <= a + in.count(); other++) {
                    out.line("if(r" + other + (intrinsic == Intrinsic.MIN ? "<r" : ">r") + a + "){" + result + "r"
                            + other + ";" + copyKind(a, other, seen) + "}");
                }
            }
            case BYTE -> {
                String position = in.count() == 2 ? y : "1";
                out.exitIf(notString + "||" + position + "<1||" + position + ">" + x + ".length");
                out.line(result + x + ".charCodeAt(" + position + "-1);");
            }
            case LEN -> {
                out.exitIf(notString);
                out.line(result + x + ".length;");
            }
            case SUB -> {
                String z = "r" + (a + 3);
                out.exitIf(notString + "||" + y + "<1||" + z + "<0");
                out.line(result + y + "===" + z + "&&" + z + "<=" + x + ".length?" + x + "[" + y + "-1]:" + x
                        + ".slice(" + y + "-1," + z + ");");
            }
            case TYPE -> out.line(result + "typeOf(" + out.boxed(a + 1) + ");");
            case SETMETATABLE -> {
                out.exitIf(notTable + "||" + Output.lacks(y, "items") + "||" + x + ".meta!==null");
                out.line(x + ".meta=" + y + ";" + result + x + ";");
            }
            case IPAIRS ->
                out.line(result + "ipairsStep;" + x + "=" + out.boxed(a + 1) + ";" + y + "=0;" + nothingToClose);
            case PAIRS -> {
                out.exitIf(notTable + "||" + x + ".meta!==null&&" + x + ".meta.getNamed(PAIRS)!==undefined");
                out.line(result + "next;" + y + "=undefined;" + nothingToClose);
            }
            case INSERT -> {
                out.exitIf(notTable + "||" + x + ".meta!==null");
                out.line("if((t=" + out.boxed(a + 2) + ")!==undefined)" + x + ".append(t);");
            }
            case SELECT -> select(in, site.seen(0) == Seen.STRING);
            case ASSERT -> {
                out.exitIf("(t=" + out.boxed(a + 1) + ")===null&&(t=results[0]),t===undefined||t===false");
                out.line(result + "t;");
            }
        }
    }

    /** Where values of both kinds were seen, the result is a NUMBER and takes its kind from the operand. */
    private String copyKind(int result, int operand, int seen) {
        return Rep.of(seen) == Rep.NUMBER ? out.second(result) + "=" + out.isFloat(operand) + ";" : "";
    }

    private void select(Instruction in, boolean counts) {
        int a = in.a();
        String selector = "r" + (a + 1);
        out.exitIf(counts ? selector + "!==\"#\"" : selector + "<1");
        if (out.analysis.forwardsVarargs(in.pc())) {
            out.line("r" + a
                    + (counts ? "=rest.length;" : "=" + selector + ">rest.length?undefined:rest[" + selector + "-1];"));
            return;
        }
        out.line("t=" + out.boxed(a + 2) + ";u=t===null?vm.count:1;");
        out.line("r" + a + (counts ? "=u;" : "=" + selector + ">u?undefined:t===null?results[" + selector + "-1]:t;"));
    }
}
