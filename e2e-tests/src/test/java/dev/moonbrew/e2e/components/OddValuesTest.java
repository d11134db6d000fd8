package dev.moonbrew.e2e.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** No value that a script can pass hangs a page or gives an internal error. The calls come from the API's declarations. */
@ExtendWith(Moonbrew.class)
class OddValuesTest {
    private static final int ODD_VALUES = 7;
    private static final String CELLS = "{\"sorting_order\": 0, \"cells\": [1, 1]}";

    private static MemoryGame game(String api) {
        return Fixtures.kinds(new String(
                        Disk.read(Fixtures.ROOT.resolve("lua-js-bridge/src/test/lua/components/OddValues.lua")), UTF_8))
                .put(
                        "game.config",
                        "{\"script\": \"main.lua\", \"initial_scene\": \"main\", \"save_namespace\": \"odd\"}")
                .put("api.json", api)
                .put("images/square.png", Fixtures.square(0xffff0000))
                .put("images/tile.png", Pictures.png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB)))
                .put("component_types/Chooser.lua", """
                Chooser = {}
                function Chooser.OnRegister(registry) REGISTRY = registry end
                function Chooser:OnAgentCommand(_, arguments) choose(arguments.index) end""")
                .put(
                        "assets/textures/square.vtex",
                        "{\"size\": [4, 4], \"layers\": [{\"type\": \"solid\", \"color\": \"#ffffff\"}]}")
                .put("assets/maps/m.vmap", """
                {"size": [2, 1], "terrains": [{"key": "#", "name": "a", "texture": "square", "tags": ["solid"]}],
                 "layers": [{"name": "solid", "rows": ["##"]}]}""")
                .put("maps/m.tilemap.json", """
                {"version": 1, "width": 2, "height": 1, "cell_size": 1, "layers": {"ground": %s, "solid": %s},
                 "atlas": {"image": "tile.png", "columns": 1, "rows": 1, "tile_width_px": 1, "tile_height_px": 1}}""".formatted(CELLS, CELLS));
    }

    @Test
    void everyDeclaredCallTakesOrRefusesEveryOddValue(Games games) {
        String api = games.start(Fixtures.kinds(""))
                .send("{\"cmd\": \"describe\"}")
                .require("script_api")
                .toString();
        GameDriver game = games.start(game(api)).withoutReplay().step();
        game.call("choose", Map.of());
        List<String> titles = List.copyOf(game.log());
        assertTrue(titles.containsAll(List.of("hud.wrap", "Transform.x", "Actor:DoTween")), titles::toString);

        List<String> faults = new ArrayList<>();
        for (int i = 0; i < titles.size(); i++) {
            String title = titles.get(i);
            game.takeLog();
            List<Json> requests = new ArrayList<>(Stream.of(
                            "{'cmd':'reset'}",
                            "{'cmd':'step'}",
                            "{'cmd':'call','name':'choose','args':{'index':" + (i + 1) + "}}")
                    .map(OddValuesTest::json)
                    .toList());
            for (int tick = 0; tick <= ODD_VALUES; tick++) {
                // The first three values are those that are not finite, which drawing must survive.
                requests.add(json(
                        "{'cmd':'step','select':{'limit':0}" + (tick < 3 ? ",'image':{'width':8,'height':8}}" : "}")));
            }
            Stream.concat(
                            game.sendAll(requests, false).stream()
                                    .filter(reply -> reply.has("error"))
                                    .map(reply -> reply.require("error").asString()),
                            game.errors().stream())
                    .filter(error -> Stream.of(
                                    "nternal error", "JavaScript", "tick limit", "no way to make", "attempt to")
                            .anyMatch(error::contains))
                    .findFirst()
                    .ifPresent(error -> faults.add(title + ": " + error));
        }
        assertEquals("", String.join("\n", faults));
    }

    private static Json json(String text) {
        return JsonReader.read("", text.replace('\'', '"'));
    }
}
