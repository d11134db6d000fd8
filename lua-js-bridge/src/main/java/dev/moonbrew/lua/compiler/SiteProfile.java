package dev.moonbrew.lua.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code tiers/sites.js} recorded at an instruction. Shapes, tables, classes and functions are references: indices
 * into an array that stays in the runtime, with -1 for none.
 */
interface SiteProfile {
    /**
     * A declared function, getter or setter.
     *
     * @param owner the class of its {@code self}
     * @param direct its {@code Direct} form, if it has one. A getter's gives a bare double
     * @param givesHeld whether it is a getter whose value the userdata holds
     */
    record Binding(int reference, int entry, int owner, int direct, boolean givesHeld, List<Parameter> parameters) {}

    /** What a parameter takes without a check: a bare double, a string, or nothing at all. */
    record Parameter(boolean numeric, boolean text, boolean optional) {}

    /** A member of a userdata class: a method, or else an accessor. */
    record Member(int userClass, int method, @Nullable Binding accessor) {}

    /**
     * A step of a lookup: a table of some shape, or a string for -1, with the key in {@code slot} unless that is -1.
     *
     * @param ends whether a lookup ended here for want of a metatable
     */
    record Holder(int shape, int slot, boolean ends, List<Link> links) {}

    /** A metatable's shape, the slot of its {@code __index} or -1, and the tables found there. {@code meta} and {@code index} are the only tables seen, or -1. */
    record Link(int shape, int indexSlot, int meta, int index, List<Holder> holders) {}

    /** A table of {@code shape} has the key in {@code slot}, or gains it there by taking the shape {@code grown}. */
    record Store(int shape, int slot, int grown) {}

    /** A read, with holders, or a write, with stores. {@code pinned} is the only table seen, if identity is the test. */
    record Field(int pinned, int pinnedSlot, List<Member> members, List<Holder> holders, List<Store> stores)
            implements SiteProfile {}

    /** {@code target} is the only function called, if that is an intrinsic or a binding. */
    record Call(
            int target,
            @Nullable Intrinsic intrinsic,
            @Nullable Binding binding,
            List<Integer> argumentTypes) implements SiteProfile {
        /** The {@link Seen} bits of an argument, from 0. */
        int seen(int argument) {
            return argument < argumentTypes.size() ? argumentTypes.get(argument) : 0;
        }

        int seenInAll() {
            int seen = 0;
            for (int types : argumentTypes) {
                seen |= types;
            }
            return seen;
        }
    }

    /** The {@link Seen} bits of each register at the top of a loop. */
    record Loop(List<Integer> registerTypes) implements SiteProfile {}

    /** A closure's function, and for each upvalue a register, or the complement of one of the parent's upvalues. */
    record Child(int proto, List<Integer> captures) implements SiteProfile {}
}
