package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Seen.only;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fills gaps in a profile from the rest of its function. A bounce off a wall may first run after a thousand ticks, and
 * compiling again then costs a visible frame. A guess is guarded like anything that was seen, so a wrong one only exits.
 */
final class Guesses {
    private static final int DOUBTFUL = Instruction.GENERIC | Instruction.MISS;

    /** By {@link #fieldOf}: a read that has run, and the fields that the function stores. */
    private final Map<Integer, Instruction> reads = new HashMap<>();

    private final Set<Integer> stored = new HashSet<>();

    private Guesses(Function function) {
        for (Instruction in : function.code()) {
            if (in.op() == Op.SETFIELD) {
                stored.add(fieldOf(in));
            } else if (in.op() == Op.GETFIELD
                    && !in.has(DOUBTFUL)
                    && in.site() instanceof SiteProfile.Field site
                    && site.members().isEmpty()) {
                reads.putIfAbsent(fieldOf(in), in);
            }
        }
    }

    static Function added(Function function) {
        Guesses guesses = new Guesses(function);
        List<Instruction> code = new ArrayList<>();
        for (Instruction in : function.code()) {
            code.add(in.op() == Op.GETFIELD ? guesses.read(in) : in.op() == Op.SETFIELD ? guesses.store(in) : in);
        }
        return new Function(
                function.parameters(),
                function.vararg(),
                function.registers(),
                function.cells(),
                function.constants(),
                code);
    }

    /** The register of the table, with the constant that names the field. */
    private static int fieldOf(Instruction in) {
        return in.op() == Op.GETFIELD ? in.c() << 10 | in.b() : in.b() << 10 | in.a();
    }

    private Instruction read(Instruction in) {
        Instruction model = in.has(Instruction.REACHED) ? in : reads.getOrDefault(fieldOf(in), in);
        // A float that is stored again and again will be unboxed sooner or later.
        boolean unboxed = stored.contains(fieldOf(in)) && (model.seenC() & Seen.FLOAT) != 0;
        return in.having(
                model.flags() | (unboxed ? Instruction.UNBOXED : 0), model.seenB(), model.seenC(), model.site());
    }

    private Instruction store(Instruction in) {
        Instruction model = reads.get(fieldOf(in));
        if (in.has(Instruction.REACHED)
                || model == null
                || !only(model.seenC(), Seen.NUMBER)
                || !(model.site() instanceof SiteProfile.Field read)) {
            return in;
        }
        List<SiteProfile.Store> stores = new ArrayList<>();
        for (SiteProfile.Holder holder : read.holders()) {
            if (holder.slot() >= 0) {
                stores.add(new SiteProfile.Store(holder.shape(), holder.slot(), -1));
            }
        }
        SiteProfile site = new SiteProfile.Field(read.pinned(), read.pinnedSlot(), List.of(), List.of(), stores);
        return in.having(Instruction.REACHED, 0, model.seenC(), site);
    }
}
