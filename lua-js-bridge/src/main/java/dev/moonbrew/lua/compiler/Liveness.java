package dev.moonbrew.lua.compiler;

import java.util.BitSet;

/** Which registers each instruction reads and writes, and which hold a value that is still needed when it begins. */
final class Liveness {
    private final BitSet[] reads;
    private final BitSet[] writes;
    private final BitSet[] live;

    Liveness(Function function) {
        int size = function.code().size();
        reads = new BitSet[size];
        writes = new BitSet[size];
        live = new BitSet[size];
        for (Instruction in : function.code()) {
            reads[in.pc()] = readsOf(in);
            writes[in.pc()] = writesOf(in);
            live[in.pc()] = new BitSet();
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int pc = size - 1; pc >= 0; pc--) {
                changed |= update(function.at(pc));
            }
        }
    }

    BitSet liveAt(int pc) {
        return live[pc];
    }

    /** The registers whose values from before an instruction are needed after it. */
    BitSet keptAcross(Instruction in) {
        BitSet kept = (BitSet) live[in.pc() + 1].clone();
        if (in.op().jumps()) {
            kept.or(live[in.a()]);
        }
        kept.andNot(writes[in.pc()]);
        if (in.op() == Op.ITERATE) {
            kept.set(in.cursor());
        }
        return kept;
    }

    BitSet writes(int pc) {
        return writes[pc];
    }

    /** The registers that instructions {@code first} to {@code last} write, or also those that they read. */
    BitSet touched(int first, int last, boolean orRead) {
        BitSet all = new BitSet();
        for (int pc = first; pc <= last; pc++) {
            all.or(writes[pc]);
            if (orRead) {
                all.or(reads[pc]);
            }
        }
        return all;
    }

    /** Tells whether another pass is needed: only a LOOP is the target of a backward jump. */
    private boolean update(Instruction in) {
        BitSet needed = live[in.pc()];
        boolean loop = in.op() == Op.LOOP;
        int before = loop ? needed.cardinality() : 0;
        if (in.op().fallsThrough()) {
            needed.or(live[in.pc() + 1]);
        }
        if (in.op().jumps()) {
            needed.or(live[in.a()]);
        }
        needed.andNot(writes[in.pc()]);
        needed.or(reads[in.pc()]);
        return loop && needed.cardinality() > before;
    }

    private static BitSet readsOf(Instruction in) {
        return switch (in.op()) {
            case NEWTABLE, JMP, LOOP, VARARG -> of();
            case GETUPVAL -> of(in.c() - 1);
            case MOVE,
                    NEWCELL,
                    GETCELL,
                    GETFIELD,
                    GETMETHOD,
                    JTRUE,
                    JFALSE,
                    ENTER,
                    LEAVE,
                    JSEVERAL,
                    JNFUNCTION,
                    JNPROTO -> of(in.b());
            case SETUPVAL -> of(in.a() - 1, in.c());
            case INITFIELD, SETFIELD -> of(in.a(), in.c());
            case SETINDEX, METAMETHOD -> of(in.a(), in.b(), in.c());
            case SETLIST, CALL, TAILCALL -> range(in.a(), in.count() + 1);
            case RETURN, PACK -> range(in.a(), in.count());
            case FORPREP, FORTEST, FORSTEP, ITERPREP -> range(in.b(), 3);
            case ITERATE -> of(in.b(), in.b() + 1, in.b() + 2, in.cursor());
            case CLOSURE -> captured(in);
            default -> of(in.b(), in.c());
        };
    }

    private static BitSet writesOf(Instruction in) {
        return switch (in.op()) {
            case SETUPVAL, SETCELL, INITFIELD, SETLIST, SETFIELD, SETINDEX, LOOP, RETURN, ENTER, LEAVE -> of();
            case CALL, TAILCALL, VARARG, PACK -> range(in.a(), in.c() < 0 ? 1 : in.c());
            case FORPREP -> range(in.b(), 3);
            case FORTEST -> of(in.b() + 3);
            case FORSTEP -> range(in.b(), 2);
            case ITERPREP -> of(in.c());
            case ITERATE -> {
                BitSet written = range(in.b() + 2, in.variables() + 1);
                written.set(in.cursor());
                yield written;
            }
            default -> in.op().jumps() ? of() : of(in.a());
        };
    }

    private static BitSet captured(Instruction in) {
        BitSet registers = new BitSet();
        if (in.site() instanceof SiteProfile.Child child) {
            child.captures().forEach(capture -> registers.or(of(capture)));
        }
        return registers;
    }

    /** Leaves out constants. */
    private static BitSet of(int... operands) {
        BitSet registers = new BitSet();
        for (int operand : operands) {
            if (operand >= 0) {
                registers.set(operand);
            }
        }
        return registers;
    }

    private static BitSet range(int first, int count) {
        BitSet registers = new BitSet();
        for (int i = 0; i < count; i++) {
            registers.set(first + i);
        }
        return registers;
    }
}
