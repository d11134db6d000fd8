package dev.moonbrew.engine.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.asset.FontMetrics;
import dev.moonbrew.engine.asset.Typeface;
import dev.moonbrew.engine.base.GameError;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextLayoutTest {
    /** Every code point is one em wide. */
    private static final Typeface SQUARE = new Typeface(
            new FontMetrics() {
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
            },
            new Platform() {});

    @ParameterizedTest
    @CsvSource({"well-known, 7, well-|known", "at -12, 4, at|-12", "a b\u00A0c, 4, a|b\u00A0c", "abcde, 2, ab|cd|e"})
    void linesBreakWhereABrowsersDo(String text, int ems, String lines) {
        assertEquals(lines, String.join("|", new TextLayout(text, SQUARE, 10, ems * 10).lines()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"❤️", "👍🏽", "👩‍🚀", "🇯🇵", "1️⃣", "👨‍👩‍👧‍👦", "e\u0301"})
    void aClusterIsOneCharacterWideAndNeverSplit(String cluster) {
        TextLayout layout = new TextLayout(cluster.repeat(3), SQUARE, 10, 5);

        assertEquals(List.of(cluster, cluster, cluster), layout.lines());
        assertEquals(10, layout.width());
        assertEquals(3, layout.length());
        assertEquals(List.of(cluster + "@0", cluster + "@0"), shown(layout, 2));
    }

    @Test
    void aTypewriterCountsSpacesAndLineFeedsAndMovesNothing() {
        TextLayout layout = new TextLayout("a bcd\r\ne", SQUARE, 10, 40);

        assertEquals(7, layout.length());
        assertEquals(List.of(), shown(layout, 0));
        assertEquals(List.of("a@0", "b@0"), shown(layout, 3));
        assertEquals(List.of("a@0", "b@0", "c@10", "d@20"), shown(layout, 6));
        assertEquals(5, shown(layout, 7).size());
    }

    @Test
    void withoutTheLibrariesOtherTextIsStillShownAndWrapped() {
        assertEquals(
                List.of("אב@0", "森@0"),
                shown(new TextLayout("אב 森", SQUARE, 10, 30), 99).stream()
                        .map(piece -> piece.replaceAll("[\u202C\u202D]", ""))
                        .toList());
    }

    @Test
    void colorsNestAndADoubledBracketIsText() {
        TextMarkup markup = TextMarkup.parse("[[[color=#ff0000]a[color=#00ff0080]b[/color]c[/color]]", name -> null);

        assertEquals("[abc]", markup.text());
        assertEquals(Map.of(1, 0xff0000ff, 2, 0x00ff0080, 3, 0xff0000ff), markup.colors());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ab[color=#ff0000]c | character 3: this [color] has no [/color]
            a[/color]          | character 2: [/color] closes nothing
            [color=rouge]      | not 'rouge'
            [colour=#ff0000]   | did you mean 'color'?
            a [b               | character 3: '[' has no ']'
            """)
    void badMarkupSaysWhereAndWhat(String source, String part) {
        String message = assertThrows(GameError.class, () -> TextMarkup.parse(source, name -> null))
                .getMessage();

        assertTrue(message.contains(part), message);
    }

    private static List<String> shown(TextLayout layout, int visible) {
        return layout.show(visible).stream()
                .flatMap(line -> line.pieces().stream())
                .map(piece -> piece.text() + "@" + (int) piece.x())
                .toList();
    }
}
