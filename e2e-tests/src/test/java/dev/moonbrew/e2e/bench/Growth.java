package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import java.util.List;
import java.util.function.Function;

/** Ten times as much of one thing, whose time should be about ten times as long. Each script reads its size from N. */
final class Growth {
    private static final int ROUNDS = 5;
    private static final String PART =
            "Part = {} function Hero.OnRegister(registry) registry:Register('Part', Part) end ";

    private Growth() {}

    static void measure(Bench bench) {
        row(bench, "A moving chain of parents, observed", 200, """
            function Hero:OnStart()
              local last = self.actor
              for _ = 1, N do local link = Actor.Instantiate("Link") link:SetParent(last) last = link end
            end
            function Hero:OnUpdate() local at = self.actor:GetComponent("Transform") at.rotation = at.rotation + 1 end""");
        row(bench, "Functions added to a looper and removed", 2000, """
            function Hero:OnUpdate()
              local looper, all = self.actor:AddComponent("UpdateLooper"), {}
              for i = 1, N do all[i] = function() return i end looper:AddOnUpdateFn(all[i]) end
              for i = N, 1, -1 do looper:RemoveOnUpdateFn(all[i]) end
              looper:OnUpdate()
              self.actor:RemoveComponent(looper)
            end""");
        for (String type : List.of("Part", "SpriteRenderer")) {
            row(bench, "Components added to one actor and removed: " + type, 500, PART + """
                function Hero:OnUpdate()
                  local all = {}
                  for i = 1, N do all[i] = self.actor:AddComponent("%s") end
                  for i = N, 1, -1 do self.actor:RemoveComponent(all[i]) end
                end""".formatted(type));
        }
        row(bench, "Components sought on one actor", 1000, PART + """
            function Hero:OnStart() self.keys = {} for i = 1, N do self.keys[i] = self.actor:AddComponent("Part").key end end
            function Hero:OnUpdate()
              for _, key in ipairs(self.keys) do self.actor:GetComponentByKey(key) self.actor:GetComponent("Transform") end
            end""");
        row(bench, "Handlers of one event, subscribed and ended", 1000, """
            function Hero:OnUpdate()
              local all = {}
              for i = 1, N do all[i] = function() return i end Event.Subscribe("e", self, all[i]) end
              for i = 1, N do Event.Unsubscribe("e", self, all[i]) end
            end""");
    }

    private static void row(Bench bench, String work, int few, String script) {
        Function<Boolean, String> cell = wasm -> Bench.times(
                bench.median(run -> millis(bench, script, 10 * few, 1, wasm) / millis(bench, script, few, 10, wasm)));
        bench.row(work, "A tenth as many", "About 10x", cell.apply(false), cell.apply(true));
    }

    /** The time of a tick that ends with a look at every actor's place. */
    private static double millis(Bench bench, String script, int size, int repeats, boolean wasm) {
        GameFolder files = Fixtures.game("N, Hero = " + size + ", {} " + script)
                .put(
                        "actor_templates/Link.template",
                        "{\"components\": {\"t\": {\"type\": \"Transform\", \"x\": 0.01, \"rotation\": 1}}}");
        String steps = """
            async (count) => {
              const select = {limit: 0, region: {min_x: 0, min_y: 0, max_x: 1, max_y: 1}}, start = performance.now();
              for (let i = 0; i < count; i++) {
                const reply = await Moonbrew.games.at(-1).send({cmd: "step", select});
                if (!reply.ok) throw new Error(reply.error);
              }
              return (performance.now() - start) / count;
            }""";
        try (GameDriver game =
                bench.browser.start(files, StartOptions.defaults().wasm(wasm))) {
            game.page().evaluate(steps, ROUNDS * repeats);
            return ((Number) game.page().evaluate(steps, ROUNDS * repeats)).doubleValue();
        }
    }
}
