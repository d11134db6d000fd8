package dev.moonbrew.e2e.bench;

import dev.moonbrew.testkit.GameDriver;
import java.util.List;

/** Times headless ticks inside the page, so that no round trip is counted. */
final class Ticks {
    private static final String STEP = """
            async ([back, frames]) => {
              const start = performance.now();
              const reply = await Moonbrew.games.at(-1 - back).send({ cmd: "step", frames, select: { names: ["nobody"] } });
              if (!reply.ok) throw new Error(reply.error);
              return performance.now() - start;
            }""";

    private Ticks() {}

    /** Milliseconds for that many ticks of the game that was started last. */
    static double time(GameDriver game, int frames) {
        return time(game, 0, frames);
    }

    /** Headless games share a page, so {@code back} says how many were started after this one. */
    static double time(GameDriver game, int back, int frames) {
        return ((Number) game.page().evaluate(STEP, List.of(back, frames))).doubleValue();
    }
}
