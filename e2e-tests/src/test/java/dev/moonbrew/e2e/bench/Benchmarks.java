package dev.moonbrew.e2e.bench;

import dev.moonbrew.testkit.GameBrowser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What {@code ./run-benchmarks} runs. It prints figures and judges nothing, since the machine may be noisy. */
public final class Benchmarks {
    private static final Map<String, Consumer<Bench>> ALL = new LinkedHashMap<>();

    static {
        ALL.put("lua", LuaPrograms::measure);
        ALL.put("query", Queries::measure);
        ALL.put("sprites", SpriteRows::measure);
        ALL.put("crowds", Crowds::measure);
        ALL.put("spawning", Spawning::measure);
        ALL.put("growth", Growth::measure);
        ALL.put("physics", Piles::measure);
        ALL.put("characters", Walkers::measure);
        ALL.put("widgets", FeatureRows::widgets);
        ALL.put("shapes", FeatureRows::shapes);
        ALL.put("lights", FeatureRows::lights);
        ALL.put("models", ModelRows::measure);
        ALL.put("headless", HeadlessSpeed::measure);
        ALL.put("rewind", Rewinding::measure);
        ALL.put("startup", Startup::measure);
    }

    private Benchmarks() {}

    public static void main(String[] args) {
        List<String> names = new ArrayList<>(List.of(args));
        int option = names.indexOf("--runs");
        int runs = option < 0 ? 3 : Integer.parseInt(names.remove(option + 1));
        names.remove("--runs");
        int other = names.indexOf("--baseline");
        Path baseline = other < 0 ? null : Path.of(names.remove(other + 1));
        names.remove("--baseline");
        if (!ALL.keySet().containsAll(names)) {
            System.err.println("usage: run-benchmarks [--runs N] [--baseline BUNDLE_FOLDER] ["
                    + String.join(" ", ALL.keySet()) + "]");
            System.exit(2);
        }
        try (GameBrowser browser = GameBrowser.launch("--enable-precise-memory-info", "--js-flags=--expose-gc")) {
            Bench bench = new Bench(browser, runs);
            for (String name : names.isEmpty() ? ALL.keySet() : names) {
                System.err.println("measuring " + name);
                if (baseline == null) {
                    ALL.get(name).accept(bench);
                } else {
                    new Baseline(bench, baseline, name).measure();
                }
            }
            System.out.println(bench.table());
        }
    }
}
