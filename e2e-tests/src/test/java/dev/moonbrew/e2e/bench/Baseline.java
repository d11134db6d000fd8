package dev.moonbrew.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.bench.ScenePage.Trial;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Packed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Our time over that of another build of Moonbrew, on the work of the other benchmarks. The two pages take turns. */
final class Baseline {
    private static final int TURNS = 10;
    private static final String STEP = """
            async (frames) => {
              const start = performance.now();
              const reply = await game.send({cmd: "step", frames, select: {limit: 0}});
              if (!reply.ok) throw new Error(reply.error);
              return performance.now() - start;
            }""";

    private final Bench bench;
    private final List<Path> bundles;
    private final String only;

    /** {@code bundle} is the other build's folder of moonbrew.js. Only the rows whose names hold {@code only} are measured. */
    Baseline(Bench bench, Path bundle, String only) {
        this.bench = bench;
        this.only = only;
        bundles = List.of(Packed.path("bundle"), bundle);
    }

    static Host withEngine(Host host, Path bundle) {
        Packed.bundleNames(true).forEach(name -> host.file("engine/" + name, Disk.read(bundle.resolve(name))));
        return host;
    }

    void measure() {
        for (String scene : List.of("plain", "varied", "kinds", "system", "batch", "drawn", "tiles", "particles")) {
            row("sprites: " + scene, target -> frames(new Trial(target, scene, scene.equals("tiles") ? 1 : 50_000)));
        }
        ticks("crowds", Crowds.game(10_000), 10);
        ticks("spawning", Spawning.game(20_000), 3);
        ticks("physics: pile", Piles.game(Piles.pile()), 30);
        ticks("physics: pyramid", Piles.game(Piles.pyramid()), 30);
        ticks("query", Fixtures.game(Queries.PROBE + "\nHero = { OnUpdate = ways.query }"), 200);
        ticks("lua: all programs", Fixtures.game(programs()), LuaPrograms.PROGRAMS.size());
        // Its own examples, since ours may use what it lacks.
        for (String name : Packed.list("static/games")) {
            Path example = bundles.get(1)
                    .resolve("../../../static/games")
                    .resolve(name)
                    .normalize();
            if (Files.isDirectory(example)) ticks("headless: " + name, GameFolder.open(example), 300);
        }
        row("startup", this::firstFrame);
    }

    private void row(String work, ToDoubleFunction<String> ratio) {
        if (work.contains(only)) {
            Function<String, String> cell = target -> Bench.times(bench.median(run -> ratio.applyAsDouble(target)));
            bench.row(work, "The baseline", "1.1x", cell.apply("js"), cell.apply("wasm"));
        }
    }

    /** The median over the turns, with each side first in half of them. */
    private static double inTurns(IntToDoubleFunction timeOfSide) {
        return Bench.median(IntStream.range(0, TURNS).mapToDouble(turn -> {
            double first = timeOfSide.applyAsDouble(turn % 2);
            double second = timeOfSide.applyAsDouble(1 - turn % 2);
            return turn % 2 == 0 ? first / second : second / first;
        }));
    }

    private double frames(Trial trial) {
        try (ScenePage ours = new ScenePage(bench, trial);
                ScenePage theirs = new ScenePage(bench, trial, bundles.get(1))) {
            return inTurns(side -> (side == 0 ? ours : theirs)
                    .frames(20).stream().mapToDouble(time -> time).average().orElseThrow());
        }
    }

    private void ticks(String work, GameFolder game, int ticksATurn) {
        row(work, target -> {
            try (Host ours = new Host();
                    Host theirs = new Host();
                    Page first = open(ours, 0, game, target);
                    Page second = open(theirs, 1, game, target)) {
                Bench.settle();
                return inTurns(
                        side -> ((Number) (side == 0 ? first : second).evaluate(STEP, ticksATurn)).doubleValue());
            }
        });
    }

    private Page open(Host host, int side, GameFolder game, String target) {
        Page page = withEngine(host, bundles.get(side))
                .open(bench.browser.playwright().newPage(), game, "<script src=engine/moonbrew.js></script>");
        page.evaluate(
                "async (target) => { window.game = await Moonbrew.start('body', {game: 'game/', headless: true, seed: 1, target}); }",
                target);
        return page;
    }

    private double firstFrame(String target) {
        try (Host ours = new Host();
                Host theirs = new Host()) {
            List<Host> hosts = List.of(ours, theirs);
            for (int side = 0; side < 2; side++) {
                withEngine(hosts.get(side), bundles.get(side))
                        .game("", Fixtures.walker())
                        .page(
                                "at/index.html",
                                "<script src=/engine/moonbrew.js data-game=/game/ data-target=" + target
                                        + "></script>");
            }
            return inTurns(side -> Startup.firstFrame(bench, hosts.get(side).url("at")));
        }
    }

    /** A component that runs the next of the Lua programs in each tick. */
    private static String programs() {
        String all = LuaPrograms.PROGRAMS.stream()
                .map(name -> new String(
                        Disk.read(Fixtures.ROOT.resolve("e2e-tests/src/test/lua/bench/" + name + ".lua")), UTF_8))
                .map(source -> "(function() " + source + "\nend)(),")
                .collect(Collectors.joining("\n"));
        return "local all = {" + all
                + "}\nHero = { OnUpdate = function() all[Application.GetFrame() % #all + 1](20) end }";
    }
}
