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

/** Each kind of game still has every Lua name that it had in the release. */
@ExtendWith(Moonbrew.class)
class LuaNamesTest {
    private static final String LIST_GLOBALS = Release.text("globals.lua");

    @Test
    void aGameOfComponents(Games games) {
        GameFolder game = GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\"}")
                .put("scenes/main.scene", """
                        {"actors": [{"name": "lister", "components": {"lister": {"type": "Lister"}}}]}""")
                .put("component_types/Lister.lua", "Lister = {} function Lister:OnStart()\n" + LIST_GLOBALS + "end");
        List<String> names = names(games.start(game));
        names.removeIf(name -> name.contains("Lister"));

        Release.assertKept("lua", names);
    }

    @Test
    void aGameWithAMainScript(Games games) {
        assertKeptWithMainScript(games.start(scripted("game.config", "{\"script\": \"main.lua\"}")));
    }

    @Test
    void aVedutaGame(Games games) {
        assertKeptWithMainScript(games.start(scripted("veduta.json", Release.text("veduta-game/veduta.json"))));
    }

    private static void assertKeptWithMainScript(GameDriver game) {
        List<String> names = names(game);
        Release.assertKept("lua", names);
        names.removeAll(Release.text("names/lua.txt").lines().toList());
        Release.assertKept("lua-main-script", names);
    }

    private static GameFolder scripted(String manifest, String settings) {
        return GameFolder.inMemory()
                .put(manifest, settings)
                .put(
                        "assets/scenes/field.vscene",
                        Release.text("veduta-game/assets/scenes/field.vscene").replace("hero", "static"))
                .put("main.lua", LIST_GLOBALS);
    }

    /** What a script finds by walking {@code _G}, and what it cannot walk: the members of userdata. */
    private static List<String> names(GameDriver game) {
        List<String> names = new ArrayList<>(game.step().log());
        Json described = game.send("{\"cmd\":\"describe\"}");
        for (Json module : described.require("script_api").require("modules").items()) {
            addMembers(names, name(module).isEmpty() ? "_G" : name(module), module);
            if (module.has("constructor")) names.add(name(module) + "()");
        }
        for (Json type : described.require("script_api").require("classes").items())
            addMembers(names, "value " + name(type), type);
        for (Json type : described.require("component_types").items()) {
            String component = "component " + type.require("type").asString();
            names.add(component);
            for (Json field : type.require("properties").items())
                names.add(component + "." + name(field) + ": "
                        + field.require("value_type").asString());
        }
        return names;
    }

    private static void addMembers(List<String> names, String prefix, Json owner) {
        for (Json field : owner.require("fields").items()) {
            names.add(prefix + "." + name(field));
            if (Json.of(true).equals(field.get("writable"))) names.add(prefix + "." + name(field) + " is writable");
        }
        for (String callable : List.of("functions", "operators")) {
            if (!owner.has(callable)) continue;
            for (Json function : owner.require(callable).items()) names.add(prefix + "." + name(function) + "()");
        }
    }

    private static String name(Json named) {
        return named.require("name").asString();
    }
}
