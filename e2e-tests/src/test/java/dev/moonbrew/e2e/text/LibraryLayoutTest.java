package dev.moonbrew.e2e.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.TextLibraries;
import dev.moonbrew.engine.asset.Assets;
import dev.moonbrew.engine.asset.FontMetrics;
import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.draw.TextLayout;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.testkit.GameBrowser;
import java.text.Bidi;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines and pieces as HarfBuzz, bidi-js and linebreak make them. */
class LibraryLayoutTest {
    /** Every character is one em wide. */
    private static final FontMetrics SQUARE = new FontMetrics() {
        @Override
        public double ascent() {
            return 1;
        }

        @Override
        public double descent() {
            return 0;
        }

        @Override
        public double advance(int codePoint) {
            return 1;
        }

        @Override
        public double kerning(int left, int right) {
            return 0;
        }
    };

    private static GameBrowser browser;
    private static Typeface square;
    private static Assets assets;

    @BeforeAll
    static void loadTheLibraries() {
        browser = GameBrowser.launch();
        TextLibraries libraries = new LibrariesInPage(browser.playwright().newPage());
        Platform platform = new Platform() {
            @Override
            public TextLibraries textLibraries() {
                return libraries;
            }
        };
        square = new Typeface(SQUARE, platform);
        assets = Assets.of(GameFactory.withAllFeatures()
                .newGame(Manifest.load(TestFonts.addTo(Fixtures.game(""))), 0, platform, new Log()));
    }

    @AfterAll
    static void closeTheBrowser() {
        browser.close();
    }

    @ParameterizedTest
    @CsvSource({
        "HP 勇者は森の奥で古い剣を見つけた, 10, HP 勇者は森の奥で|古い剣を見つけた",
        "森の奥。剣, 3, 森の|奥。剣",
        "森の「剣」だ, 3, 森の|「剣」|だ",
        "あいちょっと, 4, あい|ちょっと",
        "剣はsword, 6, 剣は|sword",
        "森の「 a, 4, 森の|「 a",
        "кто-то там, 5, кто-|то|там",
        "ཀ་ཁག་, 4, ཀ་|ཁག་",
        "ab א-בג, 6, ab א-|בג"
    })
    void linesBreakWhereABrowsersDo(String text, int ems, String lines) {
        assertEquals(lines, String.join("|", new TextLayout(text, square, 10, ems * 10).lines()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"❤️", "👍🏽", "👩‍🚀", "🇯🇵", "1️⃣", "👨‍👩‍👧‍👦", "e\u0301", "क्षि"})
    void aClusterIsOneCharacterWideAndNeverSplit(String cluster) {
        TextLayout layout = new TextLayout(cluster.repeat(3), square, 10, 5);

        assertEquals(List.of(cluster, cluster, cluster), layout.lines());
        assertEquals(10, layout.width());
        assertEquals(List.of(cluster + "@0", cluster + "@0"), shown(layout, 2));
    }

    @Test
    void hebrewRunsFromTheRightAroundLatinAndDigits() {
        TextLayout layout = new TextLayout("אב 12 (a)", square, 10, 0);

        assertEquals(List.of("אב@70", "1@40", "2@50", "(@20", "a@10", ")@0"), shown(layout, 99));
        assertEquals(')', layout.show(99).get(0).pieces().get(3).letter());
        assertEquals(List.of("א@80"), shown(layout, 1));
        assertEquals(List.of(90.0, 80.0, 50.0), List.of(layout.caret(0), layout.caret(1), layout.caret(4)));
    }

    @Test
    void isolatesAndOverridesAreObeyedAndAnEmojiHasNoDirection() {
        assertEquals(List.of("א@0", "1@10"), shown(new TextLayout("\u2068א\u20691", square, 10, 0), 99));
        assertEquals(List.of("a@10", "b@0"), shown(new TextLayout("\u202Eab\u202C", square, 10, 0), 99));
        assertEquals(List.of("🍎@10", "א@0"), shown(new TextLayout("🍎א", square, 10, 0), 99));
    }

    @Test
    void directionsAgreeWithJavasOwn() {
        Random random = new Random(17);
        String alphabet = "abאבبا12٣  ,.-+%$!";
        for (int round = 0; round < 60; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(12, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
            Bidi expected = new Bidi(text.toString(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            byte[] levels = new byte[text.length()];
            Integer[] order = new Integer[levels.length];
            for (int i = 0; i < levels.length; i++) {
                levels[i] = (byte) expected.getLevelAt(i);
                order[i] = i;
            }
            Bidi.reorderVisually(levels, 0, order, 0, order.length);
            assertEquals(
                    Arrays.toString(order),
                    Arrays.toString(square.shape(text.toString()).order(0, levels.length)),
                    text.toString());
        }
    }

    @Test
    void arabicIsMeasuredInItsJoinedFormsAndHalfAWordStaysJoinedToTheRest() {
        Typeface blocks = assets.requireFont("blocks").face();

        assertEquals(
                List.of(90.0, 130.0, 130.0, 180.0),
                Stream.of("ب", "ببب", "بَبِب", "ب\u200Cب")
                        .map(text -> new TextLayout(text, blocks, 100, 0).width())
                        .toList());
        assertEquals(List.of("بب\u200D\u200F@10"), shown(new TextLayout("ببب", square, 10, 0), 2));
    }

    @Test
    void aTypewriterShowsNoHalfOfAKhmerSyllable() {
        assertEquals(List.of("ពិ@0"), shown(new TextLayout("ពិភ", square, 10, 0), 1));
    }

    /** A word joiner at its end hands a paragraph to the libraries, and takes no room. */
    @ParameterizedTest
    @ValueSource(strings = {"blocks", "variable", "fredoka", "roboto", "none"})
    void plainTextIsSetAsTheLibrariesSetIt(String font) {
        Typeface face = assets.font(font).face();
        String text = "AVAVAVAVAV To fi, “Wavy” off-key (été) and/or 1,5\u00A0€ — Type. Yes!";
        for (int width : new int[] {0, 130, 300, 777}) {
            TextLayout own = new TextLayout(text, face, 100, width);
            TextLayout theirs = new TextLayout(text + "\u2060", face, 100, width);

            assertEquals(String.join("|", own.lines()) + "\u2060", String.join("|", theirs.lines()));
            for (int line = 0; line < own.lines().size(); line++) {
                TextLayout.Line expected = own.show(999).get(line);
                TextLayout.Line actual = theirs.show(999).get(line);
                assertEquals(expected.width(), actual.width(), 0.5, own.lines().get(line));
                assertEquals(
                        expected.pieces().size(),
                        actual.pieces().size(),
                        own.lines().get(line));
                for (int i = 0; i < expected.pieces().size(); i++)
                    assertEquals(
                            expected.pieces().get(i).x(), actual.pieces().get(i).x(), 0.5);
            }
        }
    }

    /** Without the marks that tell the browser a piece's direction. */
    private static List<String> shown(TextLayout layout, int visible) {
        return layout.show(visible).stream()
                .flatMap(line -> line.pieces().stream())
                .map(piece -> piece.text().replaceAll("[\u202C-\u202E]", "") + "@" + (int) piece.x())
                .toList();
    }
}
