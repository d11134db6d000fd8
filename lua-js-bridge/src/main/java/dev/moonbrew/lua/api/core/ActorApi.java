package dev.moonbrew.lua.api.core;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.INTEGER;
import static dev.moonbrew.lua.bind.Type.STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.PropertyValues;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.scene.Placement;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Module;
import dev.moonbrew.lua.bind.Type;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.script.ActorHandles;
import dev.moonbrew.lua.script.ComponentHandles;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code Actor} and the methods of its handles. */
public final class ActorApi {
    private static final Type ACTORS = TABLE.named("Actor[]");

    private final LuaGame host;
    private final Game game;
    private final ActorHandles actors;
    private final UserClass<Entity> actor;

    private ActorApi(LuaGame host) {
        this.host = host;
        game = host.game();
        actors = host.actors;
        actor = actors.actor;
    }

    public static void declare(LuaGame host) {
        ActorApi api = new ActorApi(host);
        api.declareModule(host.api().module("Actor", "Finds, makes and destroys actors."));
        api.declareIdentity();
        api.declareHierarchy();
        api.declareLookups();
        api.declareEdits();
        api.declarePlacement();
    }

    private void declareModule(Module module) {
        module.function("Find")
                .doc("The first actor of that name.")
                .param("name", STRING)
                .returnsOptional(actors.type(), "")
                .body(call -> call.result(actors.handle(game.world.find(call.string(1)))));
        module.function("FindAll")
                .doc("All actors of that name, oldest first.")
                .param("name", STRING)
                .returns(ACTORS)
                .body(call -> call.result(list(game.world.findAll(call.string(1)))));
        module.function("Instantiate")
                .doc("Makes an actor from a template. It is awake at once and starts next tick.")
                .param("template", STRING)
                .optional(
                        "fields",
                        ANY.named("table"),
                        "Such as {x = 2, y = 1}. Each is set, before it wakes, on the components that have a default for it.")
                .returns(actors.type())
                .writes()
                .body(call -> {
                    LuaValue fields = call.has(2) ? call.value(2) : null;
                    call.result(actors.handle(Spawner.of(game)
                            .instantiate(
                                    call.string(1),
                                    fields != null && Values.isTable(fields)
                                            ? components -> offer(components, fields)
                                            : null)));
                });
        module.function("Destroy")
                .doc("Ends an actor at once; OnDestroy follows later in the tick. Its children stay.")
                .optional("actor", actors.type(), "")
                .writes()
                .body(call -> {
                    if (call.has(1)) {
                        game.lifecycle.destroy(actors.at(call, 1));
                    }
                });
    }

    private void declareIdentity() {
        actor.property("is_valid", BOOLEAN, "Whether it is still alive.")
                .get((self, call) -> call.result(self.alive()));
        actor.method("IsValid")
                .doc("Whether it is still alive.")
                .returns(BOOLEAN)
                .body((self, call) -> call.result(self.alive()));
        actor.method("GetName")
                .doc("Its name; empty once it has gone.")
                .returns(STRING)
                .body((self, call) -> call.resultString(self.answers() ? self.name : ""));
        actor.method("GetUID")
                .doc("Its number, unique among live actors.")
                .returns(INTEGER)
                .body((self, call) -> call.resultInteger(self.uid()));
        actor.method("GetID")
                .doc("The same as GetUID.")
                .returns(INTEGER)
                .body((self, call) -> call.resultInteger(self.uid()));
        actor.method("IsActive")
                .doc("Whether it and all its ancestors are switched on.")
                .returns(BOOLEAN)
                .body((self, call) -> call.result(self.alive() && self.active()));
        actor.method("SetActive")
                .doc("Switches it and its descendants on or off, calling OnActivate or OnDeactivate now.")
                .param("active", BOOLEAN)
                .writes()
                .body((self, call) -> game.lifecycle.setActive(self, call.truthy(1)));
        actor.method("Clone")
                .doc("Copies it and its descendants, each component through its Copy.")
                .returnsOptional(actors.type(), "Nil if it has gone.")
                .writes()
                .body((self, call) -> call.result(
                        self.alive() ? actors.handle(Spawner.of(game).clone(self)) : null));
        actor.operator("__tostring")
                .param("actor", actors.type())
                .returns(STRING)
                .body(call -> call.resultString(
                        "actor " + actors.at(call, 1).uidText() + " \"" + actors.at(call, 1).name + "\""));
    }

    private void declareHierarchy() {
        actor.method("GetParent")
                .doc("Its parent.")
                .returnsOptional(actors.type(), "")
                .body((self, call) -> call.result(actors.handle(self.parent())));
        actor.method("GetChildren")
                .doc("Its direct children, oldest first.")
                .returns(ACTORS)
                .body((self, call) -> call.result(list(self.children())));
        actor.method("GetChildCount")
                .doc("How many direct children it has.")
                .returns(INTEGER)
                .body((self, call) -> call.resultInteger(self.children().size()));
        actor.method("SetParent")
                .doc("Moves it in the hierarchy, keeping its place in the world.")
                .optional("parent", actors.type(), "Nil makes it a root.")
                .returns(BOOLEAN, "False for an actor that has gone, or a cycle.")
                .writes()
                .body((self, call) ->
                        call.result(game.lifecycle.setParent(self, call.has(1) ? actors.at(call, 1) : null, true)));
    }

    private void declareLookups() {
        actor.method("GetComponentByKey")
                .doc("Its component with that key.")
                .param("key", STRING)
                .returnsOptional(ANY, "")
                .body((self, call) -> call.result(
                        self.answers() ? host.components.handle(Components.byKey(self, call.string(1))) : null));
        actor.method("GetComponent")
                .doc("Its first component of that type, by key.")
                .param("type", STRING)
                .returnsOptional(ANY, "")
                .body((self, call) ->
                        call.result(self.answers() ? host.components.handle(first(self, call.string(1))) : null));
        actor.method("GetComponents")
                .doc("All its components of that type, by key.")
                .param("type", STRING)
                .returns(TABLE)
                .body((self, call) -> call.result(ofType(List.of(self), call.string(1))));
        actor.method("GetComponentInChildren")
                .doc("The first component of that type on it or a descendant.")
                .param("type", STRING)
                .returnsOptional(ANY, "")
                .body((self, call) -> call.result(Tables.get(ofType(self.subtree(), call.string(1)), 1)));
        actor.method("GetComponentsInChildren")
                .doc("All components of that type on it and its descendants.")
                .param("type", STRING)
                .returns(TABLE)
                .body((self, call) -> call.result(ofType(self.subtree(), call.string(1))));
    }

    private void declareEdits() {
        actor.method("AddComponent")
                .doc("Adds a component. It is awake at once and starts next tick.")
                .param("type", STRING)
                .optional("overrides", TABLE, "Fields to set before it wakes, such as {enabled = false}.")
                .returnsOptional(ANY, "Nil for an unknown type.")
                .writes()
                .body((self, call) -> call.result(self.alive() ? add(self, call.string(1), call.value(2)) : null));
        actor.method("RemoveComponent")
                .doc("Hides and disables one of its components; OnDestroy follows later in the tick.")
                .param("component", ComponentHandles.COMPONENT)
                .writes()
                .body((self, call) -> {
                    Component component = host.components.on(self, call.value(1));
                    if (component != null) {
                        game.lifecycle.remove(component);
                    }
                });
    }

    private @Nullable Component first(Entity entity, String typeName) {
        Component exact = Components.named(entity, typeName);
        return exact != null ? exact : Components.named(entity, game.types.spelling(typeName, game.log));
    }

    private LuaValue ofType(List<Entity> entities, String typeName) {
        String name = game.types.spelling(typeName, game.log);
        LuaValue found = host.lua().newTable();
        for (Entity entity : entities) {
            for (Component component : Components.of(entity)) {
                if (entity.answers() && component.type.name.equals(name)) {
                    Tables.append(found, host.components.handle(component));
                }
            }
        }
        return found;
    }

    private @Nullable LuaValue add(Entity entity, String typeName, @Nullable LuaValue overrides) {
        ComponentType type;
        try {
            type = game.types.require(typeName, game.log);
        } catch (GameError unknown) {
            game.log.warn("component", host.lua().where() + ": AddComponent: " + unknown.getMessage());
            return null;
        }
        Component component = Spawner.of(game).create(entity, type);
        if (overrides != null) {
            Tables.forEach(overrides, (key, value) -> override(component, key, value));
        }
        if (!entity.alive()) {
            return null;
        }
        game.lifecycle.add(component);
        return host.components.handle(component);
    }

    private void offer(Component[] components, LuaValue fields) {
        Tables.forEach(fields, (key, value) -> {
            String name = Values.toText(key);
            boolean taken = false;
            for (Component component : components) {
                if (component.declares(name) && !(component instanceof Transform && scalesItself(components, name))) {
                    override(component, key, value);
                    taken = true;
                }
            }
            if (!taken)
                game.log.warnOnce(
                        "component", host.lua().where() + ": Instantiate: no component has a field '" + name + "'");
        });
    }

    /** A scale that a sprite or a script takes is not given to the Transform too, which would square it. */
    private static boolean scalesItself(Component[] components, String field) {
        for (Component component : components) {
            if (field.startsWith("scale_") && !(component instanceof Transform) && component.declares(field))
                return true;
        }
        return false;
    }

    private void override(Component component, LuaValue key, LuaValue value) {
        String name = Values.toText(key);
        PropertyValues.checkName(name);
        if (component instanceof ComponentHandles.Scripted scripted) {
            host.lua().assign(scripted.table(), key, value);
        } else {
            PropertyValues.override(component, name, ComponentHandles.fieldValue(name, value));
        }
    }

    private LuaValue list(List<Entity> entities) {
        return actors.fill(host.lua().newTable(), entities);
    }

    private void declarePlacement() {
        actor.property("properties", TABLE, "What a level editor gave it, if it was an object of a map.")
                .orNil()
                .get((entity, call) -> call.result(host.json.placedProperties(entity)));
        actor.property(
                        "object",
                        TABLE,
                        "If it was an object of a map: its class, width and height, and the points of a polygon or line.")
                .orNil()
                .get((entity, call) -> {
                    Placement placed = Placement.of(entity);
                    call.result(
                            placed == null
                                    ? null
                                    : host.json.toLua(Json.object()
                                            .put("class", placed.className)
                                            .put("width", placed.width)
                                            .put("height", placed.height)
                                            .put("points", placed.points)));
                });
    }
}
