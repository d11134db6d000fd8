package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Seen.only;

import dev.moonbrew.lua.compiler.Plan.Form;

/** Chooses each instruction's {@link Plan}, from what the interpreter saw and from how its registers are held. */
final class Planner {
    private final Function function;
    private final boolean loopOnly;
    private final boolean skipUnreached;

    /**
     * @param loopOnly whether the code runs on an interpreter's frame, which only the interpreter can leave
     * @param skipUnreached whether code that never ran becomes an exit, so that it cannot spoil the types of the rest
     */
    Planner(Function function, boolean loopOnly, boolean skipUnreached) {
        this.function = function;
        this.loopOnly = loopOnly;
        this.skipUnreached = skipUnreached;
    }

    Plan plan(Instruction in, Rep[] reps) {
        if ((loopOnly && in.endsFunction()) || in.has(Instruction.UNEXPECTED)) {
            return new Plan(Form.EXIT);
        }
        return switch (in.op()) {
            case MOVE ->
                new Plan(Form.PLAIN)
                        .give(in.a(), in.b() < 0 ? function.constant(in.b()).rep() : reps[in.b()]);
            case ITERPREP -> new Plan(Form.PLAIN).give(in.c(), Rep.INT);
            case GETUPVAL,
                    SETUPVAL,
                    NEWCELL,
                    GETCELL,
                    SETCELL,
                    CLOSURE,
                    NEWTABLE,
                    INITFIELD,
                    SETLIST,
                    NOT,
                    JMP,
                    JTRUE,
                    JFALSE,
                    RETURN,
                    VARARG,
                    PACK,
                    METAMETHOD,
                    ENTER,
                    LEAVE,
                    JSEVERAL,
                    JNFUNCTION,
                    JNPROTO -> new Plan(Form.PLAIN);
            // The time limit may raise here, which only a compiled function can do without being on the stack.
            case LOOP -> new Plan(Form.PLAIN).calling(in.level() > 0);
            default -> {
                if (!in.has(Instruction.REACHED) && isFloatArithmetic(in, reps)) {
                    yield ArithmeticPlanner.plan(in, certain(in.b(), reps), certain(in.c(), reps));
                }
                if (!in.has(Instruction.REACHED)) {
                    yield new Plan(skipUnreached ? Form.EXIT : Form.GENERIC);
                }
                yield in.has(Instruction.GENERIC) ? new Plan(Form.GENERIC) : speculate(in, reps);
            }
        };
    }

    private Plan speculate(Instruction in, Rep[] reps) {
        if (in.op().isArithmetic()) {
            return ArithmeticPlanner.plan(in, known(in.b(), in.seenB(), reps), known(in.c(), in.seenC(), reps));
        }
        return switch (in.op()) {
            case GETFIELD, GETMETHOD, SETFIELD -> field(in);
            case GETINDEX -> {
                Plan plan = index(in.c(), in.seenC());
                yield plan.form == Form.INT && TableEmitter.readsDouble(in)
                        ? plan.give(in.a(), Rep.of(in.seenB()))
                        : plan;
            }
            case SETINDEX -> index(in.b(), in.seenB());
            case LEN -> length(in);
            case CONCAT -> concatenation(in);
            case FORPREP, FORTEST, FORSTEP -> numericFor(in);
            case ITERATE -> genericFor(in);
            case CALL, TAILCALL -> CallPlanner.plan(in);
            default -> comparison(in);
        };
    }

    /** Whether it needs no profile: its operands are doubles, and one is a float or may be. */
    private boolean isFloatArithmetic(Instruction in, Rep[] reps) {
        if (!in.op().isArithmetic() || in.op().isBitwise()) {
            return false;
        }
        int left = certain(in.b(), reps);
        int right = certain(in.c(), reps);
        return left != 0 && right != 0 && ((left | right) & Seen.FLOAT) != 0;
    }

    /** The {@link Seen} bits of an operand that is held as a double, or 0. */
    private int certain(int operand, Rep[] reps) {
        Rep rep = operand < 0 ? function.constant(operand).rep() : reps[operand];
        return rep == Rep.INT ? Seen.INT : rep == Rep.FLOAT ? Seen.FLOAT : rep == Rep.NUMBER ? Seen.NUMBER : 0;
    }

    /** Narrows what was seen by what is certain. */
    private static int known(int operand, int seen, Rep[] reps) {
        Rep rep = operand < 0 ? Rep.ANY : reps[operand];
        int possible = rep == Rep.INT ? Seen.INT : rep == Rep.FLOAT ? Seen.FLOAT : -1;
        return (seen & possible) == 0 ? possible : seen & possible;
    }

    private static Plan field(Instruction in) {
        if (!(in.site() instanceof SiteProfile.Field site)) {
            return new Plan(Form.GENERIC);
        }
        Rep unboxed = in.op() == Op.GETFIELD ? unboxedField(in, site) : Rep.ANY;
        if (unboxed != Rep.ANY) {
            return new Plan(unboxed == Rep.FLOAT ? Form.FLOAT : Form.NUMBER).give(in.a(), unboxed);
        }
        Plan plan = new Plan(Form.PLAIN);
        for (SiteProfile.Member member : site.members()) {
            SiteProfile.Binding accessor = member.accessor();
            if (accessor == null) continue;
            if (in.op() != Op.SETFIELD) {
                plan.calls |= accessor.direct() < 0 && !accessor.givesHeld();
            } else if (CallPlanner.passesBare(accessor, 0, in.seenC())) {
                plan.want(in.c(), Rep.NUMBER, in.seenC()).calling(!CallPlanner.trustsDirect(in, accessor));
            } else {
                plan.calls = true;
            }
        }
        return plan;
    }

    /** How to hold a field that is not boxed where it comes from. Any other may be wanted as a Lua value again. */
    private static Rep unboxedField(Instruction in, SiteProfile.Field site) {
        if (site.members().isEmpty()) {
            return in.has(Instruction.UNBOXED) && only(in.seenC(), Seen.NUMBER) ? Rep.of(in.seenC()) : Rep.ANY;
        }
        for (SiteProfile.Member member : site.members()) {
            SiteProfile.Binding getter = member.accessor();
            if (getter == null || getter.direct() < 0) {
                return Rep.ANY;
            }
        }
        return in.seenC() == 0 || only(in.seenC(), Seen.NUMBER) ? Rep.of(in.seenC() | Seen.FLOAT) : Rep.ANY;
    }

    private static Plan index(int key, int seen) {
        return only(seen, Seen.INT) ? new Plan(Form.INT).want(key, Rep.INT, seen) : new Plan(Form.PLAIN);
    }

    private static Plan length(Instruction in) {
        if (in.seenB() != Seen.STRING && in.seenB() != Seen.TABLE) {
            return new Plan(Form.GENERIC);
        }
        return new Plan(in.seenB() == Seen.STRING ? Form.STRING : Form.PLAIN).give(in.a(), Rep.INT);
    }

    private static Plan concatenation(Instruction in) {
        return new Plan(
                only(in.seenB() | in.seenC(), Seen.STRING | Seen.NUMBER | Seen.BIG) ? Form.STRING : Form.GENERIC);
    }

    private static Plan comparison(Instruction in) {
        int seen = in.seenB() | in.seenC();
        boolean equality = in.op() == Op.JEQ || in.op() == Op.JNE;
        if (only(seen, Seen.NUMBER)) {
            Rep rep = only(seen, Seen.INT) ? Rep.INT : Rep.NUMBER;
            return new Plan(Form.NUMBER).want(in.b(), rep, in.seenB()).want(in.c(), rep, in.seenC());
        }
        return new Plan(equality ? Form.PLAIN : seen == Seen.STRING ? Form.STRING : Form.GENERIC);
    }

    private static Plan numericFor(Instruction in) {
        int base = in.b();
        Rep rep = Rep.of(in.seenB());
        boolean preparing = in.op() == Op.FORPREP;
        boolean integers = rep == Rep.INT && only(in.seenC(), preparing ? Seen.NUMBER : Seen.INT);
        boolean floats = rep == Rep.FLOAT && !preparing;
        if (!integers && !floats) {
            return new Plan(Form.GENERIC).calling(preparing);
        }
        Rep limit = floats || only(in.seenC(), Seen.INT) ? rep : Rep.NUMBER;
        Plan plan = new Plan(integers ? Form.INT : Form.FLOAT)
                .want(base, rep, in.seenB())
                .want(base + 1, limit, in.seenC())
                .want(base + 2, rep, in.seenB());
        for (int i = 0; i < (in.op() == Op.FORTEST ? 4 : 3); i++) {
            plan.give(base + i, rep);
        }
        return plan;
    }

    private static Plan genericFor(Instruction in) {
        int ways = Instruction.BY_CURSOR | Instruction.BY_IPAIRS | Instruction.BY_ROWS | Instruction.BY_CALL;
        Form form =
                switch (in.flags() & ways) {
                    case Instruction.BY_CURSOR -> Form.PAIRS;
                    case Instruction.BY_IPAIRS -> Form.IPAIRS;
                    case Instruction.BY_ROWS -> Form.ROWS;
                    default -> Form.GENERIC;
                };
        Plan plan = new Plan(form).want(in.cursor(), Rep.INT, Seen.INT32).give(in.cursor(), Rep.INT);
        if (form == Form.IPAIRS) {
            plan.want(in.b() + 2, Rep.INT, Seen.SMALL).give(in.b() + 2, Rep.INT).give(in.b() + 3, Rep.INT);
        }
        return plan;
    }
}
