package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.testkit.GameBrowser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One run of the benchmarks: the browser, and the table so far. Each figure is a ratio within a run, and the median of runs. */
final class Bench {
    static final Path PEERS = Fixtures.ROOT.resolve("e2e-tests/peers/node_modules");

    final GameBrowser browser;
    final int runs;
    private final List<String> rows = new ArrayList<>();
    private final List<String> details = new ArrayList<>();

    Bench(GameBrowser browser, int runs) {
        this.browser = browser;
        this.runs = runs;
    }

    /**
     * Waits before a short timing. After a page opens or closes, Chromium starts and ends processes for a while, which on
     * two cores slows whichever engine is ready soonest.
     */
    static void settle() {
        try {
            Thread.sleep(1000);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The median of a figure over the runs. */
    double median(IntToDoubleFunction ofRun) {
        return median(IntStream.range(0, runs).mapToDouble(ofRun));
    }

    static double median(DoubleStream figures) {
        double[] sorted = figures.sorted().toArray();
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    /** Adds a line to the main table. {@code js} and {@code wasm} are Moonbrew's figures on the two targets. */
    void row(String work, String beside, String goal, String js, String wasm) {
        rows.add(cells(work, beside, goal, js, wasm));
        System.err.println(rows.get(rows.size() - 1));
    }

    /** Adds a table of its own, below the main one. */
    void detail(List<String> header, List<String> lines) {
        details.add(tableOf(header, lines));
    }

    String table() {
        List<String> all = new ArrayList<>(details);
        all.add(0, tableOf(List.of("Work", "Beside", "Goal", "JavaScript", "WebAssembly"), rows));
        return String.join("\n\n", all);
    }

    static String cells(String... cells) {
        return "| " + String.join(" | ", cells) + " |";
    }

    static String times(double ratio) {
        return Double.isNaN(ratio) ? "fails" : String.format(Locale.ROOT, "%.2fx", ratio);
    }

    private static String tableOf(List<String> header, List<String> lines) {
        return cells(header.toArray(String[]::new)) + "\n" + "|---".repeat(header.size()) + "|\n"
                + String.join("\n", lines);
    }
}
