package dev.moonbrew.e2e.sprites;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.sprites.Imported.B;
import static dev.moonbrew.e2e.sprites.Imported.G;
import static dev.moonbrew.e2e.sprites.Imported.R;
import static dev.moonbrew.e2e.sprites.Imported.W;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.moonbrew.engine.asset.SpriteSheet;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.host.GameFolder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteTest {
    private static String picture(Ase file) {
        return new Imported(file).picture("a");
    }

    private static String refusal(byte[] file) {
        Imported game = new Imported(GameFolder.inMemory().put("images/a.aseprite", file));
        return assertThrows(GameError.class, () -> game.assets.requireImage("a"))
                .getMessage();
    }

    private static String blended(int mode, int back, int source) {
        return picture(new Ase(1, 1, 32)
                .layer()
                .layer(Ase.VISIBLE, 0, 0, mode, 255)
                .cel(0, 0, 0, 1, back)
                .cel(1, 0, 0, 1, source));
    }

    @ParameterizedTest
    @CsvSource({
        "0,ff3cb478",
        "1,ff2f470e",
        "2,ffd5d188",
        "3,ffab8d1c",
        "4,ff3c641e",
        "5,ffc8b478",
        "6,ffffff39",
        "7,ff152300",
        "8,ff5ea41c",
        "9,ffb17d1c",
        "10,ff8c505a",
        "11,ffa68a7a",
        "12,ff0cb661",
        "13,ffb16a39",
        "14,ff2ca468",
        "15,ffd7732d",
        "16,ffffff96",
        "17,ff8c0000",
        "18,ffff8e40"
    })
    void eachBlendModeHasItsColourAndIsNormalOverNothing(int mode, String expected) {
        assertEquals(expected, blended(mode, 0xFFC8641E, 0xFF3CB478));
        assertEquals("803cb478", blended(mode, 0, 0x803CB478));
    }

    @Test
    void saturationHasTheColourThatAsepriteExportsWhereTwoChannelsAreEqual() {
        assertEquals("ffaf47ba", blended(13, 0xFF6868CF, 0xFFCDDF6C));
    }

    @Test
    void aModeFadesToNormalAsTheBackdropDoes() {
        assertEquals("ff00003f", blended(1, 0x80FF0000, B));
    }

    @Test
    void theThreeDepthsHaveTheirColours() {
        assertEquals("W80404040", picture(new Ase(2, 1, 16).layer().cel(0, 0, 0, 2, 0xFFFF, 0x8040)));
        Ase indexed = new Ase(4, 1, 8)
                .palette(R, G, B)
                .layer()
                .cel(0, 0, 0, 4, 0, 1, 2, 3)
                .frame(100)
                .palette(W, G, R)
                .link(0, 0, 0);
        indexed.transparent = 1;
        assertEquals("R.B.", picture(indexed));
        assertEquals("W.R.", new Imported(indexed).picture("a#2"));
        assertEquals(
                "G",
                picture(new Ase(1, 1, 8)
                        .chunk(0x0011, new Ase.Out().put(2, 1).put(1, 0, 1, 0, 63, 0))
                        .layer(Ase.VISIBLE | Ase.BACKGROUND, 0, 0, 0, 255)
                        .dot(0, 255, 0, 0)));
    }

    @Test
    void hiddenLayersAreLeftOutAndZReorders() {
        assertEquals(
                "R",
                picture(new Ase(1, 1, 32)
                        .layer()
                        .layer(0, 1, 0, 0, 255)
                        .layer(Ase.VISIBLE, 0, 1, 0, 255)
                        .layer(Ase.VISIBLE | Ase.REFERENCE, 0, 0, 0, 255)
                        .dot(0, 255, 0, R)
                        .dot(2, 255, 0, G)
                        .dot(3, 255, 0, B)));
        assertEquals(
                "R", picture(new Ase(1, 1, 32).layer().layer().dot(0, 255, 1, R).dot(1, 255, 0, G)));
        assertEquals(
                "40ff0000",
                picture(new Ase(1, 1, 32).layer(Ase.VISIBLE, 0, 0, 0, 128).dot(0, 128, 0, R)));
    }

    @Test
    void aGroupIsBlendedAsOneOnlyWhereTheFileSaysSo() {
        Ase file = new Ase(1, 1, 32)
                .layer(Ase.VISIBLE, 1, 0, 0, 128)
                .layer(Ase.VISIBLE, 0, 1, 0, 255)
                .layer(Ase.VISIBLE, 0, 1, 0, 255)
                .dot(1, 255, 0, R)
                .dot(2, 255, 0, G);
        assertEquals("G", picture(file));
        file.flags = 3;
        assertEquals("8000ff00", picture(file));
    }

    @Test
    void celsAreClippedLinkedAndSliced() {
        Imported game = new Imported(new Ase(3, 1, 32)
                .layer()
                .slice("end", 1, 2, 0, 2, 1, 0, 0)
                .cel(0, -1, 0, 3, R, G, B)
                .frame(100)
                .link(0, 1, 0)
                .frame(100));
        assertEquals(
                List.of("GB.", ".RG", "...", "G."),
                Stream.of("a", "a#2", "a.aseprite#3", "a#end")
                        .map(game::picture)
                        .toList());
        assertSame(game.assets.image("a#2"), game.assets.imageAt("images/a.aseprite#2"));
        assertContains("no frame or slice 'edn'; its frames are 1 to 3", game.assets.missingImage("a#edn"));
        assertFalse(game.assets.hasImage("a#4") || game.files.exists("images/a.aseprite"));
    }

    @Test
    void framesSpillOntoFurtherPages() {
        Ase file =
                new Ase(300, 200, 32).layer().slice("dot", 4, 4, 0, 2, 1, 0, 0).cel(0, 0, 0, 1, R);
        for (int x = 1; x < 5; x++) file.frame(100).link(0, x, 0);
        Imported game = new Imported(file);
        for (int x = 0; x < 5; x++) assertEquals(x, game.picture("a#" + (x + 1)).indexOf('R'));
        assertEquals("R.", game.picture("a#dot"));
    }

    @Test
    void tilesAreFlipped() {
        assertEquals(
                "RGGRBWRBBR../BWWBRGGWWG..",
                picture(new Ase(12, 2, 32)
                        .tileset(2, W, W, W, W, R, G, B, W)
                        .layer(Ase.VISIBLE, 2, 0, 0, 255)
                        .tiles(0, 1, 0x80000001, 0x40000001, 0x20000001, 0xA0000001, 0)));
    }

    @ParameterizedTest
    @CsvSource({"0,0,123", "1,2,321321", "2,0,1232", "3,0,3212", "2,1,123", "2,2,12321", "3,3,3212321"})
    void aTagHasItsDirectionAndRepeats(int direction, int repeat, String order) {
        Ase file = new Ase(1, 1, 32)
                .tags(new Ase.Tag("t", 1, 3, direction, repeat))
                .frame(1)
                .frame(1)
                .frame(1);
        SpriteSheet.Tag tag = new Imported(file).assets.sheet("a").tags.get("t");
        assertEquals(order, tag.frames().stream().map(String::valueOf).collect(Collectors.joining()));
        assertEquals(repeat == 0, tag.loops());
    }

    @Test
    void anExportedPngKeepsItsName() {
        Imported game = new Imported(GameFolder.inMemory()
                .put(
                        "images/a.aseprite",
                        new Ase(1, 1, 32).layer().dot(0, 255, 0, R).bytes())
                .put("images/out/a.png", Imported.png(1, G))
                .put("images/swatches.ase", "ASEF...."));
        assertEquals("GR", game.picture("a") + game.picture("a#1"));
        assertEquals("", game.warnings.toString());
    }

    @Test
    void whatIsNotDrawnIsWarnedOf() {
        Ase file = new Ase(1, 1, 32).layer(Ase.VISIBLE, 0, 0, 40, 255).tags(new Ase.Tag("far", 0, 5, 0, 0));
        file.pixelWidth = 2;
        for (String part : List.of("blend mode 40", "pixels of 2:1", "tag 'far'"))
            assertContains(part, new Imported(file).warnings);
    }

    @Test
    void badFilesAreRefusedWithTheirPlace() {
        assertContains(
                "a cel of frame 2, at byte 195, is linked to frame 2",
                refusal(new Ase(1, 1, 32).layer().frame(1).link(0, 0, 1).bytes()));
        assertContains("limit for a side", refusal(new Ase(9000, 1, 32).bytes()));
        assertContains(
                "past the limit", refusal(new Ase(8192, 8192, 32).frame(1).bytes()));
        assertContains(
                "past the limit",
                refusal(new Ase(1, 1, 32)
                        .layer()
                        .chunk(0x2005, Ase.celHead(0, 0, 0, 255, 2, 0).put(2, 65535, 65535))
                        .bytes()));
        assertContains(
                "more pixels than",
                refusal(new Ase(1, 1, 32)
                        .layer()
                        .chunk(
                                0x2005,
                                Ase.celHead(0, 0, 0, 255, 2, 0).put(2, 1, 1).zipped(new Ase.Out().gap(1 << 20)))
                        .bytes()));
    }

    @Test
    void everyCutIsRefusedAndNoDamageCrashes() {
        byte[] whole = new Ase(4, 2, 8)
                .palette(R, G)
                .userText("x")
                .tileset(1, 0, 1)
                .layer()
                .layer(Ase.VISIBLE, 2, 0, 3, 255)
                .tags(new Ase.Tag("t", 0, 1, 2, 3))
                .slice("s", 0, 0, 0, 1, 1, 0, 0)
                .cel(0, 0, 0, 2, 1, 1)
                .tiles(1, 1, 0)
                .frame(5)
                .link(0, 1, 0)
                .bytes();
        for (int length = 0; length < whole.length; length += 3)
            assertContains("images/a.aseprite", refusal(Arrays.copyOf(whole, length)));
        Random random = new Random(16);
        for (int i = 0; i < 400; i++) {
            byte[] damaged = whole.clone();
            damaged[128 + random.nextInt(whole.length - 128)] = (byte) random.nextInt();
            Imported game = new Imported(GameFolder.inMemory().put("images/a.aseprite", damaged));
            if (game.assets.hasImage("a"))
                assertEquals(4, game.assets.image("a#2").pixels().width);
            else assertContains("images/a.aseprite", game.warnings);
        }
    }

    @Test
    void aFileThatWasNeverConvertedSaysWhatToRun() {
        Imported game = new Imported(GameFolder.inMemory());
        game.files.put("images/a.aseprite", new Ase(1, 1, 32).bytes());
        assertContains("moonbrew export", game.assets.missingImage("a"));
    }

    @Test
    void aSheetOfVersion1StillOpens() {
        Imported game = new Imported(GameFolder.inMemory()
                .put("images/p.png", Imported.png(2, R, G))
                .put("images/a.aseprite.sprite.json", """
                {"version":1,"scale":1.0,"pages":["images/p.png"],"data":{},
                 "frames":[{"page":0,"box":[0,0,1,1],"ms":50,"events":["step"]},
                  {"name":"g","page":0,"rotated":true,"box":[1,0,1,1],"offset":[1,0],"size":[2,1],"pivot":[0,1],"events":[]}],
                 "tags":[{"name":"t","frames":[1,0],"loop":true,"data":{}}],
                 "slices":[{"name":"s","keys":[{"frame":1,"box":[1,0,1,1],"center":[0,0,1,1],"pivot":[0,0]}],"data":{}}]}"""));
        assertEquals(
                List.of("R", ".G", "G"),
                Stream.of("a", "a#g", "a#s").map(game::picture).toList());
    }
}
