package dev.moonbrew.e2e.ui;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.testkit.GameDriver;
import java.util.List;
import java.util.stream.Collectors;

/** What the protocol says of a game's widgets. */
record Widgets(List<Json> all) {
    static Widgets of(GameDriver game) {
        return new Widgets(
                game.send("{\"cmd\": \"observe\", \"ui\": true}").require("ui").items());
    }

    Json get(String label) {
        return all.stream()
                .filter(widget -> widget.require("label").asString().equals(label))
                .findFirst()
                .orElseThrow();
    }

    /** The pixel that share of the way across a widget. */
    double x(String label, double share) {
        return side(label, "x") + share * side(label, "width");
    }

    double y(String label) {
        return side(label, "y") + side(label, "height") / 2;
    }

    double side(String label, String name) {
        return get(label).require("box").require(name).asDouble();
    }

    String focused() {
        return all.stream()
                .filter(widget -> widget.require("focused").asBoolean())
                .map(widget -> widget.require("label").asString())
                .collect(Collectors.joining());
    }

    String values() {
        return all.stream()
                .filter(widget -> widget.has("value"))
                .map(widget -> widget.require("value").toString().replace("\"", ""))
                .collect(Collectors.joining(" "));
    }
}
