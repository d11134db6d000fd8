package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.bench.ScenePage.Trial;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The frame time of a scene of one feature, beside another scene. The two pages take turns. */
final class FeatureRows {
    private static final int TURNS = 5;

    private FeatureRows() {}

    static void widgets(Bench bench) {
        row(
                bench,
                "200 unchanged widgets",
                "Our 5,000 bunnies",
                "1.0x",
                "widgets",
                200,
                target -> new Trial(target, "plain", 5000));
    }

    static void shapes(Bench bench) {
        row(
                bench,
                "10,000 moving shapes",
                "PixiJS's `Graphics`",
                "1.0x",
                "shapes",
                10_000,
                target -> new Trial("pixi", "shapes", 10_000));
    }

    static void lights(Bench bench) {
        row(
                bench,
                "64 shadowed lights on a 1024x1024 map",
                "On a 64x64 one",
                "1.5x",
                "lights1024",
                64,
                target -> new Trial(target, "lights64", 64));
    }

    private static void row(
            Bench bench,
            String work,
            String beside,
            String goal,
            String scene,
            int count,
            Function<String, Trial> other) {
        Function<String, String> cell = target ->
                Bench.times(bench.median(run -> ratio(bench, new Trial(target, scene, count), other.apply(target))));
        bench.row(work, beside, goal, cell.apply("js"), cell.apply("wasm"));
    }

    private static double ratio(Bench bench, Trial ours, Trial other) {
        try (ScenePage first = new ScenePage(bench, ours);
                ScenePage second = new ScenePage(bench, other)) {
            return Bench.median(IntStream.range(0, TURNS).mapToDouble(turn -> mean(first) / mean(second)));
        }
    }

    private static double mean(ScenePage page) {
        return page.frames(30).stream().mapToDouble(time -> time).average().orElseThrow();
    }
}
