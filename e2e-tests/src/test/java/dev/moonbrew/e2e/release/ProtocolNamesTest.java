package dev.moonbrew.e2e.release;

import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The protocol still has the release's commands, with their arguments, types and choices. */
@ExtendWith(Moonbrew.class)
class ProtocolNamesTest {
    @Test
    void everyCommandAndArgumentIsKept(Games games) {
        GameDriver game = games.start(GameFolder.inMemory());
        Json described = game.send("{\"cmd\":\"describe\"}");
        List<String> names = new ArrayList<>();
        described.keys().forEach(key -> names.add("describe gives " + key));
        game.observe().keys().forEach(key -> names.add("observe gives " + key));
        for (Json command :
                described.require("command_schema").require("commands").items())
            addSchema(names, command.require("name").asString(), command.require("params"));

        Release.assertKept("protocol", names);
    }

    private static void addSchema(List<String> names, String path, Json schema) {
        if (!schema.has("type")) names.add(path);
        for (Json type : all(schema, "type")) names.add(path + ": " + type.asString());
        for (Json choice : all(schema, "enum")) names.add(path + " = " + choice);
        // Some members have no schema of their own, and are named only as required.
        for (Json member : all(schema, "required")) {
            if (!schema.has("properties")) names.add(path + "." + member.asString());
        }
        if (schema.has("items")) addSchema(names, path + "[]", schema.require("items"));
        if (schema.has("properties"))
            schema.require("properties").members().forEach((key, member) -> addSchema(names, path + "." + key, member));
    }

    private static List<Json> all(Json schema, String keyword) {
        if (!schema.has(keyword)) return List.of();
        Json value = schema.require(keyword);
        return value.is(Json.Kind.ARRAY) ? value.items() : List.of(value);
    }
}
