package dev.moonbrew.e2e.sprites;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static dev.moonbrew.e2e.sprites.Imported.B;
import static dev.moonbrew.e2e.sprites.Imported.G;
import static dev.moonbrew.e2e.sprites.Imported.R;
import static dev.moonbrew.e2e.sprites.Imported.W;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasTest {
    private static final String DOT = "{'frame':{'x':0,'y':0,'w':1,'h':1}}";

    private static MemoryGame folder(String json) {
        return GameFolder.inMemory()
                .put("images/things.png", Imported.png(3, R, G, B, W, W, R, B, G, W))
                .put("images/things.json", json.replace('\'', '"'));
    }

    @Test
    void trimmedRotatedAndPaddedFramesAreWholeAgain() {
        Imported game = new Imported(folder("""
                {'frames':{
                 'walk 01.png':{'frame':{'x':0,'y':0,'w':2,'h':3},'rotated':true,'trimmed':true,
                   'spriteSourceSize':{'x':1,'y':0,'w':2,'h':3},'sourceSize':{'w':3,'h':4}},
                 '1':{'frame':{'x':1,'y':0,'w':2,'h':1},'trimmed':false,'spriteSourceSize':{'x':5,'y':5,'w':2,'h':1},'sourceSize':{'w':2,'h':1}},
                 'padded':{'frame':{'x':0,'y':0,'w':3,'h':3},'trimmed':false,'spriteSourceSize':{'x':0,'y':0,'w':1,'h':1},'sourceSize':{'w':1,'h':1}}},
                 'meta':{'image':'C:/art/things.png','scale':'1'}}"""));
        assertEquals(".BR/.GW/.RW/...", game.picture("things#walk 01"));
        assertEquals("GB", game.picture("things#1"));
        assertEquals("W", game.picture("things#padded"));
        assertEquals(4, game.assets.frame(game.assets.sheet("things"), 0).height());
        assertEquals("RGB/WWR/BGW", game.picture("things"));
    }

    @Test
    void pagesPacksAndScalesAreFollowed() {
        String frame = "{'filename':'%s','frame':{'x':0,'y':0,'w':1,'h':1}}";
        Imported paged = new Imported(folder("{'textures':[{'image':'things.png','scale':0.5,'frames':["
                        + frame.formatted("a") + "]},{'image':'x/b.png','frames':[" + frame.formatted("b") + "]}]}")
                .put("images/x/b.png", Imported.png(1, B)));
        assertEquals("RR/RR BB/BB", paged.picture("things#a") + " " + paged.picture("things#b"));
        Imported packs = new Imported(folder("{'frames':{'a':" + DOT
                        + "},'animations':{'go':['b','a']},'meta':{'related_multi_packs':['more.json','things.json']}}")
                .put("images/more.png", Imported.png(1, G))
                .put("images/more.json", ("{'frames':{'b':" + DOT + "}}").replace('\'', '"')));
        assertEquals("G", packs.picture("things#b"));
        assertEquals(List.of(1, 0), packs.assets.sheet("things").tags.get("go").frames());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'frames':{'a':{'frame':{'x':2,'y':0,'w':2,'h':1}}}}                | lies outside the image
            {'frames':{'a':{'frame':{'x':0,'y':0,'w':1,'h':1},'triangles':[]}}} | is packed as a polygon
            {'frames':{'a':{'frame':{'x':0,'y':0,'w':1}}}}                      | things.json:1:
            {'frames':{'a':{'frame':{'x':0,'y':0,'w':1,                         | things.json:1:
            """)
    void badAtlasesAreRefused(String json, String message) {
        assertContains(message, new Imported(folder(json)).assets.missingImage("things#a"));
    }

    @Test
    void anImageOutsideTheGameIsRefusedAndOtherJsonIsLeftAlone() {
        String json = "{'frames':{'a':" + DOT + "},'meta':{'image':'../../x.png'}}";
        assertContains(
                "outside the game",
                new Imported(GameFolder.inMemory().put("images/t.json", json.replace('\'', '"'))).warnings);
        assertEquals("", new Imported(folder("{'frames':[1, 2]}")).warnings.toString());
    }

    @Test
    void gridsMayBeDeclaredInPlainSight() {
        Imported game = new Imported(
                folder("{}").put("spritesheets.json", "{\"spritesheets\": {\"images/things.png\": {\"columns\": 3}}}"));
        assertEquals(2, game.assets.image("things").sheetCell(1, 3).x());
    }
}
