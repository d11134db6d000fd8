package dev.moonbrew.e2e.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.DevServer;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.host.Replay;
import dev.moonbrew.host.Server;
import dev.moonbrew.testkit.suite.TestFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How long the timeline takes to go back one minute in the 2D examples, from moving its slider until it is there. */
final class Rewinding {
    private static final List<String> GAMES = List.of("hexhop", "lantern-quest", "moth-night", "potion-toss");
    private static final int MINUTES = 3;

    /** Takes the tick to go to, and gives the milliseconds. */
    private static final String SEEK = """
            async (tick) => {
              const slider = document.querySelector("#track input");
              const began = performance.now();
              slider.value = tick;
              slider.dispatchEvent(new Event("change"));
              while (Moonbrew.games[0].tool("timeline", {}).seek) await new Promise((done) => setTimeout(done));
              if (Moonbrew.games[0].tool("timeline", {}).tick !== tick) throw new Error("the seek fell short");
              return performance.now() - began;
            }""";

    /** As shares of a minute: going back from the third minute, and at once again, when nothing has been prepared. */
    private record Times(double first, double second) {}

    private Rewinding() {}

    static void measure(Bench bench) {
        double[] worst = new double[2];
        List<String> lines = new ArrayList<>();
        for (String name : GAMES) {
            List<String> cells = new ArrayList<>(List.of(name));
            for (int target = 0; target < worst.length; target++) {
                List<Times> runs = new ArrayList<>();
                for (int run = 0; run < bench.runs; run++) runs.add(times(bench, name, target == 1));
                double first = Bench.median(runs.stream().mapToDouble(Times::first));
                worst[target] = Math.max(worst[target], first);
                cells.add(share(first) + ", then "
                        + share(Bench.median(runs.stream().mapToDouble(Times::second))));
            }
            lines.add(Bench.cells(cells.toArray(String[]::new)));
            System.err.println(lines.get(lines.size() - 1));
        }
        bench.row(
                "Going back one minute, the slowest 2D example",
                "That minute",
                "0.033x",
                share(worst[0]),
                share(worst[1]));
        bench.detail(
                List.of("Back one minute from the third, then at once another", "JavaScript", "WebAssembly"), lines);
    }

    private static String share(double ratio) {
        return String.format(Locale.ROOT, "%.3fx", ratio);
    }

    private static Times times(Bench bench, String name, boolean wasm) {
        GameFolder game = GameFolder.open(Fixtures.ROOT.resolve("static/games").resolve(name));
        int minute = 60 * Manifest.read(game).tickRate;
        try (Server server = DevServer.start(
                        0,
                        game,
                        new PlayerPage(name, wasm, false, false),
                        line -> {},
                        lengthened(game, MINUTES * minute));
                Page page =
                        bench.browser.playwright().newPage(new Browser.NewPageOptions().setViewportSize(800, 500))) {
            page.setDefaultTimeout(180_000);
            page.navigate(server.url());
            page.waitForFunction(
                    "tick => document.querySelector('#track input')?.max == tick && !Moonbrew.games[0].tool('timeline', {}).seek",
                    MINUTES * minute);
            // In a real play, the engine does this in the gaps between frames.
            page.evaluate("Moonbrew.games[0].tool('timeline', { work: 60000 })");
            Bench.settle();
            double first = ((Number) page.evaluate(SEEK, 2 * minute)).doubleValue();
            return new Times(first / 60_000, ((Number) page.evaluate(SEEK, minute)).doubleValue() / 60_000);
        }
    }

    /** The steps of the game's replay, over and over for that many ticks. */
    private static Replay lengthened(GameFolder game, int ticks) {
        TestFile file = TestFile.find(game).stream()
                .filter(test -> test.format() == TestFile.Format.REPLAY)
                .findFirst()
                .orElseThrow();
        Replay replay = Replay.parse(file.name(), file.file().read());
        List<Replay.Exchange> steps = new ArrayList<>();
        for (int frame = 0, i = 0; frame < ticks; i++) {
            Json request = replay.exchanges().get(i % replay.exchanges().size()).request();
            Json frames = request.get("frames");
            if (!request.require("cmd").asString().equals("step")) continue;
            frame = Math.min(ticks, frame + (frames == null ? 1 : frames.asInt(1, Integer.MAX_VALUE)));
            steps.add(new Replay.Exchange(request, Json.object().put("frame", frame)));
        }
        return new Replay(replay.header(), replay.initial(), steps);
    }
}
