package dev.moonbrew.e2e.bench;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tick time of entities that move, overlap and touch, for two crowds of the same density. */
final class Crowds {
    private static final int ENTITY_TICKS = 1_200_000;

    /** One entity to three square metres, so that each overlaps one or two others. */
    private static final String MAIN = """
            local side = math.sqrt(COUNT * 3)
            local overlaps, touches = 0, 0
            kinds.mover = {
              update = function(e)
                local state = e.state
                e.x, e.y = (e.x + state.vx) % side, (e.y + state.vy) % side
                overlaps = overlaps + #e:overlapping()
              end,
              on_touch = function() touches = touches + 1 end,
            }
            function game.init()
              for _ = 1, COUNT do
                scene.spawn { kind = "mover", model = "quad", position = { math.random() * side, math.random() * side, 0 },
                  state = { vx = math.random() * 0.2 - 0.1, vy = math.random() * 0.2 - 0.1 } }
              end
            end
            function game.update()
              assert(engine.tick < 10 or (overlaps > COUNT and touches > 0), "the crowd does not overlap")
            end""";

    private Crowds() {}

    static void measure(Bench bench) {
        List<String> cells = new ArrayList<>();
        for (boolean wasm : List.of(false, true)) {
            double[] few = new double[bench.runs];
            double[] many = new double[bench.runs];
            for (int run = 0; run < bench.runs; run++) {
                few[run] = tickMillis(bench, 1000, wasm);
                many[run] = tickMillis(bench, 10_000, wasm);
            }
            cells.add(Bench.times(bench.median(run -> many[run] / few[run]))
                    + String.format(Locale.ROOT, " (%.1f ms)", bench.median(run -> many[run])));
        }
        bench.row("10,000 moving, overlapping entities", "Our 1,000", "15x", cells.get(0), cells.get(1));
    }

    static GameFolder game(int count) {
        return GameFolder.inMemory()
                .put("game.config", "{\"script\": \"main.lua\"}")
                .put("main.lua", MAIN.replace("COUNT", "" + count));
    }

    private static double tickMillis(Bench bench, int count, boolean wasm) {
        GameFolder files = game(count);
        int ticks = ENTITY_TICKS / count;
        String step = "{\"cmd\": \"step\", \"frames\": " + ticks + ", \"select\": {\"names\": [\"none\"]}}";
        try (GameDriver game =
                bench.browser.start(files, StartOptions.defaults().wasm(wasm))) {
            game.send(step);
            long start = System.nanoTime();
            if (!game.send(step).require("ok").asBoolean()) {
                throw new IllegalStateException(game.errors().toString());
            }
            return (System.nanoTime() - start) / 1e6 / ticks;
        }
    }
}
