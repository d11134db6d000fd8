package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first place where two JSON values differ. Numbers compare by value, and the order of members does not count. */
public record Difference(
        String path, @Nullable Json expected, @Nullable Json actual) {
    /** Null stands for a value that is absent. The path is a JSON pointer. */
    public static Optional<Difference> between(@Nullable Json expected, @Nullable Json actual) {
        return at("", expected, actual, (a, b) -> false);
    }

    /** As {@link #between}, but a number with a fraction may be off by that much. */
    static Optional<Difference> within(double tolerance, Json expected, Json actual) {
        return at(
                "",
                expected,
                actual,
                (a, b) -> a != null
                        && b != null
                        && a.isNumber()
                        && b.isNumber()
                        && (a.is(Json.Kind.FLOAT) || b.is(Json.Kind.FLOAT))
                        && Math.abs(a.asDouble() - b.asDouble()) <= tolerance);
    }

    /** As {@link #between}, but the actual value may have more in it. */
    static Optional<Difference> lacking(Json expected, Json actual) {
        return at("", expected, actual, (a, b) -> a == null);
    }

    private static Optional<Difference> at(
            String path,
            @Nullable Json expected,
            @Nullable Json actual,
            BiPredicate<@Nullable Json, @Nullable Json> excused) {
        if (Objects.equals(expected, actual) || excused.test(expected, actual)) return Optional.empty();
        Stream<Optional<Difference>> inner = Stream.of(Optional.of(new Difference(path, expected, actual)));
        if (expected != null && actual != null && expected.kind == actual.kind) {
            if (expected.is(Json.Kind.OBJECT)) {
                inner = Stream.concat(expected.keys().stream(), actual.keys().stream())
                        .map(key -> at(
                                path + "/" + key.replace("~", "~0").replace("/", "~1"),
                                expected.get(key),
                                actual.get(key),
                                excused));
            } else if (expected.is(Json.Kind.ARRAY)) {
                inner = IntStream.range(
                                0,
                                Math.max(expected.items().size(), actual.items().size()))
                        .mapToObj(i -> at(path + "/" + i, item(expected, i), item(actual, i), excused));
            }
        }
        return inner.flatMap(Optional::stream).findFirst();
    }

    private static @Nullable Json item(Json array, int index) {
        return index < array.items().size() ? array.items().get(index) : null;
    }

    /** A value, short enough for a line of a report. */
    static String show(@Nullable Json value) {
        String text = value == null ? "nothing" : value.toString();
        return text.length() > 120 ? text.substring(0, 120) + "..." : text;
    }
}
