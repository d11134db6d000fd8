package dev.moonbrew.e2e.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Packed;
import java.nio.file.Path;
import java.util.List;

/** One engine showing one scene, in a page that runs frames only when asked. */
final class ScenePage implements AutoCloseable {
    private static final Path PAGES = Fixtures.ROOT.resolve("e2e-tests/src/test/resources/bench");

    private final Host host = new Host();
    private final Page page;

    /** An engine is js or wasm for Moonbrew, or a peer's name. */
    record Trial(String engine, String scene, int count) {}

    /** Opens the page and plays until the scene is full and warm. */
    ScenePage(Bench bench, Trial trial) {
        this(bench, trial, Packed.path("bundle"));
    }

    /** {@code bundle} is the folder of the build of Moonbrew to use. */
    ScenePage(Bench bench, Trial trial, Path bundle) {
        switch (trial.engine) {
            case "love" ->
                host.folder(Love.pack(Scenes.love(trial.count), 512, Fixtures.ROOT.resolve("e2e-tests/target/bench")));
            case "three" -> {
                host.file("index.html", Disk.read(PAGES.resolve("three.html"))).file("keeper.glb", ModelRows.keeper());
                for (String file : List.of(
                        "build/three.module.js",
                        "build/three.core.js",
                        "examples/jsm/loaders/GLTFLoader.js",
                        "examples/jsm/utils/BufferGeometryUtils.js",
                        "examples/jsm/utils/SkeletonUtils.js"))
                    host.file(file, Disk.read(Bench.PEERS.resolve("three/" + file)));
            }
            case "phaser", "pixi" ->
                host.game("", Scenes.game("plain", 0))
                        .file("phaser.js", Disk.read(Bench.PEERS.resolve("phaser/dist/phaser.min.js")))
                        .file("pixi.js", Disk.read(Bench.PEERS.resolve("pixi.js/dist/pixi.min.js")))
                        .file("index.html", Disk.read(PAGES.resolve("peers.html")));
            default ->
                Baseline.withEngine(host, bundle)
                        .game("", Scenes.game(trial.scene, trial.count))
                        .page(
                                "index.html",
                                "<div style='width:960px'><script src=engine/moonbrew.js data-game=game/ data-target="
                                        + trial.engine + "></script></div>");
        }
        page = bench.browser.playwright().newPage();
        page.addInitScript(PAGES.resolve("clock.js"));
        page.navigate(host.url("index.html#" + trial.engine + "," + trial.scene + "," + trial.count));
        page.evaluate("bench.warmUp", trial.count * 0.96);
    }

    /** Milliseconds of the main thread for each frame. A slow scene gives fewer than were asked for. */
    List<Double> frames(int count) {
        return numbers(page.evaluate("bench.frames", count));
    }

    /** Milliseconds for each frame, with the rasteriser waited for. */
    List<Double> wholeFrames(int count) {
        return numbers(page.evaluate("bench.wholeFrames", count));
    }

    /** Bytes in use after a collection, typed arrays included. */
    double heap() {
        return ((Number) page.evaluate("bench.heap()")).doubleValue();
    }

    /** Bytes allocated in a frame, by the browser's sampling profiler. */
    double allocation() {
        CDPSession tools = page.context().newCDPSession(page);
        JsonObject options = new JsonObject();
        options.addProperty("includeObjectsCollectedByMajorGC", true);
        options.addProperty("includeObjectsCollectedByMinorGC", true);
        tools.send("HeapProfiler.startSampling", options);
        int frames = frames(20).size();
        JsonObject profile = tools.send("HeapProfiler.stopSampling").getAsJsonObject("profile");
        tools.detach();
        return bytesUnder(profile.getAsJsonObject("head")) / frames;
    }

    private static double bytesUnder(JsonObject node) {
        double bytes = node.get("selfSize").getAsDouble();
        for (JsonElement child : node.getAsJsonArray("children")) bytes += bytesUnder(child.getAsJsonObject());
        return bytes;
    }

    private static List<Double> numbers(Object list) {
        return ((List<?>) list)
                .stream().map(value -> ((Number) value).doubleValue()).toList();
    }

    @Override
    public void close() {
        page.close();
        host.close();
    }
}
