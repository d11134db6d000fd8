package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first thing in which a state differs from its record. A JSON null stands for a value that is absent.
 *
 * @param path empty when the record had no room for what differs; the values are then the digests
 */
public record Mismatch(String path, Json expected, Json actual) {
    /** Compares the last finished look with what a {@link LookWriter} kept of it. All looks before it must have agreed. */
    public static @Nullable Mismatch find(StateTree tree, Json look) {
        Json digest = look.items().get(0);
        if (digest.asString().equals(tree.digest())) return null;
        int size = look.items().size();
        Json recorded = size > 1 ? look.items().get(1) : Json.object();
        int kept = size > 2 ? look.items().get(2).asInt(LookWriter.SOME, LookWriter.ALL) : LookWriter.ALL;
        Mismatch found = among(tree, recorded, kept, false);
        if (found == null && size > 3)
            found = new Parity(tree).against(look.items().get(3).asString());
        if (found == null) found = among(tree, recorded, kept, true);
        return found != null ? found : new Mismatch("", digest, Json.of(tree.digest()));
    }

    /** What is derived is searched last, since it is more often the effect than the cause. */
    private static @Nullable Mismatch among(StateTree tree, Json recorded, int kept, boolean derived) {
        Map<StateNode, StateTree.Change> changes = new HashMap<>();
        for (StateTree.Change change : tree.changes) changes.put(change.node(), change);
        Map<String, Json> unmet = new HashMap<>(recorded.members());
        for (StateNode node : tree.values) {
            Mismatch found = compare(node, changes.get(node), unmet, kept);
            if (found != null && node.derived == derived) return found;
        }
        for (StateTree.Change change : tree.changes) {
            Mismatch found = change.node().value == null ? compare(change.node(), change, unmet, kept) : null;
            if (found != null && change.node().derived == derived) return found;
        }
        for (String key : recorded.keys()) {
            if (key.startsWith("/") && unmet.containsKey(key))
                return new Mismatch(key, recorded.require(key), Json.NULL);
        }
        return null;
    }

    private static @Nullable Mismatch compare(
            StateNode node, StateTree.@Nullable Change change, Map<String, Json> unmet, int kept) {
        Json expected = unmet.remove(change == null ? Hashes.spell(node.low) : LookWriter.keyOf(change));
        int from = 0;
        if (expected == null) {
            // Whether a value that is gone would have counted as steady cannot be told from here.
            boolean wouldBeListed = change != null
                    && kept >= (change.steady() || node.value == null ? LookWriter.ALL : LookWriter.ALL_BUT_STEADY);
            if (change == null || !wouldBeListed) return null;
            from = LookWriter.excerptStart(change);
            expected = LookWriter.shown(change.before(), from);
        } else if (expected.is(Json.Kind.ARRAY) && expected.items().size() == 2) {
            from = expected.items().get(0).asInt(0, Integer.MAX_VALUE);
            expected = expected.items().get(1);
        }
        Json actual = LookWriter.shown(node.value, from);
        return expected.equals(actual) ? null : new Mismatch(node.path(), expected, actual);
    }
}
