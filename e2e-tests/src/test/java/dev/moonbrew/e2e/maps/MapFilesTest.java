package dev.moonbrew.e2e.maps;

import static dev.moonbrew.e2e.maps.Maps.layer;
import static dev.moonbrew.e2e.maps.Maps.tmx;
import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.files.ImportProblem;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.json.JsonReader;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Manifest;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.NoPage;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the importers make of maps, and of bad ones. */
@NoPage
class MapFilesTest {
    private static final String MAP = "maps/cave.tmx";

    private static Json converted(GameFolder game) {
        GameFiles files = Manifest.load(game);
        ImportProblem.throwIfFailed(files, source -> true);
        return JsonReader.read(MAP, files.bytes(MAP + ".tilemap.json"));
    }

    private static String packed(String method, byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out =
                switch (method) {
                    case "zlib" -> new DeflaterOutputStream(packed);
                    case "gzip" -> new GZIPOutputStream(packed);
                    case "zstd" -> new ZstdOutputStream(packed);
                    default -> packed;
                }) {
            out.write(bytes);
        }
        return tmx(
                2,
                1,
                "<layer width='2' height='1'><data encoding='base64' compression='%s'>%s</data></layer>"
                        .formatted(method, Base64.getEncoder().encodeToString(packed.toByteArray())));
    }

    private static String refusal(GameFolder game) {
        return assertThrows(GameError.class, () -> Manifest.checkStart(game)).getMessage();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void eachCompressionIsReadAndNoneUnpacksPastItsCells(String method) throws IOException {
        Json map = converted(Maps.game(MAP, packed(method, new byte[] {1, 0, 0, 0, 2, 0, 0, -128})));

        assertEquals(
                "[1,16777218]",
                map.require("layers").items().get(0).require("cells").toString());
        assertContains(
                "cave.tmx:3: this data unpacks to more", refusal(Maps.game(MAP, packed(method, new byte[100_000]))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            t.tsx     | gone.tsx                                         | cave.tmx:2: 'gone.tsx' is missing
            t.tsx     | ../../t.tsx                                      | cave.tmx:2: '../../t.tsx' is outside the game
            t.tsx     | cave.tmx                                         | cave.tmx:2: maps/cave.tmx is not a tileset
            </map>    | <layer                                           | this XML is damaged or cut short
            <map      | <!DOCTYPE map [<!ENTITY a 'b'>]><map             | cave.tmx:1: XML entities are not read
            1,0       | 1                                                | cave.tmx:3: this data has 1 cells
            width='2' | width='100000'                                   | a side may have 1 to 4096
            """)
    void badInputNamesItsPlace(String good, String bad, String message) {
        assertContains(
                message,
                refusal(Maps.game(MAP, tmx(2, 1, layer("a", 2, 1, "1,0")).replace(good, bad))));
    }

    @Test
    void aMapThatIsCutShortAnywhereIsRefused() {
        String map = tmx(2, 1, layer("a", 2, 1, "1,0"));
        for (int length = 0; length < map.length(); length += 7)
            assertContains(MAP + ":", refusal(Maps.game(MAP, map.substring(0, length))));
    }

    @Test
    void anInfiniteMapBeginsAtTheFirstBlockThatHasATile() {
        String chunks =
                "<layer><data encoding='csv'><chunk x='-64' y='0' width='1' height='1'>0</chunk><chunk x='-3' y='17' width='2' height='1'>0,2</chunk></data></layer>";
        Json map = converted(Maps.game(MAP, tmx(9, 9, chunks).replace("<map ", "<map infinite='1' ")));

        assertEquals("[-64,64]", map.require("origin").toString());
        assertEquals(2, map.require("layers").items().get(0).require("cells").asInts(0, 2)[16 + 14]);
    }

    @Test
    void anUnchangedGameConvertsNothingAndShipsNoEditorsFile() {
        MemoryGame game = Maps.game(MAP, tmx(2, 1, layer("a", 2, 1, "1,0")));
        assertEquals(
                List.of("game.config", "images/tiles.png", MAP + ".tilemap.json"),
                game.shipped().stream().map(GameFolder.Entry::path).toList());
        int conversions = game.imports().conversions();

        game.put("maps/t.tsx", Maps.TILESET).put("main.lua", "").shipped();
        assertEquals(conversions, game.imports().conversions());

        game.put("maps/t.tsx", Maps.TILESET + " ").shipped();
        assertEquals(conversions + 1, game.imports().conversions());
    }

    @Test
    void propertiesComeFromClassThenTileThenTemplateThenObject() {
        MemoryGame game = Maps.game(
                        MAP,
                        tmx(
                                1,
                                1,
                                "<objectgroup><object id='1' template='o.tx'><properties><property name='c'>two\nlines</property></properties></object></objectgroup>"))
                .put(
                        "maps/o.tx",
                        "<template><tileset firstgid='11' source='t.tsx'/><object gid='13'><properties><property name='b' type='bool' value='true'/><property name='c' value='x'/></properties></object></template>")
                .put(
                        "game.tiled-project",
                        Maps.quoted(
                                "{'propertyTypes': [{'name': 'One_Way', 'members': [{'name': 'a', 'type': 'int', 'value': 7}, {'name': 'grip', 'type': 'float', 'value': 5}]}]}"));
        Json object = converted(game)
                .require("layers")
                .items()
                .get(0)
                .require("objects")
                .items()
                .get(0);

        assertEquals(
                Fixtures.json("{'a': 7, 'grip': 1.0, 'b': true, 'c': 'two\\nlines'}"), object.require("properties"));
        assertEquals(Json.of(3), object.require("tile"));
    }

    @Test
    void coloursTakeTheEnginesOrderEvenInAClassOfAJsonMap() {
        GameFolder game = GameFolder.inMemory()
                .put("game.config", "{}")
                .put("game.tiled-project", Maps.quoted("""
{'propertyTypes': [{'name': 'Glow', 'members': [{'name': 'hue', 'type': 'color', 'value': ''},
  {'name': 'image', 'type': 'file', 'value': ''}, {'name': 'size', 'type': 'float', 'value': 0}]}]}"""))
                .put(MAP, Maps.quoted("""
{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': [], 'properties': [
  {'name': 'a', 'type': 'color', 'value': '#ffff8000'}, {'name': 'b', 'type': 'color', 'value': ''},
  {'name': 'c', 'type': 'class', 'propertytype': 'Glow', 'value': {'hue': '#80000102', 'image': '../images/a.png', 'size': 2}}]}"""));

        assertEquals(
                Fixtures.json(
                        "{'a': '#ff8000', 'b': null, 'c': {'hue': '#00010280', 'image': 'images/a.png', 'size': 2.0}}"),
                converted(game).require("properties"));
    }

    @Test
    void automappingRulesAreNoLevelAndUtf16IsRead() {
        String map = tmx(1, 1, layer("a", 1, 1, "1"));
        GameFolder game = Maps.game("maps/rules.tmx", map.replace("t.tsx", ":/automap-tiles.tsx"))
                .put(MAP, map.getBytes(StandardCharsets.UTF_16));

        assertEquals(Json.of(1), converted(game).require("width"));
    }

    @Test
    void aPolygonsPartsCoverItExactly() {
        Random random = new Random(16);
        for (int round = 0; round < 200; round++) {
            int count = 5 + random.nextInt(20);
            double[] points = new double[2 * count];
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < count; i++) {
                double angle = 2 * Math.PI * i / count * (round % 2 * 2 - 1);
                int radius = 20 + 20 * random.nextInt(3);
                points[2 * i] = Math.rint(radius * Math.cos(angle));
                points[2 * i + 1] = Math.rint(radius * Math.sin(angle));
                text.append(points[2 * i]).append(',').append(points[2 * i + 1]).append(' ');
            }
            Json map = converted(Maps.game(
                    MAP,
                    tmx(
                            1,
                            1,
                            "<objectgroup name='solid'><object><polygon points='" + text
                                    + "'/></object></objectgroup>")));
            double covered = 0;
            for (Json shape : map.require("layers")
                    .items()
                    .get(0)
                    .require("objects")
                    .items()
                    .get(0)
                    .require("shapes")
                    .items()) {
                double[] part = shape.require("points").items().stream()
                        .mapToDouble(Json::asDouble)
                        .toArray();
                covered += area(part);
                for (int i = 0; i < part.length; i += 2) {
                    int from = i;
                    assertTrue(
                            area(IntStream.range(0, 6)
                                            .mapToDouble(k -> part[(from + k) % part.length])
                                            .toArray())
                                    >= 0,
                            text.toString());
                }
            }
            assertEquals(Math.abs(area(points)), covered, 1e-6, text.toString());
        }
    }

    private static double area(double[] p) {
        return IntStream.range(0, p.length / 2)
                        .mapToDouble(
                                i -> p[2 * i] * p[(2 * i + 3) % p.length] - p[(2 * i + 2) % p.length] * p[2 * i + 1])
                        .sum()
                / 2;
    }
}
