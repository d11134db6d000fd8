package dev.moonbrew.lua.script;

import dev.moonbrew.engine.asset.Asset;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.FileKind;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.engine.world.World;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry of a type's {@code Properties}: its default, and the check that its value must pass before the start. */
final class TypedProperty {
    private static final List<String> TYPES = List.of(
            "bool",
            "int",
            "float",
            "string",
            "enum",
            "color",
            "vector2",
            "actor",
            "image",
            "sound",
            "bool[]",
            "int[]",
            "float[]",
            "string[]");

    final String name;

    private final LuaGame host;
    private final LuaValue entry;
    private final String fullName;
    private final String type;
    private final boolean required;

    private TypedProperty(LuaGame host, String owner, String name, LuaValue entry) {
        this.host = host;
        this.name = name;
        this.entry = entry;
        fullName = owner + "." + name;
        type = Values.toText(Tables.get(entry, "type"));
        required = Values.truthy(Tables.get(entry, "required"));
        if (InstanceKeys.isEngineField(name)) {
            throw new GameError("property " + fullName + " has a name that the engine uses");
        }
        if (!TYPES.contains(type)) {
            throw new GameError(
                    "property " + fullName + " has the unknown type '" + type + "'; use " + String.join(", ", TYPES));
        }
        if (type.equals("enum") && choices().isEmpty()) {
            throw new GameError("property " + fullName + " is an enum, so it needs a list of values");
        }
    }

    /** Null when the value is a game's own data that only happens to be called {@code Properties}. */
    static @Nullable List<TypedProperty> read(LuaGame host, String owner, LuaValue declaration) {
        if (!Values.isTable(declaration)) {
            return null;
        }
        boolean[] declares = {LuaJson.sequenceLength(declaration) == 0};
        Tables.forEach(
                declaration,
                (key, value) -> declares[0] |= Values.type(key) == LuaType.STRING
                        && Values.isTable(value)
                        && Tables.get(value, "type") != null);
        if (!declares[0]) {
            return null;
        }
        List<TypedProperty> properties = new ArrayList<>();
        Tables.forEach(declaration, (key, value) -> {
            if (!Values.isTable(value)) {
                throw new GameError(
                        "property " + owner + "." + Values.toText(key) + " must be declared as {type = ...}");
            }
            properties.add(new TypedProperty(host, owner, Values.toText(key), value));
        });
        return properties;
    }

    /** Its declared default, else the type table's field of that name, else nothing if required, else a zero. */
    void reset(LuaValue instance, LuaValue typeTable, Defaults defaults) {
        LuaValue declared = Tables.get(entry, "default");
        if (declared != null) {
            Tables.set(instance, name, defaults.copy(Values.of(name), declared));
        } else if (new Key(name).find(typeTable) == null) {
            Tables.set(instance, name, required ? null : zero());
        }
        if (type.equals("vector2")) {
            convert(instance);
        }
    }

    /** Turns what a scene file can write into the value it stands for: a pair into a vector, a name into an actor. */
    void convert(LuaValue instance) {
        LuaValue value = Tables.get(instance, name);
        LuaValue converted = value == null ? null : converted(value);
        if (converted != null) {
            Tables.set(instance, name, converted);
        }
    }

    void validate(LuaValue instance) {
        convert(instance);
        LuaValue value = Tables.get(instance, name);
        boolean mayBeEmpty = type.equals("actor") || type.equals("image") || type.equals("sound");
        boolean blank = Values.same(value, Values.of(""));
        if (value == null || (blank && (mayBeEmpty || required))) {
            if (required || !mayBeEmpty) {
                throw new GameError("property " + fullName + " is required");
            }
            return;
        }
        if (!accepts(type, value)) {
            String found =
                    Values.type(value) == LuaType.STRING ? "'" + Values.toText(value) + "'" : Values.toText(value);
            throw new GameError("property " + fullName + " must be " + wanted() + ", not " + found);
        }
    }

    private @Nullable LuaValue converted(LuaValue value) {
        LuaType kind = Values.type(value);
        if (type.equals("int") && kind == LuaType.FLOAT && accepts(type, value)) {
            return Values.ofInteger(Values.toLong(value));
        }
        if (type.equals("vector2") && kind == LuaType.TABLE) {
            boolean pair = Tables.length(value) == 2;
            double x = Values.toDouble(pair ? Tables.get(value, 1) : Tables.get(value, "x"));
            double y = Values.toDouble(pair ? Tables.get(value, 2) : Tables.get(value, "y"));
            return Double.isNaN(x + y) ? null : host.vectors.of(x, y);
        }
        if (type.equals("actor") && (kind == LuaType.STRING || kind == LuaType.INTEGER)) {
            World world = host.game().world;
            return host.actors.handle(
                    kind == LuaType.STRING ? world.find(Values.toText(value)) : world.findByUid(Values.toLong(value)));
        }
        return null;
    }

    private boolean accepts(String wanted, @Nullable LuaValue value) {
        LuaType kind = Values.type(value);
        double number = Values.toDouble(value);
        return switch (wanted) {
            case "bool" -> kind == LuaType.BOOLEAN;
            case "int" -> Double.isFinite(number) && number == Math.rint(number);
            case "float" -> Double.isFinite(number);
            case "string" -> kind == LuaType.STRING;
            case "enum" -> !Values.isTable(value) && choices().contains(Values.toText(value));
            case "color" -> value != null && isColor(value);
            case "vector2" -> host.vectors.vector2.unwrap(value) != null;
            case "actor" -> Values.hostOf(value) instanceof Entity actor && (actor.alive() || !required);
            case "image" -> isAsset(FileKind.IMAGE, value);
            case "sound" -> isAsset(FileKind.AUDIO, value);
            default -> value != null && isArrayOf(wanted.substring(0, wanted.length() - 2), value);
        };
    }

    private boolean isArrayOf(String itemType, LuaValue value) {
        int length = Values.isTable(value) ? LuaJson.sequenceLength(value) : -1;
        for (int i = 1; i <= length; i++) {
            if (!accepts(itemType, Tables.get(value, i))) {
                return false;
            }
        }
        return length >= 0;
    }

    private boolean isAsset(FileKind kind, @Nullable LuaValue value) {
        return Values.type(value) == LuaType.STRING
                ? kind == FileKind.IMAGE
                        ? Assets.of(host.game()).hasImage(Values.toText(value))
                        : host.game().lookup.find(kind, Values.toText(value)) != null
                : Values.hostOf(value) instanceof Asset;
    }

    private static boolean isColor(LuaValue value) {
        if (Values.type(value) == LuaType.STRING) {
            String text = Values.toText(value);
            boolean hex = text.startsWith("#") && (text.length() == 7 || text.length() == 9);
            for (int i = 1; hex && i < text.length(); i++) {
                hex = "0123456789abcdefABCDEF".indexOf(text.charAt(i)) >= 0;
            }
            return hex;
        }
        boolean fits = Values.isTable(value) && Tables.length(value) <= 4;
        for (int i = 0; fits && i < 4; i++) {
            LuaValue channel =
                    Tables.length(value) > 0 ? Tables.get(value, i + 1) : Tables.get(value, "rgba".substring(i, i + 1));
            fits = (i == 3 && channel == null) || (Values.toDouble(channel) >= 0 && Values.toDouble(channel) <= 255);
        }
        return fits;
    }

    private String wanted() {
        return switch (type) {
            case "enum" -> "one of " + String.join(", ", choices());
            case "actor" -> "a live actor, or the name or uid of one";
            case "image", "sound" -> "the name of one of the game's " + type + "s";
            default -> "of type " + type;
        };
    }

    private List<String> choices() {
        List<String> choices = new ArrayList<>();
        LuaValue values = Tables.get(entry, "values");
        for (int i = 1; values != null && Values.isTable(values) && i <= Tables.length(values); i++) {
            choices.add(Values.toText(Tables.get(values, i)));
        }
        return choices;
    }

    private @Nullable LuaValue zero() {
        return switch (type) {
            case "bool" -> Values.of(false);
            case "int" -> Values.ofInteger(0);
            case "float" -> Values.ofFloat(0);
            case "string", "image", "sound" -> Values.of("");
            case "enum" -> Tables.get(Objects.requireNonNull(Tables.get(entry, "values")), 1);
            case "color" ->
                host.json.toLua(
                        Json.object().put("r", 255).put("g", 255).put("b", 255).put("a", 255));
            case "vector2" -> host.vectors.of(0, 0);
            case "actor" -> null;
            default -> host.lua().newTable();
        };
    }
}
