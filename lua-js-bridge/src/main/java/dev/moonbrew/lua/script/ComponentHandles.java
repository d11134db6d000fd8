package dev.moonbrew.lua.script;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.STRICT_NUMBER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Property;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Api;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.vm.Lua;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Lua value of each component: a script's own table, or userdata whose fields come from its type's properties. */
public final class ComponentHandles {
    /** For parameters and results that are a component of any type. */
    public static final Type COMPONENT = ANY.named("table|userdata");

    /** A component that is a Lua table. */
    public interface Scripted {
        LuaValue table();
    }

    private final Game game;
    private final Lua lua;
    private final Api api;
    private final ActorHandles actors;
    private final Map<String, UserClass<Component>> classes = new HashMap<>();

    ComponentHandles(Game game, Lua lua, Api api, ActorHandles actors) {
        this.api = api;
        this.game = game;
        this.lua = lua;
        this.actors = actors;
    }

    /**
     * Declares the userdata of a built-in type with all its fields, for the caller to add methods to.
     *
     * @param ownFields fields that the caller declares itself, to reach them more directly
     */
    @SuppressWarnings("unchecked") // The class only ever wraps components of that type.
    public <C extends Component> UserClass<C> declare(String typeName, String doc, String... ownFields) {
        UserClass<Component> type = api.userClass(typeName, doc);
        classes.put(typeName, type);
        type.property("actor", actors.type(), "The actor that it is on.")
                .get((component, call) -> call.result(actors.handle(component.entity)));
        type.property("key", STRING, "Its key on that actor.")
                .get((component, call) -> call.resultString(component.key()));
        for (Property property : game.types.builtIn(typeName).properties()) {
            if (!List.of(ownFields).contains(property.name)) {
                declareField(type, property);
            }
        }
        return (UserClass<C>) type;
    }

    /** Some games end a body or a map by calling its OnDestroy themselves. */
    public <C extends Component> void declareDestroy(UserClass<C> type) {
        type.method("OnDestroy")
                .doc("Removes it from its actor. Raises inside a contact callback; use RemoveComponent there.")
                .writes()
                .body((component, call) -> game.lifecycle.removeOutsideContact(component));
    }

    /** Nil for null. */
    public @Nullable LuaValue handle(@Nullable Component component) {
        if (component == null) {
            return null;
        }
        if (component instanceof Scripted scripted) {
            return scripted.table();
        }
        if (component.handle == null) {
            component.handle = LuaRef.pack(
                    Objects.requireNonNull(classes.get(component.type.name)).wrap(component));
        }
        return LuaRef.unpack(component.handle);
    }

    /** The component that a value stands for, or null. One that was removed may not be found. */
    public @Nullable Component of(@Nullable LuaValue value) {
        if (value == null || !Values.isTable(value)) {
            return Values.hostOf(value) instanceof Component builtIn ? builtIn : null;
        }
        Entity owner = actors.actor.unwrap(Tables.get(value, "actor"));
        Component found = owner == null ? null : on(owner, value);
        // A script may have put something else in self.actor.
        if (found == null && Tables.get(value, "key") != null && Values.truthy(Tables.get(value, "enabled"))) {
            for (Entity entity : game.world.entities()) {
                found = found == null ? on(entity, value) : found;
            }
        }
        return found;
    }

    /** The entity's component that a value stands for, or null. */
    public @Nullable Component on(Entity entity, @Nullable LuaValue value) {
        if (value == null || !Values.isTable(value)) {
            return Values.hostOf(value) instanceof Component builtIn
                            && Components.byKey(entity, builtIn.key()) == builtIn
                    ? builtIn
                    : null;
        }
        Component keyed = Components.byKey(entity, Values.toText(InstanceKeys.KEY.get(value)));
        if (keyed instanceof Scripted own && Values.same(own.table(), value)) {
            return keyed;
        }
        // A script may have put something else in self.key.
        for (Component component : Components.of(entity)) {
            if (component instanceof Scripted scripted && Values.same(scripted.table(), value)) {
                return component;
            }
        }
        return null;
    }

    private void declareField(UserClass<Component> type, Property property) {
        Type valueType =
                switch (property.kind) {
                    case BOOLEAN -> BOOLEAN;
                    case INTEGER -> STRICT_NUMBER.named("integer");
                    case NUMBER -> STRICT_NUMBER;
                    case STRING -> STRING;
                    case NUMBERS -> TABLE.named("number[]");
                    case TABLE -> TABLE;
                    case COLOR -> ANY.named("string|number[]");
                };
        var field = type.property(property.name, valueType, property.doc).get(getter(property));
        if (property.writableLive()) {
            field.writes().set(setter(property));
        }
    }

    private UserClass.Body<Component> getter(Property property) {
        return switch (property.kind) {
            case INTEGER -> (component, call) -> call.resultInteger((int) property.getNumber(component));
            case NUMBER -> (component, call) -> call.resultFloat(property.getNumber(component));
            case BOOLEAN ->
                (component, call) -> call.result(property.read(component).asBoolean());
            case STRING, COLOR ->
                (component, call) -> call.resultString(property.read(component).asString());
            case NUMBERS -> (component, call) -> call.result(numbers(property.read(component)));
            case TABLE -> throw new IllegalStateException("a table is declared as one of the type's own fields");
        };
    }

    private static UserClass.Body<Component> setter(Property property) {
        return switch (property.kind) {
            case INTEGER, NUMBER -> (component, call) -> property.setNumber(component, call.number(1));
            case BOOLEAN -> (component, call) -> property.write(component, Json.of(call.truthy(1)));
            case STRING -> (component, call) -> property.write(component, Json.of(call.string(1)));
            case COLOR ->
                (component, call) -> property.write(
                        component,
                        Values.isText(call.value(1))
                                ? Json.of(call.string(1))
                                : fieldValue(property.name, call.value(1)));
            case NUMBERS, TABLE ->
                (component, call) -> property.write(component, fieldValue(property.name, call.value(1)));
        };
    }

    /** A script's value for a built-in's field, where an empty table is an empty list. */
    public static Json fieldValue(String name, @Nullable LuaValue value) {
        Json json = new PlainData(name, 3, 1024).toJson(value);
        return json.is(Json.Kind.OBJECT) && json.keys().isEmpty() ? Json.array() : json;
    }

    private LuaValue numbers(Json array) {
        LuaValue table = lua.newTable();
        for (Json item : array.items()) {
            Tables.append(table, Values.ofFloat(item.asDouble()));
        }
        return table;
    }
}
