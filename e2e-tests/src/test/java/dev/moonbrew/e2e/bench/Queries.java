package dev.moonbrew.e2e.bench;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;

/** A two-component query over 50,000 entities, beside a plain loop over an array of the same tables. */
final class Queries {
    static final String PROBE = """
            Probe = {}
            local list = {}
            for i = 1, 50000 do
              local id = db:create()
              list[i] = { db:set(id, "Place", { x = i + 0.5 }), db:set(id, "Speed", { x = 0.25 }) }
            end
            local ways = {
              query = function() for _, place, speed in db:query("Place", "Speed") do place.x = place.x + speed.x end end,
              loop = function() for i = 1, #list do local place, speed = list[i][1], list[i][2] place.x = place.x + speed.x end end,
            }
            function Probe:OnAgentCommand(name) for _ = 1, 50 do ways[name]() end end""";

    private static final int ROUNDS = 6;

    private Queries() {}

    static void measure(Bench bench) {
        bench.row(
                "A two-component query over 50,000 entities",
                "A plain Lua loop",
                "3x",
                ratio(bench, false),
                ratio(bench, true));
    }

    private static String ratio(Bench bench, boolean wasm) {
        GameFolder files = GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\"}")
                .put("scenes/main.scene", "{\"actors\": [{\"components\": {\"probe\": {\"type\": \"Probe\"}}}]}")
                .put("component_types/Probe.lua", PROBE);
        try (GameDriver game =
                bench.browser.start(files, StartOptions.defaults().wasm(wasm))) {
            time(game, "query");
            time(game, "loop");
            return Bench.times(bench.median(run -> time(game, "query") / time(game, "loop")));
        }
    }

    private static double time(GameDriver game, String way) {
        long start = System.nanoTime();
        for (int i = 0; i < ROUNDS; i++) game.call(way);
        return System.nanoTime() - start;
    }
}
