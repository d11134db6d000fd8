package dev.moonbrew.engine.state;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a replay keeps of each look: {@code [digest, changes, kept, parity]}, without the members that say nothing.
 *
 * <p>A playback agrees with its record up to the first tick that differs, so it already knows the state before that
 * tick, and the changes alone give the expected values. A new value is listed by its path, any other by a hash of that.
 * A busy game changes more than is worth storing, so there is an allowance of bytes, which goes first to what changes
 * seldom. {@code kept} then says what the list holds in full, and the {@link Parity} stands in for the rest.
 */
public final class LookWriter {
    static final int SOME = 0;
    static final int ALL_BUT_STEADY = 1;
    static final int ALL = 2;

    private static final int MAX_TEXT = 160;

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
            Json value = shown(change.node().value);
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
        if (value == null) return Json.NULL;
        if (value.isNumber()) return number(value.asDouble());
        if (value.is(Json.Kind.NULL)) return Json.of("null");
        if (!value.is(Json.Kind.STRING) || value.asString().length() <= MAX_TEXT) return value;
        String text = value.asString();
        int end = Character.isLowSurrogate(text.charAt(MAX_TEXT)) ? MAX_TEXT - 1 : MAX_TEXT;
        return Json.of(text.substring(0, end) + "... (" + Hashes.spell(Hashes.text(0, text)) + ")");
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
