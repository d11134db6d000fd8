package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.ValueReaders;
import dev.moonbrew.engine.json.Decimals;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One field of a built-in component. Scene files, scripts, live edits, observations and the API
 * reference all go through it, so they agree. A refused value changes nothing.
 */
public final class Property {
    /** What it holds. */
    public enum Kind {
        BOOLEAN("boolean"),
        INTEGER("integer"),
        NUMBER("number"),
        STRING("string"),
        NUMBERS("number[]"),
        TABLE("table"),
        COLOR("string");

        public final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    public final String name;
    public final Kind kind;
    public final String doc;

    @Nullable
    ToDoubleFunction<Component> numberGetter;

    @Nullable
    ObjDoubleConsumer<Component> numberSetter;

    @Nullable
    Function<Component, Json> getter;

    @Nullable
    BiConsumer<Component, Json> setter;

    private final String owner;
    private double min;
    private double max;
    private List<String> choices = List.of();
    private boolean truncates;
    private boolean nanIsUnset;
    private boolean loadOnly;

    /** The value at which observations leave it out. */
    @Nullable
    Json unlisted;

    Property(String owner, String name, Kind kind, String doc) {
        this.owner = owner;
        this.name = name;
        this.kind = kind;
        this.doc = doc;
        max = kind == Kind.INTEGER ? Integer.MAX_VALUE : Float.MAX_VALUE;
        min = kind == Kind.INTEGER ? Integer.MIN_VALUE : -Float.MAX_VALUE;
    }

    public Property range(double lowest, double highest) {
        min = lowest;
        max = highest;
        return this;
    }

    public Property atLeast(double lowest) {
        return range(lowest, max);
    }

    public Property oneOf(String... values) {
        choices = List.of(values);
        return this;
    }

    /** An integer field that drops a fraction instead of refusing it. */
    public Property truncating() {
        truncates = true;
        return this;
    }

    /** A number field that takes NaN to mean "unset", and shows that as null. */
    public Property unsetAsNaN() {
        nanIsUnset = true;
        return this;
    }

    /** Set by scene files only: read-only once the component is in the world. */
    public Property loadOnly() {
        loadOnly = true;
        return this;
    }

    /** Observations leave it out while it has this value, so that records from before the field still match. */
    public Property unlistedAt(Json usual) {
        unlisted = usual;
        return this;
    }

    public boolean inFiles() {
        return setter != null || numberSetter != null;
    }

    public boolean writableLive() {
        return inFiles() && !loadOnly;
    }

    /** For integer and number fields. Nothing is allocated. */
    public double getNumber(Component component) {
        return numberGetter == null ? Double.NaN : numberGetter.applyAsDouble(component);
    }

    /** For integer and number fields. Nothing is allocated. */
    public void setNumber(Component component, double value) {
        if (numberSetter == null) {
            throw refusal("is read-only");
        }
        numberSetter.accept(component, checked(value));
    }

    public Json read(Component component) {
        if (getter != null) {
            return getter.apply(component);
        }
        double value = getNumber(component);
        return kind == Kind.INTEGER
                ? Json.of((int) value)
                : nanIsUnset && Double.isNaN(value) ? Json.NULL : Json.of(value);
    }

    public void write(Component component, Json value) {
        if (!inFiles()) {
            throw refusal("is read-only");
        }
        if (setter == null) {
            boolean unset = nanIsUnset && value.is(Json.Kind.NULL);
            expect(unset || value.isNumber(), value);
            setNumber(component, unset ? Double.NaN : value.asDouble());
            return;
        }
        if (kind == Kind.NUMBERS) {
            expect(value.is(Json.Kind.ARRAY), value);
            for (Json item : value.items()) {
                expect(item.isNumber(), value);
                checked(item.asDouble());
            }
        } else if (kind == Kind.COLOR) {
            if (colorOf(value) == null) throw refusal("must be \"#rrggbb\" or a list of r, g and b, not " + value);
        } else if (kind == Kind.TABLE) {
            expect(value.is(Json.Kind.OBJECT) || value.equals(Json.array()), value);
        } else {
            expect(value.is(kind == Kind.BOOLEAN ? Json.Kind.BOOLEAN : Json.Kind.STRING), value);
        }
        if (!choices.isEmpty() && !choices.contains(value.asString())) {
            throw refusal("cannot be '" + value.asString() + "'; use " + String.join(", ", choices));
        }
        setter.accept(component, value);
    }

    /** 0xRRGGBBAA of {@code "#rrggbb[aa]"}, or of r, g, b and perhaps a, by position or by name; null for anything else. */
    static @Nullable Integer colorOf(Json value) {
        if (value.is(Json.Kind.STRING))
            return ValueReaders.isColor(value.asString()) ? ValueReaders.parseColor(value.asString()) : null;
        int color = 0;
        for (int i = 0; i < 4; i++) {
            Json channel = value.is(Json.Kind.OBJECT)
                    ? value.get("rgba".substring(i, i + 1))
                    : value.is(Json.Kind.ARRAY) && i < value.items().size()
                            ? value.items().get(i)
                            : null;
            if (channel == null ? i < 3 : !channel.isNumber()) return null;
            color = color << 8 | (channel == null ? 0xFF : (int) Math.max(0, Math.min(255, channel.asDouble())));
        }
        return color;
    }

    /** An error that starts with this field's full name. */
    public GameError refusal(String problem) {
        return new GameError(owner + "." + name + " " + problem);
    }

    private double checked(double value) {
        if (Double.isNaN(value) && nanIsUnset) {
            return value;
        }
        if (!Floats.fits(value)) {
            throw refusal("must be a finite number, not " + Decimals.plain(value));
        }
        double stored = kind != Kind.INTEGER ? Floats.round(value) : value < 0 ? Math.ceil(value) : Math.floor(value);
        if (kind == Kind.INTEGER && stored != value && !truncates) {
            throw refusal("must be a whole number, not " + Decimals.plain(value));
        }
        // A bound such as 0.001 is not a float, so its nearest float must pass too.
        if ((value < min && stored != Floats.round(min))
                || (value > max && stored != Floats.round(max))
                || (kind == Kind.INTEGER && (stored < min || stored > max))) {
            String upper = max >= Float.MAX_VALUE ? " or more" : " to " + Decimals.plain(max);
            throw refusal("must be " + Decimals.plain(min) + upper + ", not " + Decimals.plain(value));
        }
        return stored;
    }

    private void expect(boolean holds, Json value) {
        if (!holds) {
            throw refusal("must be of type " + kind.label + ", not " + value);
        }
    }
}
