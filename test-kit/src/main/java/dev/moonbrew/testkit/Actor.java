package dev.moonbrew.testkit;

import dev.moonbrew.engine.json.Json;
import java.util.List;

/** An actor as it was when it was observed. Asking for what it lacks fails the test and shows what it has. */
public record Actor(Json json) {
    public String uid() {
        return json.require("uid").asString();
    }

    public String name() {
        return json.require("name").asString();
    }

    public double x() {
        return member(json, "position").require("x").asDouble();
    }

    public double y() {
        return member(json, "position").require("y").asDouble();
    }

    /** In degrees. */
    public double rotation() {
        return member(json, "position").require("rotation").asDouble();
    }

    /** The properties of the component with this key or, failing that, of the first of this type. */
    public Json component(String keyOrType) {
        for (String by : List.of("key", "type")) {
            for (Json component : json.require("components").items()) {
                if (component.require(by).asString().equals(keyOrType)) return component.require("properties");
            }
        }
        throw lacks("component '" + keyOrType + "'");
    }

    public Json property(String component, String name) {
        return member(component(component), name);
    }

    public double number(String component, String name) {
        return property(component, name).asDouble();
    }

    public String string(String component, String name) {
        return property(component, name).asString();
    }

    public boolean bool(String component, String name) {
        return property(component, name).asBoolean();
    }

    private Json member(Json object, String name) {
        Json value = object.get(name);
        if (value == null) throw lacks("'" + name + "'");
        return value;
    }

    private AssertionError lacks(String what) {
        return new AssertionError("actor '" + name() + "' has no " + what + ": " + json);
    }
}
