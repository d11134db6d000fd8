package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.bench.ScenePage.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The main thread's time for a frame of sprites, tiles or particles, beside Phaser, PixiJS and love.js. Pages that are
 * compared stand open together and take turns, because a shared machine changes speed from one second to the next.
 */
final class SpriteRows {
    private static final int COUNT = 50_000;
    private static final int TURNS = 8;
    private static final int FRAMES_A_TURN = 25;

    private static final Trial CONTAINER = new Trial("pixi", "container", COUNT);

    private final Bench bench;

    /** The figures of each trial, run by run. */
    private final Map<Trial, List<Figures>> results = new LinkedHashMap<>();

    /** Milliseconds, then bytes; 0 where no row needs it. {@code whole} is a frame with the rasteriser waited for. */
    private record Figures(double mean, double p99, double whole, double heap, double allocated) {}

    private SpriteRows(Bench bench) {
        this.bench = bench;
    }

    static void measure(Bench bench) {
        SpriteRows rows = new SpriteRows(bench);
        for (int run = 0; run < bench.runs; run++) {
            rows.timeTogether(
                    Stream.concat(trials("plain", COUNT, "phaser", "pixi", "love"), Stream.of(CONTAINER)),
                    Stream.of("kinds", "system", "batch", "drawn").flatMap(scene -> trials(scene, COUNT)));
            rows.timeTogether(trials("plain", 20_000), trials("plain", 200_000));
            rows.timeTogether(trials("varied", COUNT, "pixi"), Stream.of());
            rows.timeTogether(
                    Stream.concat(trials("tiles", 1, "phaser"), trials("imported", 1)),
                    trials("particles", 100_000, "phaser"));
        }
        rows.report();
    }

    /** A scene on both of our targets, and on those peers. */
    private static Stream<Trial> trials(String scene, int count, String... peers) {
        return Stream.concat(Stream.of("js", "wasm"), Stream.of(peers)).map(engine -> new Trial(engine, scene, count));
    }

    private void timeTogether(Stream<Trial> some, Stream<Trial> others) {
        Map<Trial, ScenePage> pages = new LinkedHashMap<>();
        Map<Trial, List<Double>> times = new LinkedHashMap<>();
        try {
            Stream.concat(some, others).forEachOrdered(trial -> pages.put(trial, new ScenePage(bench, trial)));
            for (int turn = 0; turn < TURNS; turn++) {
                pages.forEach((trial, page) ->
                        times.computeIfAbsent(trial, key -> new ArrayList<>()).addAll(page.frames(FRAMES_A_TURN)));
            }
            times.forEach((trial, frames) -> results.computeIfAbsent(trial, key -> new ArrayList<>())
                    .add(figures(trial, pages.get(trial), frames)));
        } finally {
            pages.values().forEach(ScenePage::close);
        }
    }

    private static Figures figures(Trial trial, ScenePage page, List<Double> frames) {
        boolean weighed = trial.equals(few(trial.engine())) || trial.equals(many(trial.engine()));
        return new Figures(
                frames.stream().mapToDouble(time -> time).average().orElseThrow(),
                rank(frames, 0.99),
                trial.equals(plain(trial.engine())) ? rank(page.wholeFrames(3), 0.5) : 0,
                weighed ? page.heap() : 0,
                weighed ? page.allocation() : 0);
    }

    private static double rank(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * share) - 1);
    }

    private void report() {
        List<Trial> fastest = List.of(plain("phaser"), plain("pixi"));
        String faster = "The faster of Phaser and PixiJS";
        compare("50,000 bunnies, mean", faster, "1.0x", SpriteRows::plain, target -> fastest, Figures::mean);
        compare("50,000 bunnies, p99", faster, "1.0x", SpriteRows::plain, target -> fastest, Figures::p99);
        compare(
                "50,000 bunnies, whole frames with software drawing",
                faster,
                "",
                SpriteRows::plain,
                target -> fastest,
                Figures::whole);
        beside("50,000 bunnies, mean", "love.js", plain("love"));
        compare(
                "50,000 bunnies, mean",
                "PixiJS's `ParticleContainer`",
                "2x",
                SpriteRows::plain,
                target -> List.of(CONTAINER),
                Figures::mean);
        beside(
                "The same with 16 images, rotation, tint, y-sorting and respawning",
                "PixiJS",
                new Trial("pixi", "varied", COUNT));
        style("The movers as kinds", "kinds", "1.5x");
        style("The movers as a system", "system", "1.5x");
        style("The movers in `OnUpdateBatch`", "batch", "1.0x");
        style("The movers drawn by `Image.DrawEx`", "drawn", "1.5x");
        compare(
                "200,000 bunnies",
                "Our 20,000",
                "15x",
                SpriteRows::many,
                target -> List.of(few(target)),
                Figures::mean);
        bytes("Heap for each bunny", "500 B", Figures::heap);
        bytes("Allocation for each bunny in a steady frame", "0 B", Figures::allocated);
        beside("Scrolling a 1024x1024 tile map", "Phaser", new Trial("phaser", "tiles", 1));
        compare(
                "Scrolling the same map from Tiled",
                "Our own format",
                "1.0x",
                target -> new Trial(target, "imported", 1),
                target -> List.of(new Trial(target, "tiles", 1)),
                Figures::mean);
        beside("100,000 particles", "Phaser", new Trial("phaser", "particles", 100_000));
        List<String> lines = new ArrayList<>();
        results.keySet()
                .forEach(trial -> lines.add(Bench.cells(
                        trial.scene() + " " + trial.count(),
                        trial.engine(),
                        millis(trial, Figures::mean),
                        millis(trial, Figures::p99),
                        millis(trial, Figures::whole))));
        bench.detail(List.of("Scene", "Engine", "Mean ms", "p99 ms", "Whole frame ms"), lines);
    }

    private static Trial plain(String engine) {
        return new Trial(engine, "plain", COUNT);
    }

    private static Trial few(String target) {
        return new Trial(target, "plain", 20_000);
    }

    private static Trial many(String target) {
        return new Trial(target, "plain", 200_000);
    }

    private void beside(String work, String name, Trial peer) {
        compare(
                work,
                name,
                "1.0x",
                target -> new Trial(target, peer.scene(), peer.count()),
                target -> List.of(peer),
                Figures::mean);
    }

    private void style(String work, String scene, String goal) {
        compare(
                work,
                "Our plain bunnies",
                goal,
                target -> new Trial(target, scene, COUNT),
                target -> List.of(plain(target)),
                Figures::mean);
    }

    private void compare(
            String work,
            String beside,
            String goal,
            Function<String, Trial> ours,
            Function<String, List<Trial>> others,
            ToDoubleFunction<Figures> figure) {
        Function<String, String> cell = target -> Bench.times(bench.median(run -> of(ours.apply(target), run, figure)
                / others.apply(target).stream()
                        .mapToDouble(other -> of(other, run, figure))
                        .min()
                        .orElseThrow()));
        bench.row(work, beside, goal, cell.apply("js"), cell.apply("wasm"));
    }

    /** What 180,000 more bunnies add, so that the engine's own share drops out. */
    private void bytes(String work, String goal, ToDoubleFunction<Figures> figure) {
        Function<String, String> cell = target -> Math.round(
                        bench.median(run -> (of(many(target), run, figure) - of(few(target), run, figure)) / 180_000))
                + " B";
        bench.row(work, "", goal, cell.apply("js"), cell.apply("wasm"));
    }

    private String millis(Trial trial, ToDoubleFunction<Figures> figure) {
        double median = bench.median(run -> of(trial, run, figure));
        return median == 0 ? "" : String.format(Locale.ROOT, "%.2f", median);
    }

    private double of(Trial trial, int run, ToDoubleFunction<Figures> figure) {
        return figure.applyAsDouble(results.get(trial).get(run));
    }
}
