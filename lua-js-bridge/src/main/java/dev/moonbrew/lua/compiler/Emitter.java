package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the source of one compiled function or loop. It is the body of a function that gets the references as {@code K},
 * {@code leave} and the names of {@code tiers/support.js}, and returns the code and one number: the greatest
 * stack depth at which a function may run.
 */
final class Emitter {
    /** Browsers stop optimising a function long before this. */
    private static final int MAX_SOURCE_LENGTH = 400_000;

    /** Longer code is written again with a {@link SharedExit}. */
    private static final int MAX_LENGTH_WITH_OWN_EXITS = 41_000;

    /** How much of JavaScript's stack, which is about a megabyte, recursion through one function may take. */
    private static final int STACK_BYTES = 300_000;

    private static final int MAX_DEPTH = 2000;

    /**
     * An innermost loop that calls nothing takes fuel only once in this many turns. With no call to read the clock in its way, the
     * browser moves out of the loop whatever does not change in it.
     */
    private static final int QUIET_TURNS = 256;

    private final Analysis analysis;
    private final Function function;
    private final Output out;
    private final @Nullable SharedExit shared;
    private final CallEmitter calls;
    private final ArithmeticEmitter arithmetic;
    private final TableEmitter tables;
    private final KnownShapes shapes;
    private final FieldEmitter fields;
    private final BranchEmitter branches;

    Emitter(Analysis analysis, boolean loopOnly, @Nullable SharedExit shared) {
        this.shared = shared;
        this.analysis = analysis;
        function = analysis.function;
        out = new Output(analysis, loopOnly, shared);
        calls = new CallEmitter(out);
        arithmetic = new ArithmeticEmitter(out);
        tables = new TableEmitter(out);
        shapes = new KnownShapes(analysis);
        fields = new FieldEmitter(out, calls, shapes);
        branches = new BranchEmitter(out, calls);
    }

    String emit() throws Declined {
        List<Nesting.Span> spans = Nesting.of(analysis);
        if (!out.loopOnly && !out.leaf) {
            branches.poll("1");
        }
        out.arrive(analysis.first);
        List<Nesting.Span> open = new ArrayList<>();
        int opened = 0;
        for (int pc = analysis.first; pc <= analysis.last; pc++) {
            for (; opened < spans.size() && spans.get(opened).start == pc; opened++) {
                Nesting.Span span = spans.get(opened);
                if (span.loop) {
                    openLoop(span);
                } else {
                    out.line("B" + span.end + ":{");
                }
                open.add(span);
            }
            step(function.at(pc));
            while (!open.isEmpty() && open.get(open.size() - 1).end == pc + 1) {
                Nesting.Span span = open.remove(open.size() - 1);
                out.line(!span.loop ? "}" : isQuiet(span) ? "vm.fuel-=n*" + fuelOf(span) + ";break Q}}" : "break}");
            }
            if (shared == null && out.length() > MAX_LENGTH_WITH_OWN_EXITS) {
                return new Emitter(analysis, out.loopOnly, new SharedExit()).emit();
            }
            if (out.length() > MAX_SOURCE_LENGTH) {
                throw new Declined("its code would be too long");
            }
        }
        return wrap(out.loopOnly ? loopHeader() : functionHeader());
    }

    /** What a turn takes: a unit for eight instructions, and two for a call. */
    private int fuelOf(Nesting.Span loop) {
        int weight = 7;
        for (int pc = loop.start; pc < loop.end; pc++) {
            Plan plan = analysis.planAt(pc);
            weight += plan == null ? 0 : plan.calls ? 16 : 1;
        }
        return weight / 8;
    }

    private boolean restarts(Nesting.Span loop) {
        return out.loopOnly && loop.start == analysis.first;
    }

    private boolean isQuiet(Nesting.Span loop) {
        for (int pc = loop.start + 1; pc < loop.end; pc++) {
            if (function.at(pc).op() == Op.LOOP) {
                return false;
            }
        }
        return !restarts(loop) && !analysis.calls(loop.start + 1, loop.end - 1);
    }

    private void openLoop(Nesting.Span span) {
        boolean quiet = isQuiet(span);
        String label = "L" + span.start;
        out.line(quiet ? "Q:for(let n=1;;){" : label + ":for(;;){");
        moveTo(span.start);
        if (restarts(span)) {
            out.restartNowAndThen(fuelOf(span));
        } else {
            branches.poll((quiet ? "n*" : "") + fuelOf(span));
        }
        if (quiet) {
            out.line(label + ":for(n=0;n<" + QUIET_TURNS + ";n++){");
        }
    }

    private void moveTo(int pc) {
        Rep[] entry = analysis.entryAt(pc);
        out.reps = entry == null ? out.reps : entry.clone();
        out.pc = pc;
    }

    private void step(Instruction in) {
        Plan plan = analysis.planAt(in.pc());
        if (plan == null) {
            return;
        }
        moveTo(in.pc());
        out.line("// " + in.pc() + " " + in.op() + " " + plan.form);
        if (plan.form == Plan.Form.EXIT) {
            out.line(out.exit());
            return;
        }
        for (Plan.Holding want : plan.wants) {
            out.convert(want.register(), out.reps[want.register()].after(want.rep()), want.seen());
        }
        shapes.moveTo(in);
        instruction(in, plan);
        shapes.finish(in, plan);
        analysis.write(in, plan, out.reps);
        if (in.op().fallsThrough()) {
            out.arrive(in.pc() + 1);
        } else if (in.op().jumps()) {
            out.jump(in.a());
        }
    }

    private void instruction(Instruction in, Plan plan) {
        String result = "r" + in.a() + "=";
        switch (in.op()) {
            case MOVE -> move(in.a(), in.b());
            case GETUPVAL -> out.line(result + cell(in.c(), in.b()) + ".value;");
            case SETUPVAL -> out.line(cell(in.a(), in.b()) + ".value=" + out.boxed(in.c()) + ";");
            case NEWCELL -> out.line(result + "new Cell(" + out.boxed(in.b()) + ");");
            case GETCELL -> out.line(result + out.boxed(in.b()) + ".value;");
            case SETCELL -> out.line(out.boxed(in.b()) + ".value=" + out.boxed(in.c()) + ";");
            case CLOSURE -> closure(in);
            case NEWTABLE -> out.line(result + "new Table(" + out.reference(in.b()) + ");");
            case INITFIELD -> fields.initField(in);
            case SETLIST -> tables.setList(in);
            case GETFIELD, GETMETHOD -> fields.getField(in, plan);
            case SETFIELD -> fields.setField(in, plan);
            case GETINDEX -> tables.getIndex(in, plan);
            case SETINDEX -> tables.setIndex(in, plan);
            case LEN -> tables.length(in, plan);
            case NOT -> out.line(result + "!" + branches.truthy(in.b()) + ";");
            case CONCAT -> concatenate(in, plan);
            case JMP, LOOP -> {}
            case JTRUE, JFALSE -> out.jumpIf((in.op() == Op.JFALSE ? "!" : "") + branches.truthy(in.b()), in.a());
            case JEQ, JNE, JLT, JNLT, JLE, JNLE -> branches.comparison(in, plan);

            case FORPREP -> branches.prepareFor(in, plan);
            case FORTEST -> branches.testFor(in, plan);
            case FORSTEP -> branches.stepFor(in, plan);
            case ITERPREP -> out.line("r" + in.c() + "=firstCursor(" + out.boxed(in.b(), 3) + ");");
            case ITERATE -> branches.iterate(in, plan);
            case CALL, TAILCALL -> calls.call(in, plan);
            case RETURN -> calls.returnValues(in);
            case VARARG -> calls.varargs(in);
            case PACK -> {
                calls.pack(in);
                calls.receive(in.a(), in.c());
            }
            case METAMETHOD -> fields.getMetamethod(in);
            case ENTER, LEAVE -> calls.enterOrLeave(in);
            case JSEVERAL, JNFUNCTION, JNPROTO -> branches.testCallee(in);
            default -> arithmetic.emit(in, plan);
        }
    }

    private void move(int to, int from) {
        String result = "r" + to + "=";
        switch (out.rep(from)) {
            case ANY -> out.line(result + out.boxed(from) + ";");
            case INT, FLOAT -> out.line(result + out.bare(from) + ";");
            case NUMBER -> out.line(result + out.bare(from) + ";" + out.second(to) + "=" + out.isFloat(from) + ";");
            case WIDE -> out.line(result + out.low(from) + ";" + out.second(to) + "=" + out.high(from) + ";");
        }
    }

    /** {@code owner} is one more than the register that holds an inlined closure, or 0. */
    private String cell(int owner, int upvalue) {
        if (owner > 0) {
            return "r" + (owner - 1) + ".upvalues[" + upvalue + "]";
        }
        return function.cells().isEmpty()
                ? out.closure() + ".upvalues[" + upvalue + "]"
                : out.reference(function.cells().get(upvalue));
    }

    private void closure(Instruction in) {
        if (in.site() instanceof SiteProfile.Child child) {
            List<String> cells = new ArrayList<>();
            child.captures().forEach(capture -> cells.add(capture >= 0 ? "r" + capture : cell(0, ~capture)));
            out.line("r" + in.a() + "=newClosure(" + out.reference(child.proto()) + ",[" + String.join(",", cells)
                    + "]);");
        }
    }

    private void concatenate(Instruction in, Plan plan) {
        if (plan.form == Plan.Form.GENERIC) {
            out.operate("concatenate(" + out.boxed(in.b()) + "," + out.boxed(in.c()), in.a());
        } else {
            String left = asString(in.b(), in.seenB(), "t");
            out.line("r" + in.a() + "=" + left + "+" + asString(in.c(), in.seenC(), "u") + ";");
        }
    }

    private String asString(int register, int seen, String scratch) {
        String value = out.boxed(register);
        if (out.rep(register) == Rep.INT) {
            return "(\"\"+" + value + ")";
        }
        out.exitIf("typeof(" + scratch + "=" + (seen == Seen.STRING ? value : "asString(" + value + ")")
                + ")!==\"string\"");
        return scratch;
    }

    private String loopHeader() {
        String header = "function(frame){\nconst R=frame.registers,rest=frame.varargs,depth=vm.depth;\nlet turns="
                + Output.TURNS_PER_RUN + ",t,u";
        BitSet used = analysis.liveness.touched(analysis.first, analysis.last, true);
        BitSet live = analysis.liveness.liveAt(analysis.first);
        for (int r = used.nextSetBit(0); r >= 0; r = used.nextSetBit(r + 1)) {
            header += ",r" + r + (live.get(r) ? "=R[" + r + "]" : "");
        }
        return header + names(",f", out.seconds, "") + ";\n";
    }

    private String functionHeader() {
        BitSet parameters = new BitSet();
        BitSet locals = analysis.liveness.touched(analysis.first, analysis.last, true);
        for (int r = 0; r < function.parameters(); r++) {
            parameters.set(r);
            locals.clear(r);
        }
        String list = names(",r", parameters, "") + (function.vararg() ? ",...rest" : "");
        String header = "function(" + withoutFirstComma(list) + "){\nlet t,u" + names(",r", locals, "")
                + names(",f", out.seconds, "") + ";\n";
        // The entry of callees is mostly right already, and reading it is much cheaper than a store that the collector
        // must see.
        return out.leaf
                ? header
                : header + "const depth=vm.depth+1;if(depth>" + depthLimit() + ")return tooDeep(this" + list
                        + ");vm.depth=depth;if(callees[depth]!==this)callees[depth]=this;\n";
    }

    /** A frame has a word for each variable and for each argument of its longest call, which is an exit. */
    private int depthLimit() {
        return Math.min(MAX_DEPTH, STACK_BYTES / (8 * (2 * function.registers() + out.seconds.cardinality() + 8)));
    }

    /** References become parameters, which the browser can take for constants. */
    private String wrap(String header) {

        String body = out.text();
        if (shared != null) {
            body = shared.around(body, out, analysis.liveness.touched(analysis.first, analysis.last, true));
        }
        return (shared == null ? "" : shared.table()) + "return ((" + withoutFirstComma(names(",k", out.references, ""))
                + ")=>[(" + header + body + "\n})," + depthLimit() + "])("
                + withoutFirstComma(names(",K[", out.references, "]")) + ");";
    }

    private static String names(String prefix, BitSet numbers, String suffix) {
        String list = "";
        for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
            list += prefix + i + suffix;
        }
        return list;
    }

    private static String withoutFirstComma(String list) {
        return list.isEmpty() ? list : list.substring(1);
    }
}
