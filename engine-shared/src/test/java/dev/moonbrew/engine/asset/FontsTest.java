package dev.moonbrew.engine.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.draw.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * In the "blocks" fonts, of 1000 units, A and V are 600 wide and kern by -100; T, 600, kerns with o, 500, by class; f and i
 * make a ligature of 500; and beh is 900 alone, or 300, 200 and 800 at the start, middle and end of a word. The variable
 * one has those widths at its default weight of 100, and 1000 and -260 for A and V at 900.
 */
class FontsTest {
    private static final String WRITTEN = """
            info face="a b" size=-10
            common lineHeight=12 base=9
            page id=0 file="my page.png"
            char id=65 x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=6 page=0
            kerning first=65 second=65 amount=-2
            """;

    @Test
    void anOpenTypeFontIsKernedAndLigated() throws IOException {
        FontMetrics font = new TrueTypeMetrics(sample("blocks.otf"));

        assertEquals(List.of(170.0, 105.0, 50.0), widths(font, "AVA", "To", "fi"));
        assertEquals(60, new TextLayout("AV", face(font), 100, 70).width(), "a pair that is split is not kerned");
    }

    @Test
    void aVariableFontIsMeasuredAtTheRegularWeight() throws IOException {
        assertEquals(List.of(75.0, 134.0), widths(new TrueTypeMetrics(sample("blocks-variable.ttf")), "A", "AV"));
    }

    @Test
    void aMangledFontIsRefusedOrNeverFailsLater() throws IOException {
        Random random = new Random(17);
        int accepted = 0;
        for (byte[] file : List.of(sample("blocks.otf"), sample("blocks-variable.ttf"))) {
            for (int round = 0; round < 1500; round++) {
                byte[] copy = file.clone();
                for (int i = 0; i < 6; i++) copy[random.nextInt(copy.length)] = (byte) random.nextInt();
                TrueTypeMetrics font;
                try {
                    font = new TrueTypeMetrics(copy);
                } catch (DamagedFileException refusal) {
                    continue;
                }
                accepted++;
                font.pinned();
                new TextLayout("AVTo fi ببب", face(font), 9, 20).show(99);
            }
        }
        assertTrue(accepted > 1000);
    }

    @Test
    void theThreeFormsOfABitmapFontAgree() {
        String xml = """
                <?xml version="1.0"?><font><info face="a b" size="10"/><common lineHeight="12" base="9"/>
                <pages><page id="0" file="my page.png"/></pages><chars count="1">
                <char id="65" x="1" y="2" width="3" height="4" xoffset="-1" yoffset="2" xadvance="6" page="0"></char></chars>
                <kernings><kerning first="65" second="65" amount="-2"/></kernings></font>""";
        ByteBuffer binary =
                ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN).put("BMF\3".getBytes(UTF_8));
        binary.put((byte) 1).putInt(2).putShort((short) 10);
        binary.put((byte) 2).putInt(4).putShort((short) 12).putShort((short) 9);
        binary.put((byte) 3).putInt(7).put("my.png\0".getBytes(UTF_8));
        binary.put((byte) 4).putInt(20).putInt(65);
        for (int field : new int[] {1, 2, 3, 4, -1, 2, 6, 0}) binary.putShort((short) field);
        binary.put((byte) 5).putInt(10).putInt(65).putInt(65).putShort((short) -2);
        ImageAsset page = page();

        for (byte[] file : List.of(WRITTEN.getBytes(UTF_8), xml.getBytes(UTF_8), binary.array())) {
            BitmapFont font = new BitmapFont(file, name -> page);
            assertEquals(new BitmapFont.Glyph(page, 1, 2, 3, 4, -1, -7, 6), font.glyph('A'));
            TextLayout layout = new TextLayout("AA", face(font), 20, 0);
            assertEquals(List.of(20.0, 24.0), List.of(layout.width(), layout.height()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "x=1, x=one, the char at line 4 needs a number for x",
        "x=1, x=7, the char at line 4 lies outside page.png",
        "page=0, page=1, the char at line 4 is on a page that the font does not have",
        "base=9, '', the common at line 2 has no base"
    })
    void aDamagedBitmapFontNamesItsLine(String good, String bad, String reason) {
        byte[] file = WRITTEN.replace(good, bad).getBytes(UTF_8);

        assertEquals(
                reason,
                assertThrows(DamagedFileException.class, () -> new BitmapFont(file, name -> page()))
                        .reason());
    }

    private static ImageAsset page() {
        ImageAsset page = new ImageAsset("page.png", new ArrayList<>());
        page.setPainter(8, 8, null);
        return page;
    }

    private static List<Double> widths(FontMetrics font, String... texts) {
        return Arrays.stream(texts)
                .map(text -> new TextLayout(text, face(font), 100, 0).width())
                .toList();
    }

    private static byte[] sample(String name) throws IOException {
        try (InputStream in = FontsTest.class.getResourceAsStream("/assets/" + name)) {
            return in.readAllBytes();
        }
    }

    static Typeface face(FontMetrics font) {
        return new Typeface(font, new Platform() {});
    }
}
