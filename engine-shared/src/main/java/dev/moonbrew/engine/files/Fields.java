package dev.moonbrew.engine.files;

import dev.moonbrew.engine.base.ProjectError;
import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.Log;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One object of an asset file. A getter never throws: it records a bad value with the {@link Problems} and gives the
 * fallback, so that reading goes on and finds the other faults too.
 */
public final class Fields {
    private final Json object;
    private final Map<String, Json> members;
    private final Problems problems;
    private final Set<String> asked = new HashSet<>();

    Fields(Json value, Problems problems) {
        this.object = value;
        this.problems = problems;
        members = read(value, Map.of(), Json::members);
        problems.opened(this);
    }

    public boolean has(String key) {
        return value(key) != null;
    }

    /** Null if it is absent, or JSON's null. */
    public @Nullable Json value(String key) {
        asked.add(key);
        Json value = members.get(key);
        return value == null || value.is(Json.Kind.NULL) ? null : value;
    }

    public Set<String> keys() {
        return members.keySet();
    }

    public Fields require(String... keys) {
        for (String key : keys) {
            if (!has(key) && object.is(Json.Kind.OBJECT)) {
                problems.add(object, "needs \"" + key + "\"");
            }
        }
        return this;
    }

    /** Records a fault at that member, or at the object if it is absent, unless the condition holds. */
    public boolean check(boolean holds, String key, String message) {
        if (!holds) {
            problems.add(error(key, message));
        }
        return holds;
    }

    /** A fault at that member, for one that shows only after the file has been read. */
    public ProjectError error(String key, String message) {
        return Problems.at(members.getOrDefault(key, object), message);
    }

    public void warn(String key, String message) {
        problems.warn(members.getOrDefault(key, object), message);
    }

    /** Stops warnings of unknown keys, for an object whose type is already at fault. */
    public void ignoreRest() {
        asked.addAll(members.keySet());
    }

    public <T> T get(String key, T fallback, Function<Json, T> reader) {
        Json value = value(key);
        return value == null ? fallback : read(value, fallback, reader);
    }

    public boolean flag(String key, boolean fallback) {
        return get(key, fallback, Json::asBoolean);
    }

    public int integer(String key, int fallback, int min, int max) {
        return get(key, fallback, value -> value.asInt(min, max));
    }

    public double number(String key, double fallback) {
        return number(key, fallback, -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    public double number(String key, double fallback, double min, double max) {
        return get(key, fallback, value -> value.asDouble(min, max));
    }

    /** Above 0, and at most {@code max}. */
    public double positive(String key, double fallback, double max) {
        return get(key, fallback, value -> Math.min(value.asPositive(), value.asDouble(0, max)));
    }

    /** For strings, where an empty one means the fallback. */
    public <T> T text(String key, T fallback, Function<Json, T> reader) {
        return get(key, fallback, value -> value.asString().isEmpty() ? fallback : reader.apply(value));
    }

    /** A name, or "" for none. */
    public String name(String key) {
        return text(key, "", ValueReaders::name);
    }

    public String requiredName(String key) {
        return require(key).get(key, "", ValueReaders::name);
    }

    public String choice(String key, String fallback, String... choices) {
        return text(key, fallback, value -> value.asOneOf(choices));
    }

    /** 0xRRGGBBAA. */
    public int color(String key, int fallback) {
        return text(key, fallback, ValueReaders::color);
    }

    /** As many numbers as the fallback has. */
    public float[] vector(String key, float... fallback) {
        return get(key, fallback, value -> ValueReaders.vector(value, fallback.length));
    }

    /** The items that could be read, of a list that must have from {@code min} to {@code max} if it is there at all. */
    public <T> List<T> list(String key, int min, int max, Function<Json, T> reader) {
        List<T> values = new ArrayList<>();
        Json list = value(key);
        List<Json> items = get(key, List.of(), Json::items);
        if (list != null && list.is(Json.Kind.ARRAY)) {
            String range = min == max ? "" + min : max == Integer.MAX_VALUE ? "at least " + min : min + " to " + max;
            check(items.size() >= min && items.size() <= max, key, "must have " + range + " items");
        }
        for (Json item : items) {
            read(item, false, each -> values.add(reader.apply(each)));
        }
        return values;
    }

    /** A list of names without repeats. */
    public List<String> names(String key) {
        List<String> names = list(key, 0, Integer.MAX_VALUE, ValueReaders::name);
        check(new HashSet<>(names).size() == names.size(), key, "must not repeat a name");
        return names;
    }

    public List<Fields> objects(String key, int min, int max) {
        return list(key, min, max, item -> new Fields(item, problems));
    }

    /** An absent one is empty, and requires nothing. */
    public Fields object(String key) {
        Json value = value(key);
        return value == null ? new Fields(Json.object(), new Problems(new Log())) : new Fields(value, problems);
    }

    void warnOfUnread() {
        members.forEach((key, value) -> {
            if (!asked.contains(key)) {
                problems.warn(value, "unknown key is ignored" + Suggestions.didYouMean(key, asked));
            }
        });
    }

    private <T> T read(Json value, T fallback, Function<Json, T> reader) {
        try {
            return reader.apply(value);
        } catch (ProjectError refusal) {
            problems.addRefusal(value, refusal);
            return fallback;
        }
    }
}
