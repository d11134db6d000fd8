package dev.moonbrew.testkit.suite;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.protocol.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One entry of a scenario's {@code expect}: a count of trace events, or a test of an entity. Making one checks it. */
final class Expectation {
    private static final String VECTOR = "(position|rotation_deg|scale|aabb\\.min|aabb\\.max)";
    private static final Map<String, Integer> INDICES = Map.of("x", 0, "y", 1, "z", 2, "w", 3, "min", 0, "max", 1);

    final int tick;

    private final Json source;

    Expectation(Json source, int ticks) {
        this.source = source;
        tick = source.require("tick").asInt(0, ticks);
        if (source.has("trace")) {
            source.allowOnly("tick", "trace", "count_min", "count_max")
                    .require("trace")
                    .asString();
            if (!source.has("count_min") && !source.has("count_max"))
                throw source.error("needs \"count_min\" or \"count_max\"");
            if (bound("count_min", 0) > bound("count_max", Integer.MAX_VALUE))
                throw source.error("has count_min above count_max");
        } else {
            source.allowOnly("tick", "entity", "path", "op", "value")
                    .require("entity")
                    .asString();
            checkComparison(source.require("path"), source.require("op"), source.require("value"));
        }
    }

    private static void checkComparison(Json path, Json op, Json value) {
        if (value.is(Json.Kind.OBJECT) || value.is(Json.Kind.NULL)) throw value.error("must not be an object or null");
        String text = path.asString();
        if (text.matches(VECTOR)) {
            op.asOneOf("==", "!=");
            if (value.items().size() != 3) throw value.error("must be 3 numbers");
            value.items().forEach(Json::asDouble);
        } else if (text.matches(VECTOR + "\\.[xyz]|frame")) {
            op.asOneOf("<", "<=", "==", "!=", ">=", ">");
            value.asDouble();
        } else if (text.equals("visible")) {
            op.asOneOf("==", "!=");
            value.asBoolean();
        } else if (text.matches("kind|model|material|parent|anim")) {
            op.asOneOf("==", "!=", "contains");
            value.asString();
        } else if (text.equals("tags")) {
            if (op.asOneOf("==", "!=", "contains").equals("contains")) value.asString();
            else value.items().forEach(Json::asString);
        } else if (text.matches("state(\\.[A-Za-z_][A-Za-z0-9_]*+)++")) {
            if (op.asOneOf("<", "<=", "==", "!=", ">=", ">", "contains").matches("[<>]=?")) value.asDouble();
        } else {
            throw path.error(
                    "is the unknown path " + path + "; use position, rotation_deg, scale, aabb.min or aabb.max (each"
                            + " also with .x, .y or .z), frame, visible, kind, model, material, parent, anim, tags or state.NAME");
        }
    }

    /** Judges a trace line. Returns the entry's own keys with {@code actual}, {@code pass} and perhaps {@code error}. */
    Json judge(Json line, Map<String, Integer> counts) {
        if (source.has("trace")) {
            int count = counts.getOrDefault(Jsons.text(source, "trace"), 0);
            return result(
                    Json.of(count), count >= bound("count_min", 0) && count <= bound("count_max", Integer.MAX_VALUE));
        }
        Optional<Json> entity = Jsons.items(line, "entities").stream()
                .filter(live -> live.require("name").equals(source.require("entity")))
                .findFirst();
        if (entity.isEmpty()) return unjudged("there is no such entity");
        String path = Jsons.text(source, "path");
        Json actual = follow(entity.get(), path);
        if (actual == null) return unjudged("the entity has no such value");
        String op = Jsons.text(source, "op");
        Json value = source.require("value");
        if (op.equals("contains") && actual.is(Json.Kind.ARRAY))
            return result(actual, actual.items().contains(value));
        boolean comparable = actual.isNumber() ? value.isNumber() : actual.kind == value.kind;
        if (!comparable || (op.equals("contains") && !actual.is(Json.Kind.STRING)))
            return result(actual, false).put("error", "the two cannot be compared so");
        if (op.equals("contains")) return result(actual, actual.asString().contains(value.asString()));
        if (path.equals("tags"))
            return result(actual, Set.copyOf(actual.items()).equals(Set.copyOf(value.items())) == op.equals("=="));
        return result(actual, Condition.compare(actual, op, value));
    }

    Json unjudged(String why) {
        return result(Json.NULL, false).put("error", why);
    }

    /** Words a result of {@link #judge} that did not pass. */
    static String explain(Json result) {
        String actual =
                result.require("actual").is(Json.Kind.NULL) ? "" : " = " + Difference.show(result.get("actual"));
        String why = result.has("error") ? " (" + Jsons.text(result, "error") + ")" : "";
        String prefix = "tick " + result.get("tick") + ": ";
        if (!result.has("trace")) {
            return prefix + Jsons.text(result, "entity") + "." + Jsons.text(result, "path") + actual + ", expected "
                    + Jsons.text(result, "op") + " " + result.get("value") + why;
        }
        List<String> bounds = new ArrayList<>();
        if (result.has("count_min")) bounds.add(">= " + result.get("count_min"));
        if (result.has("count_max")) bounds.add("<= " + result.get("count_max"));
        return prefix + "count of " + Jsons.text(result, "trace") + actual + ", expected "
                + String.join(" and ", bounds) + why;
    }

    private static @Nullable Json follow(Json entity, String path) {
        // The trace leaves these two out when they have their defaults.
        if (!entity.has(path) && path.equals("frame")) return Json.of(0);
        if (!entity.has(path) && path.equals("anim")) return Json.of("");
        Json value = entity;
        for (String segment : path.split("\\.", -1)) {
            int index = INDICES.getOrDefault(segment, Integer.MAX_VALUE);
            if (value.is(Json.Kind.OBJECT)) value = value.get(segment);
            else
                value = value.is(Json.Kind.ARRAY) && index < value.items().size()
                        ? value.items().get(index)
                        : null;
            if (value == null) return null;
        }
        return value;
    }

    private Json result(Json actual, boolean pass) {
        return Jsons.copy(source).put("actual", actual).put("pass", pass);
    }

    private int bound(String name, int absent) {
        return source.has(name) ? Jsons.integer(source, name) : absent;
    }
}
