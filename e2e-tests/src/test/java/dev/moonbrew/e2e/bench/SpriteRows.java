package dev.moonbrew.e2e.bench;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The main thread's time for a frame of sprites, tiles or particles, beside Phaser, PixiJS and love.js. */
final class SpriteRows {
    private static final int COUNT = 50_000;
    private static final Path PAGES = Fixtures.ROOT.resolve("e2e-tests/src/test/resources/bench");
    private static final Path LOVE = Fixtures.ROOT.resolve("e2e-tests/target/bench/love");

    private final Bench bench;

    /** The runs of each trial, made when a row first needs them. */
    private final Map<Trial, List<Figures>> results = new LinkedHashMap<>();

    /** An engine is js or wasm for Moonbrew, or a peer's name. */
    private record Trial(String engine, String scene, int count) {}

    /** Milliseconds, then bytes. {@code whole} is a frame with the rasteriser waited for. */
    private record Figures(double mean, double p99, double whole, double heap, double allocated) {}

    private SpriteRows(Bench bench) {
        this.bench = bench;
    }

    static void measure(Bench bench) {
        new SpriteRows(bench).report();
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
        bytes("Heap for each bunny", "1,000 B", Figures::heap);
        bytes("Allocation for each bunny in a steady frame", "0 B", Figures::allocated);
        beside("Scrolling a 1024x1024 tile map", "Phaser", new Trial("phaser", "tiles", 1));
        beside("100,000 particles", "Phaser", new Trial("phaser", "particles", 100_000));
        List<String> lines = new ArrayList<>();
        results.keySet()
                .forEach(trial -> lines.add(Bench.cells(
                        trial.scene + " " + trial.count,
                        trial.engine,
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
                target -> new Trial(target, peer.scene, peer.count),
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
        List<Figures> runs = results.computeIfAbsent(trial, key -> new ArrayList<>());
        try {
            while (runs.size() <= run) {
                runs.add(time(trial));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        return figure.applyAsDouble(runs.get(run));
    }

    private Figures time(Trial trial) throws IOException, InterruptedException {
        String clock = Files.readString(PAGES.resolve("clock.html"));
        try (Host host = new Host();
                Page page = bench.browser.playwright().newPage()) {
            switch (trial.engine) {
                case "love" -> host.folder(buildLove(clock));
                case "phaser", "pixi" ->
                    host.game("", Scenes.game("plain", 0))
                            .file("phaser.js", Files.readAllBytes(Bench.PEERS.resolve("phaser/dist/phaser.min.js")))
                            .file("pixi.js", Files.readAllBytes(Bench.PEERS.resolve("pixi.js/dist/pixi.min.js")))
                            .page("index.html", clock + Files.readString(PAGES.resolve("peers.html")));
                default ->
                    host.game("", Scenes.game(trial.scene, trial.count))
                            .page(
                                    "index.html",
                                    clock
                                            + "<div style='width:960px'><script src=moonbrew.js data-game=game/ data-target="
                                            + trial.engine + "></script></div>");
            }
            page.navigate(host.url("index.html#" + trial.engine + "," + trial.scene + "," + trial.count));
            boolean whole = trial.equals(plain(trial.engine)) && !trial.engine.equals("love");
            List<?> values = (List<?>) page.evaluate("measure", List.of(trial.count * 0.96, whole));
            double[] figures = values.stream()
                    .mapToDouble(value -> ((Number) value).doubleValue())
                    .toArray();
            return new Figures(figures[0], figures[1], figures[2], figures[3], figures[4]);
        }
    }

    private static Path buildLove(String clock) throws IOException, InterruptedException {
        Path site = LOVE.resolve("site");
        String source = Fixtures.write(Scenes.love(COUNT), LOVE.resolve("game")).toString();
        String tool = Bench.PEERS.resolve("love.js/index.js").toString();
        if (new ProcessBuilder("node", tool, "-c", "-t", "bench", "-m", "536870912", source, site.toString())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("love.js could not pack its game");
        }
        Path index = site.resolve("index.html");
        Files.writeString(index, Files.readString(index).replace("<head>", "<head>" + clock), StandardCharsets.UTF_8);
        return site;
    }
}
