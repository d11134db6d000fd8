package dev.moonbrew.engine.protocol;

import dev.moonbrew.engine.base.Suggestions;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.engine.session.Arguments;
import dev.moonbrew.engine.session.InputChange;
import dev.moonbrew.engine.session.RequestError;
import java.util.ArrayList;
import java.util.List;

/** The protocol's commands and the JSON Schemas of their parameters. */
final class Commands {
    /** The first {@code required} parameters must be given. */
    record Command(
            String name, String access, String summary, boolean observes, int required, List<String> parameters) {}

    static final List<Command> ALL = List.of(
            new Command(
                    "describe",
                    "read",
                    "Lists the commands, actions, component types and Lua API.",
                    false,
                    0,
                    List.of()),
            observing("observe", "read", "Shows the game without running a tick.", 0),
            ticking("step", "Sets the input and runs ticks.", 0, "frames"),
            ticking("run_until", "Sets the input and runs ticks until a condition holds.", 2, "max_frames", "until"),
            observing(
                    "call",
                    "simulate",
                    "Runs OnAgentCommand handlers between ticks.",
                    1,
                    "name",
                    "args",
                    "actor",
                    "component",
                    "events"),
            observing(
                    "reset",
                    "simulate",
                    "Reads the project again and starts at frame 0.",
                    0,
                    "seed",
                    "scene",
                    "saves",
                    "storage",
                    "invariants",
                    "trace",
                    "events"),
            new Command("checkpoint", "read", "Marks the present state.", false, 0, List.of()),
            observing("restore", "simulate", "Plays the game again up to a checkpoint.", 1, "checkpoint"),
            observing("reload_scripts", "modify", "Swaps in changed component types and keeps their data.", 1, "types"),
            observing("reload_assets", "modify", "Reads changed images, sounds, fonts and sheet grids again.", 0),
            observing(
                    "set_property",
                    "modify",
                    "Writes a property of a component.",
                    4,
                    "actor",
                    "component",
                    "property",
                    "value",
                    "events"),
            observing(
                    "set_value",
                    "modify",
                    "Writes a field at any depth, in any style. The actor may be a UUID in db, and the property is a path such as ai/bag/[1]/count.",
                    3,
                    "actor",
                    "property",
                    "value",
                    "events"),
            observing(
                    "add_component",
                    "modify",
                    "Adds a component, under the key in component if given.",
                    2,
                    "actor",
                    "type",
                    "component",
                    "key",
                    "events"),
            observing("remove_component", "modify", "Removes a component.", 2, "actor", "component", "events"),
            observing(
                    "rename_component",
                    "modify",
                    "Gives a component another key.",
                    3,
                    "actor",
                    "component",
                    "key",
                    "events"),
            new Command("quit", "session", "Ends the game.", false, 0, List.of()));

    private static final String SCHEMAS = """
            {"frames": {"type": "integer", "minimum": 1, "maximum": 3600, "default": 1},
            "max_frames": {"type": "integer", "minimum": 1, "maximum": 36000},
            "until": {"type": "array", "minItems": 1, "maxItems": 16, "items": {"type": "object",
            "properties": {"event": {"type": "string"}, "actor_exists": {"type": "string"}, "actor": {"type": "string"},
            "component": {"type": "string"}, "property": {"type": "string"},
            "op": {"enum": ["==", "!=", "<", "<=", ">", ">="]}, "value": {"type": ["number", "string", "boolean"]}},
            "anyOf": [{"required": ["event"]}, {"required": ["actor_exists"]},
            {"required": ["actor", "property", "op", "value"]}]}},
            "keys": {"type": "array", "maxItems": 512, "items": {"type": "string"}, "description": "SDL names of all held keys"},
            "taps": {"type": "array", "items": {"type": "string"}, "description": "Keys pressed and released in the first tick"},
            "mouse": {"type": "object", "properties": {"x": {"type": "number"}, "y": {"type": "number"},
            "wheel": {"type": "number"}, "buttons": {"type": "array", "items": {"enum": [1, 2, 3]}},
            "taps": {"type": "array", "items": {"enum": [1, 2, 3]}}}},
            "actions": {"type": "object", "additionalProperties": {"type": ["boolean", "number", "array"]}},
            "buttons": {"type": "array", "items": {"enum": ["up", "down", "left", "right", "a", "b", "select", "cancel"]}},
            "button_taps": {"type": "array", "items": {"type": "string"}},
            "gamepads": {"type": "array", "maxItems": 4, "items": {"type": ["object", "null"],
            "properties": {"buttons": {"type": "array", "items": {"type": "string"}},
            "axes": {"type": "object", "additionalProperties": {"type": "number"}}}}},
            "touches": {"type": "array", "maxItems": 32, "items": {"type": "object", "required": ["x", "y"],
            "properties": {"id": {"type": "integer"}, "x": {"type": "number"}, "y": {"type": "number"}}}},
            "publish": {"type": "array", "items": {"type": "object", "required": ["type"],
            "properties": {"type": {"type": "string"}, "payload": {}}}},
            "text": {"type": "string", "description": "Typed in the first tick"},
            "click": {"type": "string", "description": "The label of a widget to click in the first tick"},
            "widgets": {"type": "array", "items": {"type": "object", "required": ["do", "key"],
            "properties": {"do": {"enum": ["click", "focus", "point", "set"]}, "key": {"type": "string"},
            "value": {"type": ["number", "string", "boolean"]}, "caret": {"type": "integer"}}}},
            "ui": {"type": "boolean", "description": "Adds the widgets of the last tick"},
            "events": {"type": ["boolean", "array"], "maxItems": 64, "items": {"type": "string"}},
            "select": {"type": "object", "properties": {
            "names": {"type": "array", "maxItems": 256, "items": {"type": "string"}},
            "uids": {"type": "array", "maxItems": 256, "items": {"type": "string"}},
            "types": {"type": "array", "maxItems": 64, "items": {"type": "string"}},
            "region": {"type": "object", "required": ["min_x", "min_y", "max_x", "max_y"],
            "additionalProperties": {"type": "number"}},
            "limit": {"type": "integer", "minimum": 0, "maximum": 100000}, "components": {"type": "boolean"}}},
            "game": {"type": "boolean", "description": "Adds the results of OnAgentObserve"},
            "image": {"type": "object", "required": ["width", "height"], "properties": {
            "width": {"type": "integer", "minimum": 1, "maximum": 1920},
            "height": {"type": "integer", "minimum": 1, "maximum": 1080}}},
            "tilemaps": {"type": "array", "maxItems": 16, "items": {"type": "object",
            "required": ["actor_uid", "component_key", "layer", "cells"]}},
            "name": {"type": "string", "minLength": 1, "maxLength": 128},
            "actor": {"type": "string", "description": "A uid in decimal, or else a name"},
            "component": {"type": "string", "description": "A component key"},
            "args": {"type": "object"}, "saves": {"type": "object"}, "trace": {"type": "boolean"},
            "storage": {"type": "object", "additionalProperties": {"type": "string"}},
            "invariants": {"type": "array", "items": {"type": "string"}},
            "seed": {"type": "integer", "minimum": 0},
            "types": {"type": "array", "minItems": 1, "maxItems": 64, "uniqueItems": true, "items": {"type": "string"}},
            "value": {"type": ["boolean", "number", "string", "array", "object"]}}""";

    private Commands() {}

    static Command named(String name) {
        for (Command command : ALL) {
            if (command.name.equals(name)) return command;
        }
        throw new RequestError(
                RequestError.NO_CODE, "unknown command '" + name + "'" + Suggestions.didYouMean(name, names()));
    }

    static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Command command : ALL) names.add(command.name);
        return names;
    }

    /** Each command with the schema of its parameters. One that {@link #SCHEMAS} lacks is a string. */
    static Json schemas() {
        Json schemas = JsonReader.read("", SCHEMAS);
        Json commands = Json.array();
        for (Command command : ALL) {
            Json properties = Json.object();
            for (String name : command.parameters) {
                properties.put(
                        name,
                        schemas.has(name)
                                ? schemas.require(name)
                                : Json.object().put("type", "string"));
            }
            Json params = Json.object()
                    .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                    .put("type", "object")
                    .put("properties", properties)
                    .put("required", Arguments.array(command.parameters.subList(0, command.required)));
            commands.add(Json.object()
                    .put("name", command.name)
                    .put("access", command.access)
                    .put("summary", command.summary)
                    .put("params", params));
        }
        return commands;
    }

    private static Command observing(String name, String access, String summary, int required, String... own) {
        List<String> parameters = new ArrayList<>(List.of(own));
        parameters.addAll(Observation.MEMBERS);
        return new Command(name, access, summary, true, required, parameters);
    }

    private static Command ticking(String name, String summary, int required, String... own) {
        Command command = observing(name, "simulate", summary, required, own);
        command.parameters.addAll(InputChange.MEMBERS);
        command.parameters.add("events");
        return command;
    }
}
