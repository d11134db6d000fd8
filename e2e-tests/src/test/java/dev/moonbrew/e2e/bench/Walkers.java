package dev.moonbrew.e2e.bench;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** 500 characters that walk to and fro between walls, beside 500 Rigidbodies that do the same on the same map. */
final class Walkers {
    private static final int COLUMNS = 600;
    private static final String WALKER = """
    Walker = { way = 1 }
    function Walker:OnStart() self.body = self.actor:GetComponent("BODY") end
    function Walker:OnUpdate()
      if Application.GetFrame() % 120 == 0 then self.way = -self.way end
      MOVE
    end""";

    private Walkers() {}

    static void measure(Bench bench) {
        Function<Boolean, String> cell = wasm -> Bench.times(bench.median(run -> ratio(bench, wasm)));
        bench.row("500 walking characters", "500 Rigidbodies", "1.0x", cell.apply(false), cell.apply(true));
    }

    private static double ratio(Bench bench, boolean wasm) {
        StartOptions options = StartOptions.defaults().wasm(wasm);
        try (GameDriver characters = bench.browser.start(game(true), options);
                GameDriver bodies = bench.browser.start(game(false), options)) {
            Ticks.time(characters, 1, 240);
            Ticks.time(bodies, 240);
            return Bench.median(IntStream.range(0, 5)
                    .mapToDouble(turn -> Ticks.time(characters, 1, 240) / Ticks.time(bodies, 240)));
        }
    }

    private static GameFolder game(boolean characters) {
        String cells = IntStream.range(0, 4 * COLUMNS)
                .mapToObj(i -> i >= 3 * COLUMNS || (i >= 2 * COLUMNS && i % 12 == 0) ? "1" : "0")
                .collect(Collectors.joining(","));
        String layer = "{'sorting_order': 0, 'cells': [" + cells + "]}";
        String body = characters
                ? "'type': 'CharacterBody', 'gravity': 9.8"
                : "'type': 'Rigidbody', 'fixed_rotation': true, 'has_trigger': false, 'precise': false, 'bounciness': 0";
        String actors = IntStream.range(0, 500)
                .mapToObj(i -> "'x': " + (i / 10 * 12 + 1.6 + i % 10) + ", 'y': 2.5")
                .map(at -> "{'components': {'w': {'type': 'Walker'}, 't': {'type': 'Transform', " + at + "}, 'b': {"
                        + body + (characters ? "" : ", " + at) + ", 'width': 0.5, 'height': 0.8}}}")
                .collect(Collectors.joining(","));
        return GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\"}")
                .put("images/tile.png", Pictures.png(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB)))
                .put(
                        "maps/m.tilemap.json",
                        ("{'version': 1, 'width': " + COLUMNS + ", 'height': 4, 'cell_size': 1, 'layers': {'ground': "
                                        + layer + ", 'solid': " + layer
                                        + "}, 'atlas': {'image': 'tile.png', 'columns': 1, 'rows': 1, 'tile_width_px': 1, 'tile_height_px': 1}}")
                                .replace('\'', '"'))
                .put(
                        "scenes/main.scene",
                        ("{'actors': [{'components': {'m': {'type': 'Tilemap', 'map_resource': 'm.tilemap.json'}}}, "
                                        + actors + "]}")
                                .replace('\'', '"'))
                .put(
                        "component_types/Walker.lua",
                        WALKER.replace("BODY", characters ? "CharacterBody" : "Rigidbody")
                                .replace(
                                        "MOVE",
                                        characters
                                                ? "self.body.vx = 2 * self.way"
                                                : "self.body:SetVelocity(Vector2(2 * self.way, self.body:GetVelocity().y))"));
    }
}
