package dev.moonbrew.lua.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * JavaScript has no goto. A backward jump continues a labelled loop that starts at its target, and a forward jump breaks
 * out of a labelled block that ends at its target. This finds those loops and blocks and stretches them until they nest.
 */
final class Nesting {
    /** Instructions from {@code start} up to but not including {@code end}. */
    static final class Span {
        final boolean loop;
        int start;
        int end;

        Span(boolean loop, int start, int end) {
            this.loop = loop;
            this.start = start;
            this.end = end;
        }
    }

    private Nesting() {}

    /** The spans in the order in which they open. */
    static List<Span> of(Analysis analysis) throws Declined {
        List<Span> loops = new ArrayList<>();
        List<Span> blocks = new ArrayList<>();
        for (int pc = analysis.first; pc <= analysis.last; pc++) {
            Instruction in = analysis.function.at(pc);
            Plan plan = analysis.planAt(pc);
            if (plan != null && plan.form != Plan.Form.EXIT && in.op().jumps() && analysis.contains(in.a())) {
                add(in.a() <= pc ? loops : blocks, pc, in.a());
            }
        }
        loops.sort(Comparator.comparingInt(span -> -span.start));
        blocks.sort(Comparator.comparingInt(span -> span.end));
        List<Span> spans = new ArrayList<>();
        for (Span loop : loops) {
            for (Span inner : spans) {
                loop.end = inner.start < loop.end ? Math.max(loop.end, inner.end) : loop.end;
            }
            spans.add(loop);
        }
        for (Span block : blocks) {
            stretch(block, spans);
            spans.add(block);
        }
        spans.sort((x, y) -> x.start != y.start ? x.start - y.start : y.end - x.end);
        return spans;
    }

    private static void add(List<Span> spans, int source, int target) {
        boolean backward = target <= source;
        for (Span span : spans) {
            if ((backward ? span.start : span.end) == target) {
                span.end = backward ? source + 1 : target;
                return;
            }
        }
        spans.add(backward ? new Span(true, target, source + 1) : new Span(false, source, target));
    }

    /** Moves a block's start out of each span that ends within it. Those spans nest already, so one pass is enough. */
    private static void stretch(Span block, List<Span> others) throws Declined {
        for (Span other : others) {
            if (other.start < block.start && block.start < other.end && other.end <= block.end) {
                block.start = other.start;
            }
        }
        for (Span other : others) {
            if (block.start < other.start && other.start < block.end && block.end < other.end) {
                throw new Declined("a goto enters the middle of a loop");
            }
        }
    }
}
