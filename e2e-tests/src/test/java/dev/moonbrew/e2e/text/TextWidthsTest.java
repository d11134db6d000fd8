package dev.moonbrew.e2e.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.BrowserKind;
import dev.moonbrew.testkit.GameBrowser;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code Text.Measure} says of real fonts, beside what browsers say. */
@ExtendWith(Moonbrew.class)
class TextWidthsTest {
    /** A font, and text that it has every glyph of. */
    private static final List<List<String>> SAMPLES = List.of(
            List.of("roboto", "AVAVAVAVAV"),
            List.of("cyrillic", "Гуд ТАУ съешь ещё булок"),
            List.of("arabic", "السَّلَامُ عَلَيْكُمْ يا أصدقاء الله ١٢٣"),
            List.of("hebrew", "שָׁלוֹם לכל העולם"),
            List.of("devanagari", "क्षत्रिय राजा की शक्ति और द्वार र्कि"),
            List.of("thai", "ผู้กล้าพบดาบเก่าในป่า น้ำ ที่นี่"));

    /** Each sample's width at size 100, its size when wrapped, and its length; and then the same for text with no font. */
    private static final List<String> MEASURED = List.of(
            "609 429x236 10",
            "1197 361x472 23",
            "1239 437x848 31",
            "703 403x274 14",
            "1212 423x393 19",
            "1112 422x456 21",
            "1722 367x678 28");

    private static final String BROWSERS_WIDTH = """
            async ([file, text]) => {
              const face = await new FontFace("measured", Uint8Array.from(atob(file), (c) => c.charCodeAt(0)), { weight: "100 900" }).load();
              document.fonts.add(face);
              const context = document.createElement("canvas").getContext("2d");
              context.font = "1000px measured";
              context.textRendering = "optimizeLegibility";
              const width = context.measureText(text).width / 10;
              document.fonts.delete(face);
              return width;
            }""";

    private static MemoryGame measurer() {
        StringBuilder calls = new StringBuilder();
        for (List<String> sample : SAMPLES) calls.append("say('%s', '%s')\n".formatted(sample.get(0), sample.get(1)));
        return TestFonts.addTo(Fixtures.game("""
                local function say(font, text)
                  local whole, count = Text.Measure(text, { font = font, size = 100 })
                  local wrapped = Text.Measure(text, { font = font, size = 100, width = 450 })
                  Debug.Log(("%%d %%dx%%d %%d"):format(whole.x, wrapped.x, wrapped.y, count))
                end
                Hero = {}
                function Hero:OnStart()
                  %s
                  say(nil, "HP 勇者は森の奥。👩‍🚀 مرحبا (שלום) नमस्ते")
                end""".formatted(calls)));
    }

    @Test
    void widthsAreTheBrowsersOwn(Games games) {
        GameDriver game = games.start(measurer()).step();
        List<String> log = game.log();

        for (int i = 0; i < SAMPLES.size(); i++) {
            String font = SAMPLES.get(i).get(0);
            Number browsers = (Number) game.page()
                    .evaluate(
                            BROWSERS_WIDTH,
                            List.of(
                                    Base64.getEncoder().encodeToString(TestFonts.bytes(font)),
                                    SAMPLES.get(i).get(1)));
            // Ours is rounded up.
            assertEquals(
                    browsers.doubleValue() + 0.5, Double.parseDouble(log.get(i).split(" ")[0]), 1, font);
        }
        assertEquals(List.of(), game.warnings());
    }

    @ParameterizedTest
    @EnumSource
    void layoutIsEqualInEveryBrowserAndOnBothTargets(BrowserKind kind) {
        try (GameBrowser browser = GameBrowser.launch(kind)) {
            // The first game gets the libraries in the middle of a tick, since no search of its script finds Arabic.
            try (GameDriver game = browser.start(
                    Fixtures.game(
                            "Hero = {} function Hero:OnStart() Debug.Log(Text.Measure(string.char(216, 168):rep(3), { size = 100 }).x) end"),
                    StartOptions.defaults())) {
                assertEquals(128, Double.parseDouble(game.step().log().get(0)));
            }
            for (boolean wasm : List.of(false, true)) {
                try (GameDriver game =
                        browser.start(measurer(), StartOptions.defaults().wasm(wasm))) {
                    assertEquals(MEASURED, game.step().log());
                }
            }
        }
    }

    @NoPage
    @Test
    void andUnderNode(Games games) {
        assertEquals(MEASURED, games.start(measurer()).step().log());
    }

    @NoPage
    @Test
    void aMangledFontNeverStopsTheGame(Games games) {
        Random random = new Random(17);
        MemoryGame game = Fixtures.game(
                "Hero = {} function Hero:OnStart() for i = 1, 100 do Text.Measure('AV fi ببب אב', { font = 'f' .. i, width = 20 }) end Debug.Log('done') end");
        for (int i = 1; i <= 100; i++) {
            byte[] copy = TestFonts.bytes(i % 2 == 0 ? "blocks" : "variable");
            for (int k = 0; k < 6; k++) copy[random.nextInt(copy.length)] = (byte) random.nextInt();
            game.put("fonts/f" + i + ".ttf", copy);
        }

        assertEquals(List.of("done"), games.start(game).step().log());
    }
}
