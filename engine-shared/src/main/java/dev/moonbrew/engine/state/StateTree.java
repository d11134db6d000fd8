package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's state as named values. A <em>look</em> writes them all and then calls {@link #finish}, which finds what has
 * changed since the look before. The digest is a sum over the values, so their order does not count.
 */
public final class StateTree {
    /**
     * @param before null for a value that is new
     * @param steady whether it changes all the time, as a falling body's position does
     */
    record Change(StateNode node, @Nullable Json before, boolean steady) {}

    public final StateNode root;

    /** Writes the values of {@link StateNode#setScripted}. */
    public BiConsumer<StateNode, Object> scripts = (node, value) -> {};

    /** While a path is sought, a look notes the value that is left out there for being the usual one. */
    public @Nullable String sought;

    public Json usual = Json.NULL;

    int look = 1;
    List<StateNode> written = new ArrayList<>();

    /** The values and the changes of the last finished look, in the order written. What is gone comes last. */
    List<StateNode> values = new ArrayList<>();

    final List<Change> changes = new ArrayList<>();

    private final List<String> numerals = new ArrayList<>();
    private int high;
    private int low;

    @SuppressWarnings("NullAway") // The root only keeps this object.
    public StateTree() {
        root = new StateNode(this, null, "");
    }

    public void finish() {
        changes.clear();
        for (StateNode node : written) {
            if (node.differs) change(node, node.next);
        }
        for (StateNode node : values) {
            if (node.writtenIn == look) continue;
            change(node, null);
            for (StateNode gone = node; gone.parent != null && gone.reachedIn != look; gone = gone.parent) {
                if (gone.parent.children == null || gone.parent.children.remove(gone.name) == null) break;
            }
        }
        values = written;
        written = new ArrayList<>(values.size());
        look++;
    }

    /** Of the last finished look, as is {@link #size}. */
    public String digest() {
        return Hashes.spell(high) + Hashes.spell(low);
    }

    public int size() {
        return values.size();
    }

    String numeral(int index) {
        while (numerals.size() <= index) numerals.add(Integer.toString(numerals.size()));
        return numerals.get(index);
    }

    private void change(StateNode node, @Nullable Json now) {
        changes.add(new Change(node, node.value, node.derived || (now != null && node.changedIn == look - 1)));
        high -= node.shareHigh;
        low -= node.shareLow;
        if (now != null && now.isNumber()) {
            long bits = Hashes.bits(now.asDouble());
            node.bitsHigh = (int) (bits >> 32);
            node.bitsLow = (int) bits;
            node.shareHigh = Hashes.number(node.high, node.bitsHigh, node.bitsLow);
            node.shareLow = Hashes.number(node.low, node.bitsHigh, node.bitsLow);
        } else {
            node.shareHigh = now == null ? 0 : Hashes.value(node.high, now);
            node.shareLow = now == null ? 0 : Hashes.value(node.low, now);
        }
        high += node.shareHigh;
        low += node.shareLow;
        // To be made is not yet to move: the first move of a new thing says more than those after it.
        if (node.value != null) node.changedIn = look;
        node.value = now;
    }
}
