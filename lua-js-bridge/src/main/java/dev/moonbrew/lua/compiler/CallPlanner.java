package dev.moonbrew.lua.compiler;

import static dev.moonbrew.lua.compiler.Seen.only;

import dev.moonbrew.lua.compiler.Plan.Form;
import org.jspecify.annotations.Nullable;

/** Plans a call: inline for an intrinsic, direct for a binding, and through {@code code} for any other function. */
final class CallPlanner {
    private CallPlanner() {}

    static Plan plan(Instruction in) {
        Plan special = null;
        if (in.site() instanceof SiteProfile.Call site) {
            Intrinsic intrinsic = site.intrinsic();
            SiteProfile.Binding binding = site.binding();
            special = intrinsic != null
                    ? inline(in, site, intrinsic)
                    : binding != null ? direct(in, site, binding) : null;
        }
        return special != null ? special : new Plan(Form.PLAIN).calling(true);
    }

    /** Whether a binding's parameter, from 0, gets a bare double. */
    static boolean passesBare(SiteProfile.Binding binding, int parameter, int seen) {
        return binding.parameters().get(parameter).numeric() && only(seen, Seen.NUMBER);
    }

    private static @Nullable Plan direct(Instruction in, SiteProfile.Call site, SiteProfile.Binding binding) {
        int skipped = binding.owner() < 0 ? 0 : 1;
        if (in.count() < skipped) {
            return null;
        }
        Plan plan = new Plan(Form.BINDING);
        int bare = 0;
        for (int i = skipped;
                i < Math.min(in.count(), skipped + binding.parameters().size());
                i++) {
            if (passesBare(binding, i - skipped, site.seen(i))) {
                plan.want(in.a() + 1 + i, Rep.NUMBER, site.seen(i));
                bare++;
            }
        }
        return plan.calling(in.c() != 0 || bare < binding.parameters().size() || !trustsDirect(in, binding));
    }

    /**
     * Whether to exit if a binding's direct form refuses. A function that only moves a sprite is then a leaf, and is
     * spared the upkeep of the stack.
     */
    static boolean trustsDirect(Instruction in, SiteProfile.Binding binding) {
        return binding.direct() >= 0 && !in.has(Instruction.INDIRECT);
    }

    private static @Nullable Plan inline(Instruction in, SiteProfile.Call site, Intrinsic intrinsic) {
        int count = in.count();
        int first = site.seen(0);
        int second = site.seen(1);
        boolean fits =
                switch (intrinsic) {
                    case FLOOR, CEIL, ABS, SQRT, SIN, COS, EXP -> count == 1 && only(first, Seen.NUMBER);
                    case MIN, MAX ->
                        count > 0 && count == site.argumentTypes().size() && only(site.seenInAll(), Seen.NUMBER);
                    case BYTE -> first == Seen.STRING && (count == 1 || (count == 2 && second == Seen.SMALL));
                    case LEN -> count == 1 && first == Seen.STRING;
                    case SUB -> count == 3 && first == Seen.STRING && (second | site.seen(2)) == Seen.SMALL;
                    case TYPE -> count == 1;
                    case ASSERT -> count > 0;
                    case SETMETATABLE -> count == 2 && (first | second) == Seen.TABLE;
                    case IPAIRS, PAIRS -> count == 1 && first == Seen.TABLE;
                    case INSERT -> count == 2 && first == Seen.TABLE;
                    case SELECT ->
                        count == 2 && in.open() && (first == Seen.STRING || (first == Seen.SMALL && in.c() == 1));
                };
        boolean resultsFit =
                switch (intrinsic) {
                    case IPAIRS, PAIRS -> in.c() == 3 || in.c() == 4;
                    case INSERT -> in.c() == 0;
                    case ASSERT -> in.c() == 0 || in.c() == 1;
                    default -> in.c() <= 1;
                };
        return fits && resultsFit ? withNumbers(in, site, intrinsic) : null;
    }

    private static Plan withNumbers(Instruction in, SiteProfile.Call site, Intrinsic intrinsic) {
        Plan plan = new Plan(Form.INTRINSIC);
        int a = in.a();
        int first = site.seen(0);
        int second = site.seen(1);
        return switch (intrinsic) {
            case FLOOR, CEIL -> plan.want(a + 1, Rep.NUMBER, first).give(a, Rep.INT);
            case ABS -> plan.want(a + 1, Rep.of(first), first).give(a, Rep.of(first));
            case SQRT, SIN, COS, EXP -> plan.want(a + 1, Rep.NUMBER, first).give(a, Rep.FLOAT);
            case MIN, MAX -> {
                for (int i = 0; i < in.count(); i++) {
                    plan.want(a + 1 + i, Rep.of(site.seen(i)), site.seen(i));
                }
                yield plan.give(a, Rep.of(site.seenInAll()));
            }
            case BYTE ->
                plan.want(a + 2, in.count() == 2 ? Rep.INT : Rep.ANY, second).give(a, Rep.INT);
            case LEN -> plan.give(a, Rep.INT);
            case SUB -> plan.want(a + 2, Rep.INT, second).want(a + 3, Rep.INT, site.seen(2));
            case IPAIRS -> plan.give(a + 2, Rep.INT);
            case SELECT -> first == Seen.STRING ? plan.give(a, Rep.INT) : plan.want(a + 1, Rep.INT, first);
            default -> plan;
        };
    }
}
