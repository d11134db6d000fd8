package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Recovers an expected number that a record had no room for. The numbers of a state fall into groups by their paths,
 * and each group keeps the XOR of their bits and the sum of their hashes. Where just one number of a group differs, the
 * XOR gives its bits, and the sum tells which it is.
 */
final class Parity {
    private static final int GROUPS = 6;
    static final int LENGTH = GROUPS * 18;

    private final long[] bits = new long[GROUPS];
    private final int[] sums = new int[GROUPS];
    private final StateTree tree;

    Parity(StateTree tree) {
        this.tree = tree;
        for (StateNode node : tree.values) {
            if (node.derived || node.value == null || !node.value.isNumber()) continue;
            bits[groupOf(node)] ^= Hashes.bits(node.value.asDouble());
            sums[groupOf(node)] += node.shareLow;
        }
    }

    /** The first number that is found to differ from those of a recorded parity. */
    @Nullable
    Mismatch against(String recorded) {
        if (recorded.length() != LENGTH) return null;
        for (StateNode node : tree.values) {
            if (node.derived || node.value == null || !node.value.isNumber()) continue;
            int group = groupOf(node);
            int at = group * 18;
            long flipped =
                    bits[group] ^ ((long) Hashes.read(recorded, at) << 32 | (Hashes.read(recorded, at + 6) & 0xFFFFFFFFL));
            long expected = Hashes.bits(node.value.asDouble()) ^ flipped;
            if (flipped != 0
                    && (sums[group] - node.shareLow + Hashes.number(node.low, expected)
                                    ^ Hashes.read(recorded, at + 12))
                            == 0) {
                return new Mismatch(
                        node.path(),
                        LookWriter.shown(Json.of(Double.longBitsToDouble(expected))),
                        LookWriter.shown(node.value));
            }
        }
        return null;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int group = 0; group < GROUPS; group++) {
            text.append(Hashes.spell((int) (bits[group] >> 32)))
                    .append(Hashes.spell((int) bits[group]))
                    .append(Hashes.spell(sums[group]));
        }
        return text.toString();
    }

    private static int groupOf(StateNode node) {
        return (node.high >>> 1) % GROUPS;
    }
}
