package dev.moonbrew.lua.compiler;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that registers' tables have been tested for, and must still have. A method touches {@code self} again and
 * again, and the browser drops a repeated test only if no path between the two has a call, even of our own helpers.
 */
final class KnownShapes {
    private final Liveness liveness;

    /** For each position, what holds on all the paths that have come to it so far: by register, a reference plus one. */
    private final int[] @Nullable [] arriving;

    private int[] now;

    KnownShapes(Analysis analysis) {
        liveness = analysis.liveness;
        arriving = new int[analysis.function.code().size() + 1][];
        now = new int[analysis.function.registers()];
    }

    /** Positions must come in order. Nothing is known at the top of a loop, since its other paths come later. */
    void moveTo(Instruction in) {
        int[] known = arriving[in.pc()];
        now = known == null || in.op() == Op.LOOP ? new int[now.length] : known;
    }

    boolean has(int operand, int shape) {
        return operand >= 0 && now[operand] == shape + 1;
    }

    /** From here on, the code runs only if the operand is a table of that shape. */
    void learn(int operand, int shape) {
        if (operand >= 0) now[operand] = shape + 1;
    }

    /** Any table may have gained a key. */
    void forget() {
        Arrays.fill(now, 0);
    }

    /** Passes on what an instruction has left true. */
    void finish(Instruction in, Plan plan) {
        int moved = in.op() == Op.MOVE && in.b() >= 0 ? now[in.b()] : 0;
        if (plan.calls || (in.op() == Op.SETINDEX && plan.form != Plan.Form.INT)) forget();
        BitSet written = liveness.writes(in.pc());
        for (int r = written.nextSetBit(0); r >= 0; r = written.nextSetBit(r + 1)) {
            now[r] = moved;
        }
        if (in.op().jumps()) flow(in.a());
        if (in.op().fallsThrough()) flow(in.pc() + 1);
    }

    private void flow(int target) {
        int[] known = arriving[target];
        if (known == null) arriving[target] = now.clone();
        for (int r = 0; known != null && r < known.length; r++) {
            if (known[r] != now[r]) known[r] = 0;
        }
    }
}
