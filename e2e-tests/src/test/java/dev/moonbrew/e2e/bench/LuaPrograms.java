package dev.moonbrew.e2e.bench;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.lua.Scripts;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.LuaScript;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The programs of {@code src/test/lua/bench} on Moonbrew, {@code lua5.4}, LuaJIT, wasmoon and stock Fengari. Each is timed once by
 * {@code os.clock} in a fresh page, so the time to warm up and compile counts.
 */
final class LuaPrograms {
    static final List<String> PROGRAMS = List.of(
            "objects",
            "closures",
            "allocation",
            "parsing",
            "strings",
            "sorting",
            "floats",
            "integers",
            "hashing",
            "recursion",
            "graphs",
            "control",
            "vectors",
            "collections",
            "events",
            "text",
            "sequences");
    private static final List<String> ENGINES = List.of("js", "wasm", "wasmoon", "fengari", "luajit", "coroutine");

    /** LuaJIT has neither 64-bit integers nor bitwise operators, so it cannot run these. */
    private static final List<String> BEYOND_LUAJIT = List.of("integers", "hashing");

    /** Its doubles round this one's random numbers, so it sorts other numbers than we do. */
    private static final String ROUNDED_BY_LUAJIT = "sorting";

    private static final int SCALE = 200;

    /** Stock Fengari does this fraction of the work, and its time is scaled up. */
    private static final int FENGARI_SHARE = 25;

    private static final Path WORK = Fixtures.ROOT.resolve("e2e-tests/target/bench");

    private static final String ON_WASMOON = """
            async ([source, binary]) => {
              const lua = await new wasmoon.LuaFactory("data:application/wasm;base64," + binary).createEngine();
              lua.global.set("now", () => performance.now() / 1000);
              return lua.doStringSync("os.clock = now " + source);
            }""";

    private static final String ON_FENGARI = """
            ([source]) => {
              const L = fengari.lauxlib.luaL_newstate();
              fengari.lualib.luaL_openlibs(L);
              const failed = fengari.lauxlib.luaL_dostring(L, fengari.to_luastring(source));
              return failed ? "NaN failed" : fengari.lua.lua_tojsstring(L, -1);
            }""";

    private record Timing(double seconds, String result) {
        static Timing parse(String line) {
            String[] words = line.strip().split(" ", 2);
            return new Timing(Double.parseDouble(words[0]), words[1]);
        }
    }

    private final Bench bench;

    private LuaPrograms(Bench bench) {
        this.bench = bench;
    }

    static void measure(Bench bench) {
        try {
            bundleFengari();
            new LuaPrograms(bench).report();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void report() throws IOException {
        // By engine, program and run: the time over that of lua5.4.
        double[][][] ratios = new double[ENGINES.size()][PROGRAMS.size()][bench.runs];
        for (int run = 0; run < bench.runs; run++) {
            for (int p = 0; p < PROGRAMS.size(); p++) {
                Bench.settle();
                Timing reference = Timing.parse(Scripts.reference(script(PROGRAMS.get(p), SCALE, "program")));
                for (int e = 0; e < ENGINES.size(); e++) {
                    ratios[e][p][run] = time(ENGINES.get(e), PROGRAMS.get(p), reference.result()) / reference.seconds();
                }
            }
        }
        List<String> lines = new ArrayList<>();
        for (int p = 0; p < PROGRAMS.size(); p++) {
            List<String> cells = new ArrayList<>(List.of(PROGRAMS.get(p)));
            for (double[][] engine : ratios) {
                double[] runs = engine[p];
                cells.add(Bench.times(bench.median(run -> runs[run])));
            }
            lines.add(Bench.cells(cells.toArray(String[]::new)));
        }
        lines.add(Bench.cells(
                Stream.concat(Stream.of("Geometric mean"), Stream.of(ratios).map(this::mean))
                        .toArray(String[]::new)));
        bench.detail(
                List.of(
                        "Lua program, beside `lua5.4`",
                        "JavaScript",
                        "WebAssembly",
                        "wasmoon",
                        "Stock Fengari",
                        "LuaJIT",
                        "JavaScript, in a coroutine"),
                lines);
        bench.row("The Lua programs, geometric mean", "`lua5.4`", "1.0x", mean(ratios[0]), mean(ratios[1]));
        bench.row(
                "The Lua programs, geometric mean",
                "LuaJIT",
                "1.5x",
                mean(over(ratios[0], ratios[4])),
                mean(over(ratios[1], ratios[4])));
        bench.row("The same inside a coroutine", "Outside one", "1.3x", mean(over(ratios[5], ratios[0])), "");
        bench.row(
                "The Lua programs, the worst one",
                "wasmoon",
                "1.5x",
                worst(ratios[0], ratios[2]),
                worst(ratios[1], ratios[2]));
    }

    private String mean(double[][] byProgram) {
        return Bench.times(bench.median(run -> Math.exp(IntStream.range(0, byProgram.length)
                .mapToDouble(p -> Math.log(byProgram[p][run]))
                .filter(log -> !Double.isNaN(log))
                .average()
                .orElseThrow())));
    }

    private static double[][] over(double[][] ours, double[][] theirs) {
        double[][] ratios = new double[ours.length][];
        Arrays.setAll(
                ratios,
                p -> IntStream.range(0, ours[p].length)
                        .mapToDouble(run -> ours[p][run] / theirs[p][run])
                        .toArray());
        return ratios;
    }

    private String worst(double[][] ours, double[][] theirs) {
        return Bench.times(IntStream.range(0, ours.length)
                .mapToDouble(p -> bench.median(run -> ours[p][run] / theirs[p][run]))
                .max()
                .orElseThrow());
    }

    private double time(String engine, String program, String expected) throws IOException {
        if (engine.equals("fengari")) {
            // Its 32-bit integers make some results wrong, so they are not compared, and a program that fails is left
            // out.
            return FENGARI_SHARE
                    * inPeer(
                                    WORK.resolve("fengari.js"),
                                    ON_FENGARI,
                                    script(program, SCALE / FENGARI_SHARE, "program"),
                                    "")
                            .seconds();
        }
        if (engine.equals("luajit") && BEYOND_LUAJIT.contains(program)) return Double.NaN;
        Path script = script(program, SCALE, engine.equals("coroutine") ? "coroutine.wrap(program)" : "program");
        Timing timing;
        if (engine.equals("luajit")) {
            timing = onLuaJit(script);
            if (program.equals(ROUNDED_BY_LUAJIT)) return timing.seconds();
        } else if (engine.equals("wasmoon")) {
            String binary =
                    Base64.getEncoder().encodeToString(Disk.read(Bench.PEERS.resolve("wasmoon/dist/glue.wasm")));
            timing = inPeer(Bench.PEERS.resolve("wasmoon/dist/index.js"), ON_WASMOON, script, binary);
        } else {
            String target = engine.equals("coroutine") ? "js" : engine;
            Page page = bench.browser.sharedPage(target);
            Bench.settle();
            timing = Timing.parse(Scripts.ours(bench.browser, new LuaScript(script, LuaScript.Tier.COMPILE), target)
                    .out());
            page.context().close();
        }
        if (!timing.result().equals(expected)) {
            throw new IllegalStateException(
                    program + " gave " + timing.result() + " on " + engine + ", not " + expected);
        }
        return timing.seconds();
    }

    /** In Lua 5.1's words. */
    private static Timing onLuaJit(Path script) throws IOException {
        String source = Files.readString(script)
                .replace("table.unpack", "unpack")
                .replaceAll("(\\w+|\\([^()]*\\)) // (\\w+)", "math.floor($1 / $2)");
        Path older = Disk.write(WORK.resolve("luajit.lua"), source);
        Bench.settle();
        Process process = new ProcessBuilder("luajit", older.toString())
                .redirectErrorStream(true)
                .start();
        return Timing.parse(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    }

    private Timing inPeer(Path library, String run, Path script, String binary) throws IOException {
        try (Page page = bench.browser.playwright().newPage()) {
            // wasmoon resolves an address against the page's as it loads, which fails on about:blank.
            page.setContent("<base href='file:///'>");
            page.addScriptTag(new Page.AddScriptTagOptions().setPath(library));
            Bench.settle();
            return Timing.parse((String) page.evaluate(run, List.of(Files.readString(script), binary)));
        }
    }

    /** A script that prints and returns its time and its result. */
    private static Path script(String program, int scale, String function) throws IOException {
        return Disk.write(
                WORK.resolve(program + ".lua"),
                String.format(
                        Locale.ROOT,
                        """
                local program = (function() %s end)()
                local start = os.clock()
                local result = %s(%d)
                local line = os.clock() - start .. " " .. result
                print(line)
                return line""",
                        Files.readString(Fixtures.ROOT.resolve("e2e-tests/src/test/lua/bench/" + program + ".lua")),
                        function,
                        scale));
    }

    private static void bundleFengari() throws IOException, InterruptedException {
        ProcessBuilder esbuild = new ProcessBuilder(
                "node_modules/.bin/esbuild",
                "node_modules/fengari/src/fengari.js",
                "--bundle",
                "--global-name=fengari",
                "--log-level=error",
                "--define:process=undefined",
                "--define:process.env.FENGARICONF=undefined",
                "--outfile=" + WORK.resolve("fengari.js"));
        if (esbuild.directory(Fixtures.ROOT.toFile()).inheritIO().start().waitFor() != 0) {
            throw new IOException("esbuild could not bundle Fengari");
        }
    }
}
