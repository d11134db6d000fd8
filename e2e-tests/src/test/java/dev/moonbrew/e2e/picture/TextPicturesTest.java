package dev.moonbrew.e2e.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.tools.Shell;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text as the browser draws it. The "blocks" fonts, which {@code FontsTest} describes, fill each glyph's whole advance. */
@ExtendWith(Moonbrew.class)
class TextPicturesTest {
    private static final String SAMPLES = "engine-shared/src/test/resources/assets/";
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;

    @Test
    void glyphsAreJoinedOrderedColouredAndAsWideAsMeasured(Games games) {
        BufferedImage picture = games.start(Fixtures.game("""
                        Hero = {}
                        function Hero:OnUpdate()
                          local style = { font = "blocks", size = 20, color = "#00ff00" }
                          Text.Draw("ببب", 0, 0, style)
                          Text.Draw("אב", 0, 20, style)
                          Text.Draw("🍎", 0, 40, { font = "blocks", size = 20, color = "#000000" })
                          Text.Draw("AV", 0, 60, { font = "variable", size = 50, color = "#00ff00" })
                          style.visible = 1
                          Text.Draw("ببب", 50, 0, style)
                        end""")
                        .put("fonts/blocks.otf", Case.bytes(SAMPLES + "blocks.otf"))
                        .put("fonts/variable.ttf", Case.bytes(SAMPLES + "blocks-variable.ttf")))
                .step()
                .screenshot();

        assertEquals(26 + 6, greenIn(picture, 14), 2, "joined forms are low, and the typewriter has shown one");
        assertEquals(0, greenIn(picture, 6), "a letter that stands alone is tall");
        assertEquals(GREEN, picture.getRGB(73, 14), "the first letter is on the right");
        assertEquals(GREEN, picture.getRGB(15, 26), "alef, the tall one, is on the right");
        assertNotEquals(GREEN, picture.getRGB(5, 26));
        assertEquals(RED, picture.getRGB(10, 50));
        assertEquals(67, greenIn(picture, 90), 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SAMPLES + "blocks.otf",
                "static/games/moth-night/fonts/fredoka.ttf",
                SAMPLES + "blocks.woff",
                SAMPLES + "pixel.woff2"
            })
    void widthsAgreeWithTheBrowsers(String path, Games games) {
        String text = "AVAVAVAVAV To fi";
        GameDriver game = games.start(Fixtures.game("Hero = {} function Hero:OnStart() Debug.Log(Text.Measure('" + text
                        + "', { font = 'f', size = 100 }).x) end")
                .put("fonts/f" + path.substring(path.lastIndexOf('.')), Case.bytes(path)));

        Number browsers =
                (Number) game.page().evaluate("""
                async ([file, text]) => {
                  const face = await new FontFace("measured", Uint8Array.from(atob(file), c => c.charCodeAt(0))).load();
                  document.fonts.add(face);
                  const context = document.createElement("canvas").getContext("2d");
                  context.font = "1000px measured";
                  const width = context.measureText(text).width / 10;
                  document.fonts.delete(face);
                  return width;
                }""", List.of(Base64.getEncoder().encodeToString(Case.bytes(path)), text));

        assertEquals(
                browsers.doubleValue(), Double.parseDouble(game.step().log().get(0)), 1);
    }

    @Test
    void theManualsDialogueTypesItsLineAndSkipsToTheEnd(Games games) {
        byte[] sample = Shell.filesIn("docs/text.md")
                .scan()
                .get("component_types/Dialogue.lua")
                .read();
        String script = new String(sample, UTF_8).replace("Dialogue", "Hero");
        GameDriver game = games.start(Fixtures.game(script)
                .put("rendering.config", "{\"x_resolution\": 320, \"y_resolution\": 90}")
                .put("images/coin.png", Case.png("8 G")));

        assertEquals(0, greenIn(game.step(20).screenshot(), 31));
        assertEquals(20, greenIn(game.tap("space").step().screenshot(), 31));
        assertEquals(List.of(), game.warnings());
    }

    private static long greenIn(BufferedImage picture, int row) {
        return IntStream.range(0, picture.getWidth())
                .filter(x -> picture.getRGB(x, row) == GREEN)
                .count();
    }

    @Test
    void aWebFontIsDrawnAsTheFontThatItWasMadeFromAndADamagedOneIsNamed(Games games) {
        byte[] packed = Case.bytes(SAMPLES + "pixel.woff2");
        GameDriver game = games.start(Fixtures.game(
                        "Hero = { font = 'a' } function Hero:OnUpdate() Text.Draw('Quick fox, 42!', 2, 2, { font = self.font, size = 20 }) end")
                .put("fonts/a.ttf", Case.bytes("static/games/bunnymark/fonts/pixel.ttf"))
                .put("fonts/b.woff2", packed)
                .put("fonts/c.woff2", Arrays.copyOf(packed, 200)));
        BufferedImage plain = game.step().screenshot();

        game.set("hero", "ai", "font", "b");
        assertTrue(Pictures.compare(plain, game.step().screenshot()).matches());
        game.set("hero", "ai", "font", "c");
        assertFalse(Pictures.compare(plain, game.step().screenshot()).matches());
        Fixtures.assertContains("fonts/c.woff2: the font is damaged or cut short", game.warnings());
    }
}
