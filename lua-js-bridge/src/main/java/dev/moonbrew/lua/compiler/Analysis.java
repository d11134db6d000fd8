package dev.moonbrew.lua.compiler;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows control flow through a function or one of its loops until it is settled how each register is held where paths
 * meet, and what plan each reachable instruction has.
 */
final class Analysis {
    final Function function;
    final Liveness liveness;

    /** The instructions being compiled, inclusive. A jump out of them is an exit. */
    final int first;

    final int last;

    private final Planner planner;
    private final BitSet targets = new BitSet();
    private final BitSet pending = new BitSet();
    private final Map<Integer, BitSet> usedInLoop = new HashMap<>();
    private final Rep[] @Nullable [] entries;
    private final @Nullable Plan[] plans;

    /** {@code loop} is the position of a LOOP, or -1 for the whole function. */
    Analysis(Function function, int loop, boolean skipUnreached) {
        this.function = function;
        liveness = new Liveness(function);
        planner = new Planner(function, loop >= 0, skipUnreached);
        first = Math.max(loop, 0);
        last = loop < 0 ? function.code().size() - 1 : loopEnd(loop);
        entries = new Rep[function.code().size()][];
        plans = new Plan[function.code().size()];
        targets.set(first);
        for (Instruction in : function.code()) {
            if (in.op().jumps()) {
                targets.set(in.a());
            }
        }
        flow(initial(), first);
        for (int pc = first; pc >= 0; pc = pending.nextSetBit(0)) {
            pending.clear(pc);
            walk(pc);
        }
    }

    /** How the registers arrive: from a call, or from the interpreter's frame. */
    Rep[] initial() {
        Rep[] reps = new Rep[function.registers()];
        Arrays.fill(reps, Rep.ANY);
        return reps;
    }

    /** Null for an instruction that compiled code cannot reach. */
    @Nullable
    Plan planAt(int pc) {
        return plans[pc];
    }

    /** How each path must hold the live registers when it comes to a jump target; null for any other position. */
    Rep @Nullable [] entryAt(int pc) {
        return entries[pc];
    }

    boolean contains(int pc) {
        return pc >= first && pc <= last;
    }

    /** Whether no instruction may call Lua or raise. */
    boolean isLeaf() {
        return !calls(first, last);
    }

    /** Whether any of these instructions, inclusive, may call Lua or raise. */
    boolean calls(int from, int to) {
        for (int pc = from; pc <= to; pc++) {
            Plan plan = plans[pc];
            if (plan != null && plan.calls) {
                return true;
            }
        }
        return false;
    }

    /** Whether an instruction is a call that takes the {@code ...} before it straight from {@code rest}. */
    boolean forwardsVarargs(int pc) {
        Instruction in = function.at(pc);
        Plan plan = plans[pc];
        if (plan == null || (in.op() != Op.CALL && in.op() != Op.TAILCALL) || !in.open()) {
            return false;
        }
        Instruction before = function.at(pc - 1);
        boolean selects = plan.form == Plan.Form.INTRINSIC
                && in.site() instanceof SiteProfile.Call site
                && site.intrinsic() == Intrinsic.SELECT;
        return before.op() == Op.VARARG
                && before.c() < 0
                && !before.has(Instruction.GENERIC)
                && (selects || plan.form == Plan.Form.PLAIN || plan.form == Plan.Form.GENERIC);
    }

    /** The {@link Seen} bits of a register at the top of a loop that may be relied on, else 0. */
    int seenAtLoop(int pc, int register) {
        Instruction in = function.at(pc);
        boolean usable = !in.has(Instruction.GENERIC);
        return usable
                        && in.site() instanceof SiteProfile.Loop loop
                        && register < loop.registerTypes().size()
                ? loop.registerTypes().get(register)
                : 0;
    }

    /** Records an instruction's results. */
    void write(Instruction in, Plan plan, Rep[] reps) {
        BitSet written = liveness.writes(in.pc());
        for (int r = written.nextSetBit(0); r >= 0; r = written.nextSetBit(r + 1)) {
            reps[r] = Rep.ANY;
        }
        for (Plan.Holding result : plan.gives) {
            reps[result.register()] = result.rep();
        }
    }

    private int loopEnd(int loop) {
        int end = loop;
        for (Instruction in : function.code()) {
            if (in.op().jumps() && in.a() == loop) {
                end = Math.max(end, in.pc());
            }
        }
        return end;
    }

    /** Plans the instructions from a jump target up to the next one. */
    private void walk(int start) {
        Rep[] entry = entries[start];
        Rep[] reps = entry == null ? initial() : entry.clone();
        for (int pc = start; ; pc++) {
            Instruction in = function.at(pc);
            Plan plan = planner.plan(in, reps);
            plans[pc] = plan;
            if (plan.form == Plan.Form.EXIT) {
                return;
            }
            for (Plan.Holding want : plan.wants) {
                reps[want.register()] = reps[want.register()].after(want.rep());
            }
            write(in, plan, reps);
            if (in.op().jumps()) {
                flow(reps, in.a());
            }
            if (!in.op().fallsThrough()) {
                return;
            }
            if (targets.get(pc + 1) || pc == last) {
                flow(reps, pc + 1);
                return;
            }
        }
    }

    /** Joins one more path into a target. */
    private void flow(Rep[] reps, int target) {
        if (!contains(target)) {
            return;
        }
        Rep[] arriving = function.at(target).op() == Op.LOOP ? guessedForLoop(reps, target) : reps;
        Rep[] entry = entries[target];
        if (entry == null) {
            entries[target] = arriving.clone();
            pending.set(target);
            return;
        }
        BitSet live = liveness.liveAt(target);
        for (int r = live.nextSetBit(0); r >= 0; r = live.nextSetBit(r + 1)) {
            Rep joined = entry[r].join(arriving[r]);
            if (joined != entry[r]) {
                entry[r] = joined;
                pending.set(target);
            }
        }
    }

    /** A loop's numbers are unboxed once on the way in, and stay so from turn to turn. */
    private Rep[] guessedForLoop(Rep[] reps, int loop) {
        Rep[] guessed = reps.clone();
        BitSet used = usedInLoop.computeIfAbsent(loop, pc -> liveness.touched(pc, loopEnd(pc), true));
        for (int r = used.nextSetBit(0); r >= 0; r = used.nextSetBit(r + 1)) {
            Rep seen = Rep.of(seenAtLoop(loop, r));
            if (seen != Rep.ANY && reps[r] != Rep.INT && reps[r] != Rep.FLOAT) {
                guessed[r] = seen;
            }
        }
        return guessed;
    }
}
