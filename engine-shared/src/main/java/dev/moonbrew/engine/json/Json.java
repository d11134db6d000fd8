package dev.moonbrew.engine.json;

import dev.moonbrew.engine.base.ProjectError;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value. Objects keep their order, and integers their 64 bits. A value that was read knows
 * its place, and the {@code as...} methods throw a {@link ProjectError} that names it.
 */
public final class Json {
    /** INTEGER is a literal with no point or exponent that fits a long; other numbers are FLOAT. */
    public enum Kind {
        NULL,
        BOOLEAN,
        INTEGER,
        FLOAT,
        STRING,
        ARRAY,
        OBJECT
    }

    public static final Json NULL = new Json(Kind.NULL);

    private static final double MAX_EXACT = 9_007_199_254_740_992.0;

    public final Kind kind;
    private double number;

    /** A string's text, or the digits of an integer too large for a double to hold. */
    private String text = "";

    private List<Json> items = List.of();
    private Map<String, Json> members = Map.of();

    /** A long array of plain integers that was read, until someone asks for its items. A map has millions. */
    private int @Nullable [] packed;

    private @Nullable Runnable unpacker;

    private String file = "";
    private int line;
    private int column;
    private @Nullable Json parent;

    Json(Kind kind) {
        this.kind = kind;
    }

    public static Json of(boolean value) {
        return number(Kind.BOOLEAN, value ? 1 : 0);
    }

    public static Json of(int value) {
        return number(Kind.INTEGER, value);
    }

    public static Json of(long value) {
        Json json = number(Kind.INTEGER, (double) value);
        if (Math.abs(json.number) >= MAX_EXACT) {
            json.text = Long.toString(value);
        }
        return json;
    }

    public static Json of(double value) {
        return number(Kind.FLOAT, value);
    }

    public static Json of(String value) {
        Json json = new Json(Kind.STRING);
        json.text = value;
        return json;
    }

    public static Json array() {
        Json json = new Json(Kind.ARRAY);
        json.items = new ArrayList<>();
        return json;
    }

    public static Json object() {
        Json json = new Json(Kind.OBJECT);
        json.members = new LinkedHashMap<>();
        return json;
    }

    static Json number(Kind kind, double value) {
        Json json = new Json(kind);
        json.number = value;
        return json;
    }

    /** A whole number beyond a long: a float that remembers its digits, for unsigned ids. */
    static Json hugeInteger(String digits) {
        Json json = of(Decimals.parse(digits));
        json.text = digits;
        return json;
    }

    /** A finite float as it is written. A whole number beyond a long keeps its digits, as a 64-bit seed must. */
    String floatText() {
        return text.isEmpty() ? Decimals.format(number) : text;
    }

    public Json add(Json item) {
        items().add(item);
        return this;
    }

    public Json put(String key, Json value) {
        members().put(key, value);
        return this;
    }

    public Json put(String key, String value) {
        return put(key, of(value));
    }

    public Json put(String key, boolean value) {
        return put(key, of(value));
    }

    public Json put(String key, int value) {
        return put(key, of(value));
    }

    public Json put(String key, long value) {
        return put(key, of(value));
    }

    public Json put(String key, double value) {
        return put(key, of(value));
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isNumber() {
        return kind == Kind.INTEGER || kind == Kind.FLOAT;
    }

    /** The live list of an array. */
    public List<Json> items() {
        expect(kind == Kind.ARRAY, "an array");
        Runnable pending = unpacker;
        if (pending != null) {
            unpacker = null;
            packed = null;
            pending.run();
        }
        return items;
    }

    /** An array's items as integers in that range. */
    public int[] asInts(int min, int max) {
        int[] values = packed;
        boolean fits = values != null;
        for (int i = 0; values != null && i < values.length; i++) {
            fits &= values[i] >= min && values[i] <= max;
        }
        if (values != null && fits) {
            return values.clone();
        }
        values = new int[items().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = items.get(i).asInt(min, max);
        }
        return values;
    }

    /** Stands in for the items, which {@code unpack} adds if they are ever needed. */
    void pack(int[] values, Runnable unpack) {
        packed = values;
        unpacker = unpack;
    }

    /** The live map of an object. */
    public Map<String, Json> members() {
        expect(kind == Kind.OBJECT, "an object");
        return members;
    }

    public Set<String> keys() {
        return members().keySet();
    }

    public boolean has(String key) {
        return members().containsKey(key);
    }

    public @Nullable Json get(String key) {
        return members().get(key);
    }

    public Json require(String key) {
        Json value = get(key);
        if (value == null) {
            throw error("needs \"" + key + "\"");
        }
        return value;
    }

    /** Throws at the first member that is not one of these. */
    public Json allowOnly(String... known) {
        for (String key : keys()) {
            if (!List.of(known).contains(key)) {
                throw require(key).error("is unknown; use " + String.join(", ", known));
            }
        }
        return this;
    }

    public boolean asBoolean() {
        expect(kind == Kind.BOOLEAN, "true or false");
        return number != 0;
    }

    public String asString() {
        expect(kind == Kind.STRING, "a string");
        return text;
    }

    public String asOneOf(String... choices) {
        if (!List.of(choices).contains(asString())) {
            throw error("is '" + text + "'; use " + String.join(", ", choices));
        }
        return text;
    }

    public double asDouble() {
        expect(isNumber(), "a number");
        return number;
    }

    public double asDouble(double min, double max) {
        if (!(asDouble() >= min && number <= max)) {
            throw error("must be from " + Decimals.plain(min) + " to " + Decimals.plain(max) + ", not " + this);
        }
        return number;
    }

    public double asPositive() {
        expect(asDouble() > 0, "above 0");
        return number;
    }

    /** A whole number, which may be written as {@code 2.0}. */
    public int asInt(int min, int max) {
        expect(isNumber() && Double.isFinite(number) && number == Math.rint(number), "an integer");
        return (int) asDouble(min, max);
    }

    public long asLong() {
        if (kind == Kind.INTEGER && !text.isEmpty()) {
            return Long.parseLong(text);
        }
        expect(
                isNumber() && Double.isFinite(number) && number == Math.rint(number) && Math.abs(number) < MAX_EXACT,
                "an integer");
        return (long) number;
    }

    /** An integer from 0 to 2^64 - 1, in the bits of a long. */
    public long asUnsigned() {
        expect(isNumber() && number >= 0, "an integer of 0 or more");
        if (kind == Kind.INTEGER || text.isEmpty()) {
            return asLong();
        }
        String max = "18446744073709551615";
        expect(
                text.length() < max.length() || (text.length() == max.length() && text.compareTo(max) <= 0),
                "at most " + max);
        int last = text.length() - 1;
        return Long.parseLong(text.substring(0, last)) * 10 + (text.charAt(last) - '0');
    }

    /** An error at this value. The problem follows the value's path, as in "must be positive". */
    public ProjectError error(String problem) {
        return ProjectError.badValue(file, line, column, path(), problem);
    }

    /** An error at this value whose message stands alone. */
    public ProjectError errorHere(String message) {
        return new ProjectError(file, line, column, message);
    }

    /** The way here from the root of what was read, as in {@code actors[0].name}. */
    public String path() {
        Json owner = parent;
        if (owner == null) {
            return "";
        }
        String prefix = owner.path();
        for (int i = 0; i < owner.items.size(); i++) {
            if (isSame(owner.items.get(i))) {
                return prefix + "[" + i + "]";
            }
        }
        for (Map.Entry<String, Json> member : owner.members.entrySet()) {
            if (isSame(member.getValue())) {
                return prefix.isEmpty() ? member.getKey() : prefix + "." + member.getKey();
            }
        }
        return prefix;
    }

    /** For the readers of other syntaxes too, so that their values can name their places. */
    public void setPlace(String inFile, int atLine, int atColumn, @Nullable Json owner) {
        file = inFile;
        line = atLine;
        column = atColumn;
        parent = owner;
    }

    /** For a value that was worked out from this one. */
    public void copyPlaceTo(Json other) {
        other.setPlace(file, line, column, parent);
    }

    /** Numbers compare by value, and the order of members does not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json json
                && (kind == json.kind || (isNumber() && json.isNumber()))
                && number == json.number
                && (kind != json.kind || kind == Kind.FLOAT || text.equals(json.text))
                && (kind != Kind.ARRAY || items().equals(json.items()))
                && members.equals(json.members);
    }

    @Override
    public int hashCode() {
        return isNumber()
                ? Double.hashCode(number + 0.0)
                : kind == Kind.ARRAY ? items().hashCode() : Objects.hash(text, members);
    }

    /** Compact JSON text. */
    @Override
    public String toString() {
        return JsonWriter.write(this);
    }

    @SuppressWarnings("ReferenceEquality") // Equal values may stand in several places.
    private boolean isSame(Json other) {
        return this == other;
    }

    private void expect(boolean holds, String wanted) {
        if (!holds) {
            String found = kind == Kind.ARRAY ? "an array" : kind == Kind.OBJECT ? "an object" : toString();
            throw error(
                    "must be " + wanted + ", not " + (found.length() > 40 ? found.substring(0, 40) + "..." : found));
        }
    }
}
