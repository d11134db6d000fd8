package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.MemoryGame;
import java.util.stream.IntStream;

/** The frame time of a crowd of Lantern Isle's keepers, each at its own point of a clip, beside three.js. */
final class ModelRows {
    static final String SCENE = "models";
    private static final int COUNT = 100;
    private static final int TURNS = 4;

    private ModelRows() {}

    static void measure(Bench bench) {
        bench.row("100 animated skinned models", "three.js", "1.0x", cell(bench, "js"), cell(bench, "wasm"));
    }

    /** Adds the model to a game, and returns the script that spawns it as {@code three.html} does. */
    static String keepers(MemoryGame game) {
        game.put("models/keeper.glb", keeper())
                .put(
                        "actor_templates/Keeper.template",
                        Fixtures.json(
                                        "{'components': {'t': {'type': 'Transform'}, 'm': {'type': 'Model', 'model': 'keeper', 'clip': 'walk', 'scale': 0.5}}}")
                                .toString());
        return """
                function spawn(i)
                  local keeper = Actor.Instantiate("Keeper")
                  keeper:GetComponent("Transform"):SetLocalPosition((i - 1) % 20 * 0.45 - 4.3, (i - 1) // 20 - 1.6)
                  keeper:GetComponent("Model").speed = 0.5 + i / 100
                end
                """;
    }

    static byte[] keeper() {
        return Disk.read(Fixtures.ROOT.resolve("static/games/lantern-isle/assets/models/keeper.glb"));
    }

    private static String cell(Bench bench, String target) {
        return Bench.times(bench.median(run -> {
            try (ScenePage ours = new ScenePage(bench, new ScenePage.Trial(target, SCENE, COUNT));
                    ScenePage theirs = new ScenePage(bench, new ScenePage.Trial("three", SCENE, COUNT))) {
                return Bench.median(IntStream.range(0, TURNS).mapToDouble(turn -> millis(ours) / millis(theirs)));
            }
        }));
    }

    private static double millis(ScenePage page) {
        return page.frames(50).stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElseThrow();
    }
}
