package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named place in a {@link StateTree}. A branch with no value below it adds nothing to the digest. */
public final class StateNode {
    private static final int MAX_PATH_PARTS = 24;

    final StateTree tree;
    final @Nullable StateNode parent;
    final String name;

    /** Two hashes of the whole path. */
    final int high;

    final int low;

    @Nullable
    Map<String, StateNode> children;

    /** The latest look in which it was reached, given a value, and found changed. */
    int reachedIn;

    int writtenIn;
    int changedIn = -2;
    boolean derived;

    /** As of the last finished look; null if it had none. */
    @Nullable
    Json value;

    /** As written in the look under way. */
    Json next = Json.NULL;

    boolean differs;

    /** What {@link #putColor} last spelt here. */
    private int color = -1;

    /** What its value adds to the digest. */
    int shareHigh;

    int shareLow;

    /** The bits of its value, if that is a number. */
    int bitsHigh;

    int bitsLow;

    StateNode(StateTree tree, @Nullable StateNode parent, String name) {
        this.tree = tree;
        this.parent = parent;
        this.name = name;
        high = Hashes.text(parent == null ? 1 : parent.high, name);
        low = Hashes.text(parent == null ? 2 : parent.low, name);
        derived = parent != null && parent.derived;
    }

    public StateNode at(String part) {
        if (children == null) children = new HashMap<>();
        StateNode child = children.get(part);
        if (child == null) {
            child = new StateNode(tree, this, part);
            children.put(part, child);
        }
        child.reachedIn = tree.look;
        return child;
    }

    public StateNode at(int index) {
        return at(tree.numeral(index));
    }

    /** Marks a branch that mostly repeats others, so that a record with little room keeps its values last. */
    public StateNode derived() {
        derived = true;
        return this;
    }

    public StateNode put(String part, double number) {
        at(part).set(number);
        return this;
    }

    /** Writes nothing while the number has its usual value. */
    public StateNode put(String part, double number, double usual) {
        if (tree.sought != null) usually(part, Json.of(usual));
        return number == usual ? this : put(part, number);
    }

    /** Writes nothing for an empty text. */
    public StateNode put(String part, String text) {

        if (!text.isEmpty()) at(part).set(text);
        return this;
    }

    /** Writes nothing for false. */
    public StateNode put(String part, boolean flag) {
        if (tree.sought != null) usually(part, Json.of(false));
        if (flag) at(part).set(Json.of(true));
        return this;
    }

    /** Writes 0xRRGGBBAA as scripts spell it, and nothing for opaque white. */
    public StateNode putColor(String part, int color) {
        if (tree.sought != null) usually(part, Json.of("#ffffffff"));
        if (color == -1) return this;
        StateNode node = at(part);
        if (node.value != null && node.color == color) {
            node.write(null);
        } else {
            String digits = Integer.toHexString(color);
            node.set("#00000000".substring(0, 9 - digits.length()) + digits);
            node.color = color;
        }
        return this;
    }

    public void set(double number) {
        Json old = value;
        boolean same = old != null
                && old.isNumber()
                && (old.asDouble() == number || (Double.isNaN(number) && Double.isNaN(old.asDouble())));
        write(same ? null : Json.of(number));
    }

    public void set(String text) {
        Json old = value;
        write(old != null && old.is(Json.Kind.STRING) && old.asString().equals(text) ? null : Json.of(text));
    }

    /** Any value, with all that is nested in it. */
    public void set(Json json) {
        if (json.is(Json.Kind.OBJECT)) {
            if (json.keys().isEmpty()) set("{}");
            json.members().forEach((key, member) -> at(key).set(member));
        } else if (json.is(Json.Kind.ARRAY)) {
            if (json.items().isEmpty()) set("{}");
            for (int i = 0; i < json.items().size(); i++)
                at(i + 1).set(json.items().get(i));
        } else if (json.is(Json.Kind.INTEGER) && Math.abs(json.asDouble()) >= 0x1p53) {
            set(json.toString());
        } else if (json.isNumber()) {
            set(json.asDouble());
        } else if (json.is(Json.Kind.STRING)) {
            set(json.asString());
        } else {
            write(json.equals(value) ? null : json);
        }
    }

    /** Says what it means that this part is not written. See {@link StateTree#sought}. */
    public void usually(String part, Json value) {
        if (tree.sought != null && tree.sought.equals(path() + "/" + part)) tree.usual = LookWriter.shown(value);
    }

    /** A value that only the script language can read. */
    public void setScripted(Object scripted) {
        tree.scripts.accept(this, scripted);
    }

    /** As in {@code /actors/hero#1/ai/bag/2}. A very deep one loses its start. */
    public String path() {
        String path = "";
        int parts = 0;
        for (StateNode node = this; node.parent != null; node = node.parent) {
            if (++parts > MAX_PATH_PARTS) return "/..." + path;
            path = "/" + node.name + path;
        }
        return path;
    }

    /** Null stands for the value that it had. */
    private void write(@Nullable Json scalar) {
        differs = scalar != null;
        if (scalar != null) next = scalar;
        if (writtenIn != tree.look) tree.written.add(this);
        writtenIn = tree.look;
    }
}
