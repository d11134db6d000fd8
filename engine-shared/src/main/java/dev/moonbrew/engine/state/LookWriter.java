package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a replay keeps of each look: {@code [digest, changes, kept, parity]}, without the members that say nothing.
 *
 * <p>A playback agrees with its record up to the first tick that differs, so it already knows the state before that
 * tick, and the changes alone give the expected values. A new value is listed by its path, any other by a hash of that.
 * A long text that changes far from its start is listed as {@code [place, excerpt]}.
 * A busy game changes more than is worth storing, so there is an allowance of bytes, which goes first to what changes
 * seldom. {@code kept} then says what the list holds in full, and the {@link Parity} stands in for the rest.
 */
public final class LookWriter {
    static final int SOME = 0;
    static final int ALL_BUT_STEADY = 1;
    static final int ALL = 2;

    private static final int MAX_TEXT = 80;

    /** How much of a long text is shown before the place where it changed. */
    private static final int LEAD = 20;

    private final int income;
    private final int capacity;
    private int allowance;

    /** Spends about {@code income} bytes a look over a long play, and a thousand times that at the start. */
    public LookWriter(int income) {
        this.income = income;
        capacity = income * 1000;
        allowance = capacity;
    }

    public Json write(StateTree tree) {
        allowance = Math.min(capacity, allowance + income);
        Json look = Json.array().add(Json.of(tree.digest()));
        if (tree.changes.isEmpty()) return look;
        Json changes = Json.object();
        boolean allRare = keep(tree, false, allowance / 4, changes);
        boolean allSteady = keep(tree, true, Math.max(income / 3, (allowance - capacity / 4) / 32), changes);
        look.add(changes);
        if (allRare && allSteady) return look;
        look.add(Json.of(allRare ? ALL_BUT_STEADY : SOME));
        if (income <= Parity.LENGTH) return look;
        allowance = Math.max(0, allowance - Parity.LENGTH);
        return look.add(Json.of(new Parity(tree).toString()));
    }

    /** Returns whether all changes of that sort had room. */
    private boolean keep(StateTree tree, boolean steady, int room, Json changes) {
        int left = room;
        for (StateTree.Change change : tree.changes) {
            if (change.steady() != steady) continue;
            if (left <= 0) return false;
            String key = keyOf(change);
            int from = excerptStart(change);
            Json value = shown(change.node().value, from);
            if (from > 0) value = Json.array().add(Json.of(from)).add(value);
            changes.put(key, value);
            int bytes = key.length() + value.toString().length() + 4;
            left -= bytes;
            allowance = Math.max(0, allowance - bytes);
        }
        return true;
    }

    static String keyOf(StateTree.Change change) {
        return change.before() == null ? change.node().path() : Hashes.spell(change.node().low);
    }

    /** A value as records and reports spell it. Null stands for none. */
    static Json shown(@Nullable Json value) {
        return shown(value, 0);
    }

    /** Where a long text begins to be worth showing, given what it was before; 0 for any other value. */
    static int excerptStart(StateTree.Change change) {
        Json before = change.before();
        Json now = change.node().value;
        if (before == null || now == null || !before.is(Json.Kind.STRING) || !now.is(Json.Kind.STRING)) return 0;
        String old = before.asString();
        String text = now.asString();
        int same = 0;
        while (same < Math.min(old.length(), text.length()) && old.charAt(same) == text.charAt(same)) same++;
        return same < MAX_TEXT - LEAD ? 0 : same - LEAD;
    }

    /** Of a long text, the part from that place, and a hash of the whole. */
    static Json shown(@Nullable Json value, int from) {
        if (value == null) return Json.NULL;
        if (value.isNumber()) return number(value.asDouble());
        if (value.is(Json.Kind.NULL)) return Json.of("null");
        if (!value.is(Json.Kind.STRING) || value.asString().length() <= MAX_TEXT) return value;
        String text = value.asString();
        int start = boundary(text, from);
        int end = boundary(text, start + MAX_TEXT);
        return Json.of((start > 0 ? "(from " + start + ") ..." : "") + text.substring(start, end)
                + (end < text.length() ? "... (" : " (") + Hashes.spell(Hashes.text(0, text)) + ")");
    }

    private static int boundary(String text, int at) {
        return at >= text.length() ? text.length() : at > 0 && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
    }

    /** Most of the engine's numbers are 32-bit floats, which fewer digits tell apart. */
    private static Json number(double number) {
        if (!Double.isFinite(number)) return Json.of(Double.isNaN(number) ? "nan" : number > 0 ? "inf" : "-inf");
        if (number == Math.rint(number) && Math.abs(number) < 0x1p53) return Json.of((long) number);
        for (double scale = 10; Floats.round(number) == number && scale < 1e15; scale *= 10) {
            double rounded = Math.rint(number * scale) / scale;
            if (Floats.round(rounded) == number) return Json.of(rounded);
        }
        return Json.of(number);
    }
}
