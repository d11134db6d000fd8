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

    /** Three words a group: the two halves of the XOR, and the sum. */
    private final int[] words = new int[GROUPS * 3];

    private final StateTree tree;

    Parity(StateTree tree) {
        this.tree = tree;
        for (StateNode node : tree.values) {
            if (!counts(node)) continue;
            int at = groupOf(node) * 3;
            words[at] ^= node.bitsHigh;
            words[at + 1] ^= node.bitsLow;
            words[at + 2] += node.shareLow;
        }
    }

    /** The first number that is found to differ from those of a recorded parity. */
    @Nullable
    Mismatch against(String recorded) {
        if (recorded.length() != LENGTH) return null;
        for (StateNode node : tree.values) {
            if (!counts(node)) continue;
            int at = groupOf(node) * 3;
            int high = node.bitsHigh ^ words[at] ^ Hashes.read(recorded, at * 6);
            int low = node.bitsLow ^ words[at + 1] ^ Hashes.read(recorded, at * 6 + 6);
            int sum = words[at + 2] - node.shareLow + Hashes.number(node.low, high, low);
            if ((high != node.bitsHigh || low != node.bitsLow) && sum == Hashes.read(recorded, at * 6 + 12)) {
                double expected = Double.longBitsToDouble((long) high << 32 | (low & 0xFFFFFFFFL));
                return new Mismatch(node.path(), LookWriter.shown(Json.of(expected)), LookWriter.shown(node.value));
            }
        }
        return null;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int word : words) text.append(Hashes.spell(word));
        return text.toString();
    }

    private static boolean counts(StateNode node) {
        return !node.derived && node.value != null && node.value.isNumber();
    }

    private static int groupOf(StateNode node) {
        return (node.high >>> 1) % GROUPS;
    }
}
