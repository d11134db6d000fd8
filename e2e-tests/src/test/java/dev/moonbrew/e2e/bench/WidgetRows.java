package dev.moonbrew.e2e.bench;

/** The frame time of a screen full of buttons that do not change, beside that of a small bunnymark. */
final class WidgetRows {
    private WidgetRows() {}

    static void measure(Bench bench) {
        bench.row("200 unchanged widgets", "Our 5,000 bunnies", "1.0x", cell(bench, "js"), cell(bench, "wasm"));
    }

    private static String cell(Bench bench, String target) {
        return Bench.times(bench.median(run -> millis(bench, new ScenePage.Trial(target, "widgets", 200))
                / millis(bench, new ScenePage.Trial(target, "plain", 5000))));
    }

    private static double millis(Bench bench, ScenePage.Trial trial) {
        try (ScenePage page = new ScenePage(bench, trial)) {
            page.frames(60);
            return Bench.median(page.frames(120).stream().mapToDouble(Double::doubleValue));
        }
    }
}
