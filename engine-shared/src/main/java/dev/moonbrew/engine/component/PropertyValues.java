package dev.moonbrew.engine.component;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.json.Json;
import java.util.List;
import java.util.Map;

/** The values that scene files and live edits may give a property, and the way they are written. */
public final class PropertyValues {
    private PropertyValues() {}

    /** Edits a component that is in the world. A refused edit changes nothing. */
    public static void write(Component component, String name, Json value) {
        checkName(name);
        if (component.type.builtIn() && !component.type.requireProperty(name).writableLive()) {
            throw component.type.requireProperty(name).refusal("is read-only");
        }
        component.setProperty(name, normalize(value));
    }

    /** As {@link #write}, for a tool: it takes effect even if the component reads that field only at its start. */
    public static void edit(Component component, String name, Json value) {
        checkName(name);
        Json before =
                component.type.builtIn() ? component.type.requireProperty(name).read(component) : null;
        write(component, name, value);
        try {
            component.onEdited(name);
        } catch (GameError refusal) {
            if (before != null) component.setProperty(name, before);
            throw refusal;
        }
    }

    /** Writes a value that {@link #normalize} gave to a component that is still being built. */
    public static void override(Component component, String name, Json normalized) {
        component.setProperty(name, normalized);
    }

    public static void checkName(String name) {
        if (name.equals("actor") || name.equals("key")) {
            throw new GameError("'" + name + "' is set by the engine and cannot be written");
        }
    }

    /**
     * Returns the value as a script should see it: integers fit 32 bits, and an array's items share
     * one type. A plain object becomes a table of such values.
     */
    public static Json normalize(Json value) {
        return switch (value.kind) {
            case NULL -> throw value.error("cannot be null; leave the field out to keep its default");
            case ARRAY -> array(value);
            case OBJECT -> value.has("__array_type") ? typedArray(value) : object(value);
            case INTEGER -> fitsInt(value) ? value : Json.of(value.asDouble());
            default -> value;
        };
    }

    private static Json array(Json value) {
        List<Json> items = value.items();
        if (items.isEmpty()) {
            throw value.error("is an empty array of no known type; write {\"__array_type\": \"int\", \"items\": []}");
        }
        Json first = items.get(0);
        String type =
                switch (first.kind) {
                    case BOOLEAN -> "bool";
                    case STRING -> "string";
                    case INTEGER, FLOAT -> fitsInt(first) ? "int" : "double";
                    default -> throw first.error("must be a boolean, number or string");
                };
        return items(type, items);
    }

    private static Json typedArray(Json value) {
        value.allowOnly("__array_type", "items");
        String type = value.require("__array_type").asOneOf("bool", "int", "double", "string");
        return items(type, value.require("items").items());
    }

    private static Json items(String type, List<Json> items) {
        Json array = Json.array();
        for (Json item : items) {
            if (type.equals("int") && !fitsInt(item)) {
                throw item.error(
                        "must be a 32-bit integer, as the array's type is; for floats, start with one such as 4.0");
            }
            array.add(
                    switch (type) {
                        case "bool" -> Json.of(item.asBoolean());
                        case "string" -> Json.of(item.asString());
                        case "double" -> Json.of(item.asDouble());
                        default -> item;
                    });
        }
        return array;
    }

    private static Json object(Json value) {
        Json table = Json.object();
        for (Map.Entry<String, Json> member : value.members().entrySet()) {
            table.put(member.getKey(), normalize(member.getValue()));
        }
        return table;
    }

    private static boolean fitsInt(Json value) {
        return value.is(Json.Kind.INTEGER)
                && value.asDouble() >= Integer.MIN_VALUE
                && value.asDouble() <= Integer.MAX_VALUE;
    }
}
