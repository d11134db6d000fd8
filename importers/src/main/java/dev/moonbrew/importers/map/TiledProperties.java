package dev.moonbrew.importers.map;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.files.Paths;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.importers.Conversion;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads typed properties, with the defaults that a Tiled project gives each class. */
final class TiledProperties {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_VALUES = 2_000_000;

    private final Map<String, Json> classes = new HashMap<>();
    private String project = "";
    private int values;

    /** The map does not name its project, which is the nearest one in the folders above it. */
    TiledProperties(Conversion conversion, String map) {
        for (String path : conversion.pathsEndingIn(".tiled-project")) {
            boolean nearer = project.isEmpty()
                    || Paths.folder(path).length() > Paths.folder(project).length();
            if (map.startsWith(Paths.folder(path)) && nearer) project = path;
        }
        if (project.isEmpty()) return;
        for (Json type : Members.list(JsonReader.read(project, conversion.read(project)), "propertyTypes")) {
            if (type.has("members")) classes.put(type.require("name").asString(), type.require("members"));
        }
    }

    /** Of an object or a tile. */
    static String classOf(Json owner) {
        return Members.text(owner, "class", Members.text(owner, "type", ""));
    }

    Json defaults(String className) {
        return defaults(className, 0);
    }

    /** Lays the owner's own properties over those so far, which it returns. */
    Json addOwn(Json into, Json owner, String file) {
        Json own = Members.optional(owner, "properties");
        return own == null ? into : merge(into, "", own, file, 0);
    }

    private Json defaults(String className, int depth) {
        Json members = classes.get(className);
        return members == null ? Json.object() : merge(Json.object(), className, members, project, depth);
    }

    private Json merge(Json into, String className, Json properties, String file, int depth) {
        if (depth > MAX_DEPTH)
            throw properties.errorHere("a class holds itself, or is nested deeper than " + MAX_DEPTH);
        if (properties.is(Json.Kind.OBJECT)) {
            properties
                    .members()
                    .forEach((name, value) ->
                            into.put(name, member(className, name, value, into.get(name), file, depth)));
            return into;
        }
        for (Json property : properties.items()) {
            String name = property.require("name").asString();
            into.put(name, value(property, into.get(name), file, depth));
        }
        return into;
    }

    /** JSON gives the members of a class no types, so they take those that the project declares. */
    private Json member(String className, String name, Json value, @Nullable Json before, String file, int depth) {
        for (Json declared : classes.getOrDefault(className, Json.array()).items()) {
            if (!Members.text(declared, "name", "").equals(name)) continue;
            Json typed = Members.copy(declared).put("value", value);
            value.copyPlaceTo(typed);
            return value(typed, before, file, depth);
        }
        return value;
    }

    private Json value(Json property, @Nullable Json before, String file, int depth) {
        if (++values > MAX_VALUES) throw property.errorHere("the map is past the limit of 2,000,000 property values");
        Json value = Members.optional(property, "value");
        String type = Members.text(property, "type", "string");
        if (type.equals("class")) {
            String className = Members.text(property, "propertytype", Members.text(property, "propertyType", ""));
            Json base = before != null && before.is(Json.Kind.OBJECT)
                    ? Members.copy(before)
                    : defaults(className, depth + 1);
            return value == null ? base : merge(base, className, value, file, depth + 1);
        }
        if (value == null) return Json.NULL;
        return switch (type) {
            case "int" -> Json.of(value.asLong());
            case "float" -> Json.of(value.asDouble(-Double.MAX_VALUE, Double.MAX_VALUE));
            case "object" -> reference(value);
            case "color" -> colour(value);
            case "file" ->
                value.asString().isEmpty()
                        ? value
                        : Json.of(Objects.requireNonNullElse(
                                Paths.normalize(Paths.folder(file) + value.asString()), value.asString()));
            case "list" -> {
                Json list = Json.array();
                value.items().forEach(item -> list.add(value(item, null, file, depth + 1)));
                yield list;
            }
            default -> value;
        };
    }

    /** Tiled puts the alpha first, and the engine last. One that is not set is nil. */
    private static Json colour(Json value) {
        if (value.asString().isEmpty()) return Json.NULL;
        String digits = HexFormat.of().toHexDigits(Integer.rotateLeft(Members.colour(value), 8));
        return Json.of("#" + (digits.endsWith("ff") ? digits.substring(0, 6) : digits));
    }

    /** No object has the id 0, so that becomes nil. */
    private static Json reference(Json id) {
        return Json.object().put(Component.REFERENCE, id.isNumber() ? Long.toString(id.asLong()) : id.asString());
    }
}
