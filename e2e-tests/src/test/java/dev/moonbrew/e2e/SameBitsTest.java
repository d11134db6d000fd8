package dev.moonbrew.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.testkit.BrowserKind;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One game of physics, maths, tweens, poses and particles gives one digest wherever it is played. */
class SameBitsTest {
    private static final int TICKS = 600;
    private static final Path HERO =
            Path.of(System.getProperty("moonbrew.root"), "e2e-tests/src/test/resources/same-bits/Hero.lua");

    private static final Map<String, String> DIGEST = new TreeMap<>(Map.of(
            "maths",
            strictMathDigest(),
            "particles",
            "901 floats, 504a3ccf",
            "physics",
            "982dd679a1f9f6b7",
            "poses",
            "b56bad5734fa99a6",
            "text",
            "23802a802d7db304",
            "tweens",
            "19c193e642d9029c"));

    private static final String SPOIL_MATH = """
            for (const name of "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow cbrt hypot".split(" ")) {
              const right = Math[name];
              Math[name] = (...values) => right(...values) * (1 + 1e-6);
            }""";

    /** Scripts cannot read particles. Their poses are the first floats that a picture sends to WebGL, and are folded there. */
    private static final String WATCH_POSES = """
            const gl = WebGL2RenderingContext.prototype, game = Moonbrew.games.at(-1);
            const { texSubImage2D } = gl, { tool } = game;
            let words;
            gl.texSubImage2D = function (...values) {
              if (values[8] instanceof Float32Array) words ??= new Int32Array(values[8].slice().buffer).filter(Boolean);
              texSubImage2D.apply(this, values);
            };
            game.tool = () => {
              [gl.texSubImage2D, game.tool] = [texSubImage2D, tool];
              return `${words.length} floats, ${words.reduce((digest, word) => (digest * 31 + word) >>> 0, 0).toString(16)}`;
            };""";

    @ParameterizedTest
    @EnumSource
    void everyBrowserTargetAndTierGivesOneDigest(BrowserKind kind) throws IOException {
        try (GameBrowser browser = GameBrowser.launch(kind)) {
            assertEquals(DIGEST, play(browser, false, false), "JavaScript");
            assertEquals(DIGEST, play(browser, true, false), "WebAssembly");
            assertEquals(DIGEST, play(browser, false, true), "interpreted");
        }
    }

    @Test
    void soDoesAPageWhoseMathIsSlightlyWrong() throws IOException {
        try (GameBrowser browser = GameBrowser.launch()) {
            for (String target : List.of("js", "wasm")) {
                Page page = browser.sharedPage(target);
                page.addInitScript(SPOIL_MATH);
                page.reload();
                assertNotEquals(true, page.evaluate("Math.cos(0) === 1"));
                assertEquals(DIGEST, play(browser, target.equals("wasm"), false), target);
            }
        }
    }

    private static Map<String, String> play(GameBrowser browser, boolean wasm, boolean interpret) throws IOException {
        try (GameDriver game = browser.start(
                Fixtures.game(Files.readString(HERO)).put("actor_templates/Empty.template", "{}"),
                StartOptions.defaults().wasm(wasm).interpret(interpret))) {
            Map<String, String> digest = new TreeMap<>();
            game.step(TICKS).call("digest").members().forEach((part, text) -> digest.put(part, text.asString()));
            game.execute(WATCH_POSES).screenshot(160, 120);
            digest.put("particles", game.tool("poses", Json.NULL).asString());
            assertEquals(List.of(), game.errors());
            return digest;
        }
    }

    /** What the game's maths must fold to. */
    private static String strictMathDigest() {
        long state = 1;
        long digest = 0;
        double[] drawn = new double[31];
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < drawn.length; i++) {
                state = state * 6364136223846793005L + 1442695040888963407L;
                drawn[i] = (state >>> 11) / 0x1p52 - 1;
            }
            for (int i = 0; i < 30; i += 3) {
                for (double value : results(drawn[i], drawn[i + 1] * 20, drawn[i + 2] * 1e9)) {
                    digest = (digest ^ digest >>> 29) * 31 + Double.doubleToLongBits(value);
                }
            }
        }
        return "%016x".formatted(digest);
    }

    private static double[] results(double unit, double x, double y) {
        double size = Math.abs(x);
        return new double[] {
            StrictMath.sin(x), StrictMath.cos(x), StrictMath.tan(x), StrictMath.sin(y),
            StrictMath.asin(unit), StrictMath.acos(unit), StrictMath.atan(x), StrictMath.atan2(unit, x),
            StrictMath.exp(x), StrictMath.log(size), StrictMath.log10(size), StrictMath.pow(size, unit * 9),
            StrictMath.sinh(x), StrictMath.cosh(x), StrictMath.tanh(x), StrictMath.pow(1.1, 7.3)
        };
    }
}
