package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import java.util.ArrayList;
import java.util.List;

/** Spawns and destroys many scripted sprites in one tick, to see that the time grows only with their number. */
final class Spawning {
    private static final int FEW = 5000;
    private static final int MANY = 50_000;

    private static final String HIVE = """
            Hive = {}
            function Hive:OnUpdate()
              local step = Application.GetFrame() %% 3
              if step == 0 then
                for _ = 1, %d do Actor.Instantiate("Bee"):SetParent(self.actor) end
              elseif step == 2 then
                for _, bee in ipairs(Actor.FindAll("bee")) do Actor.Destroy(bee) end
              end
            end""";

    private static final String BEE = """
            Bee = { x = 0, y = 0, vx = 1, vy = 1 }
            function Bee:OnStart() self.transform = self.actor:GetComponent("Transform") end
            function Bee:OnUpdate() self.transform:SetLocalPosition(self.x, self.y) end
            function Bee:OnDestroy() end""";

    private Spawning() {}

    static void measure(Bench bench) {
        List<String> details = new ArrayList<>();
        String[][] ratios = new String[2][2];
        for (int target = 0; target < 2; target++) {
            double[][] few = new double[bench.runs][];
            double[][] many = new double[bench.runs][];
            for (int run = 0; run < bench.runs; run++) {
                few[run] = millis(bench, FEW, target == 1);
                many[run] = millis(bench, MANY, target == 1);
            }
            for (int i = 0; i < 2; i++) {
                int phase = i;
                ratios[phase][target] = Bench.times(bench.median(run -> many[run][phase] / few[run][phase]));
            }
            details.add(Bench.cells(
                    target == 0 ? "JavaScript" : "WebAssembly",
                    "" + Math.round(bench.median(run -> many[run][0])),
                    "" + Math.round(bench.median(run -> many[run][1]))));
        }
        bench.row("50,000 spawns in one tick, and their start", "Our 5,000", "About 10x", ratios[0][0], ratios[0][1]);
        bench.row("50,000 destroys in one tick", "Our 5,000", "About 10x", ratios[1][0], ratios[1][1]);
        bench.detail(List.of("50,000 actors", "Spawn and start, ms", "Destroy, ms"), details);
    }

    static GameFolder game(int count) {
        return GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\"}")
                .put("scenes/main.scene", "{\"actors\": [{\"components\": {\"hive\": {\"type\": \"Hive\"}}}]}")
                .put(
                        "actor_templates/Bee.template",
                        "{\"name\": \"bee\", \"components\": {\"bee\": {\"type\": \"Bee\"}, \"sprite\": {\"type\": \"SpriteRenderer\", \"sprite\": \"bee\"}}}")
                .put("images/bee.png", Fixtures.square(0xffffff00))
                .put("component_types/Hive.lua", HIVE.formatted(count))
                .put("component_types/Bee.lua", BEE);
    }

    /** The mean time to spawn and to destroy, over rounds of 100,000 actors in all, after one to warm up. */
    private static double[] millis(Bench bench, int count, boolean wasm) {
        try (GameDriver game =
                bench.browser.start(game(count), StartOptions.defaults().wasm(wasm))) {
            Ticks.time(game, 3);
            int rounds = 2 * MANY / count;
            double[] means = new double[2];
            for (int round = 0; round < rounds; round++) {
                means[0] += Ticks.time(game, 2) / rounds;
                means[1] += Ticks.time(game, 1) / rounds;
            }
            return means;
        }
    }
}
