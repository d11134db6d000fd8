package dev.moonbrew.engine.state;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.math.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A named place in a running game that a tool may read and perhaps write: one value, or a branch of further slots. */
public final class Slot {
    public final String name;
    /** Null for a branch. */
    public final @Nullable Json value;
    /** A few words on a branch, or on a value that has no JSON form. */
    public final String note;

    private final @Nullable Supplier<List<Slot>> children;
    private final @Nullable Consumer<Json> writer;

    private Slot(
            String name,
            @Nullable Json value,
            String note,
            @Nullable Supplier<List<Slot>> children,
            @Nullable Consumer<Json> writer) {
        this.name = name;
        this.value = value;
        this.note = note;
        this.children = children;
        this.writer = writer;
    }

    /** With no writer, it is read-only. A writer throws a {@link GameError} for a value that it refuses. */
    public static Slot of(String name, Json value, @Nullable Consumer<Json> writer) {
        return new Slot(name, value, "", null, writer);
    }

    public static Slot number(String name, double value, DoubleConsumer writer) {
        return of(name, Json.of(value), given -> {
            if (!given.isNumber() || !Floats.fits(given.asDouble()))
                throw new GameError(name + " must be a finite number, not " + given);
            writer.accept(given.asDouble());
        });
    }

    /** Something that can only be named, such as a link to another entity. */
    public static Slot described(String name, String note) {
        return new Slot(name, null, note, null, null);
    }

    /** The children are made only when asked for, so a branch may lead in a circle. */
    public static Slot branch(String name, String note, Supplier<List<Slot>> children) {
        return new Slot(name, null, note, children, null);
    }

    public boolean isBranch() {
        return children != null;
    }

    public boolean writable() {
        return writer != null;
    }

    public List<Slot> children() {
        return children == null ? List.of() : children.get();
    }

    public @Nullable Slot find(String childName) {
        for (Slot child : children()) {
            if (child.name.equals(childName)) return child;
        }
        return null;
    }

    public Slot require(String childName) {
        Slot child = find(childName);
        if (child != null) return child;
        List<String> names = new ArrayList<>();
        for (Slot other : children()) names.add(other.name);
        throw new GameError("'" + name + "' has no '" + childName + "'" + Suggestions.didYouMean(childName, names));
    }

    /** A float stays one when it is given a whole number, since scripts can tell 2 from 2.0. */
    public void write(Json given) {
        if (writer == null) throw new GameError("'" + name + "' is read-only");
        boolean staysFloat = value != null && value.is(Json.Kind.FLOAT) && given.is(Json.Kind.INTEGER);
        writer.accept(staysFloat ? Json.of(given.asDouble()) : given);
    }
}
