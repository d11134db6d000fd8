package dev.moonbrew.e2e.models;

import static dev.moonbrew.e2e.models.Squares.BLACK;
import static dev.moonbrew.e2e.models.Squares.BLUE;
import static dev.moonbrew.e2e.models.Squares.GREEN;
import static dev.moonbrew.e2e.models.Squares.RED;
import static dev.moonbrew.e2e.models.Squares.WHITE;
import static dev.moonbrew.e2e.models.Squares.json;
import static dev.moonbrew.e2e.models.Squares.kinds;
import static dev.moonbrew.e2e.models.Squares.png;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Maps whose cells are 16 pixels on the screen, from its top left. */
@ExtendWith(Moonbrew.class)
class TerrainPicturesTest {
    private static String edged(String color, String edge) {
        return json("{'size': [16, 16], 'layers': [{'type': 'solid', 'color': '" + color + "'}]"
                + (edge.isEmpty() ? "" : ", 'edge': {" + edge + "}") + "}");
    }

    /** The keys a, b and c are the textures of those names. */
    private static MemoryGame map(String script, int skipped, String... rows) {
        List<String> padded = Arrays.stream(rows)
                .map(row -> "'" + " ".repeat(skipped) + row + "'")
                .toList();
        List<String> terrains = Stream.of("a", "b", "c")
                .map(key -> "{'key': '%1$s', 'name': '%1$s', 'texture': '%1$s'}".formatted(key))
                .toList();
        return kinds(script, ", 'map': 'm'")
                .put(
                        "assets/maps/m.vmap",
                        json(
                                "{'size': [%s, %s], 'tile': 1.6, 'origin': [%s, 6, 0], 'terrains': %s, 'layers': [{'name': 'l', 'rows': %s}]}"
                                        .formatted(
                                                skipped + rows[0].length(),
                                                rows.length,
                                                -8 - skipped * 1.6,
                                                terrains,
                                                padded)))
                .put("assets/textures/a.vtex", edged("#ff0000", "'priority': 9, 'roughness': 0"))
                .put("assets/textures/b.vtex", edged("#00ff00", "'priority': 2, 'roughness': 0, 'width': 6"))
                .put("assets/textures/c.vtex", edged("#0000ff", ""));
    }

    /** A letter for each pixel of a run along a row. */
    private static String row(BufferedImage shot, int x, int y, int length) {
        Map<Integer, String> letters = Map.of(RED, "a", GREEN, "b", BLUE, "c", BLACK, ".");
        return IntStream.range(x, x + length)
                .mapToObj(at -> letters.getOrDefault(shot.getRGB(at, y) & WHITE, "?"))
                .collect(Collectors.joining());
    }

    @Test
    void aTerrainSpillsIntoLowerCellsInBandsAndQuarterDiscs(Games games) {
        GameDriver game = games.start(map("", 0, "acb ", "ccba", "    ")).step();
        BufferedImage shot = game.screenshot();

        assertEquals("aaaaccccccbbbbbb", row(shot, 16, 8, 16));
        assertEquals("aaaac", row(shot, 16, 16, 5));
        assertEquals("aaacc", row(shot, 16, 18, 5));
        assertEquals("aaccc", row(shot, 16, 19, 5));
        assertEquals("bbbbbbbbbbbbaaaa", row(shot, 32, 24, 16));
        assertEquals("bbbbbb..........", row(shot, 48, 8, 16));
        assertEquals("aaaaaaaa", row(shot, 48, 13, 8));
        assertEquals("aa..", row(shot, 62, 24, 4), "nothing spills off the map");
        assertEquals("....", row(shot, 4, 32, 4), "a terrain without an edge spills nowhere");
        assertEquals(List.of(), game.warnings());
    }

    @Test
    void aRoughEdgeFollowsItsSeed(Games games) {
        BufferedImage shot = games.start(map("", 0, "a ")
                        .put("assets/textures/a.vtex", edged("#ff0000", "'priority': 1, 'roughness': 1, 'seed': 7")))
                .step()
                .screenshot();

        assertEquals(
                List.of(4, 3, 2, 1, 1, 1, 1, 0, 0, 1, 2, 2, 2, 3, 3, 4),
                IntStream.range(0, 16)
                        .mapToObj(y -> row(shot, 16, y, 16).indexOf('.'))
                        .toList());
    }

    @Test
    void anEditRedrawsItsNeighbourInTheNextChunk(Games games) {
        GameDriver game = games.start(
                        map("function game.update() if engine.tick == 2 then map.set(31, 0, 'a') end end", 31, "cc"))
                .step();
        assertEquals("cccccc", row(game.screenshot(), 16, 8, 6));
        assertEquals("aaaacc", row(game.step().screenshot(), 16, 8, 6));
    }

    @Test
    void anAutotileTakesWholeTilesWhereItCanAndQuartersElsewhere(Games games) {
        // Each tile has its number, plus one, in its red.
        int[] sheet = IntStream.range(0, 12 * 6)
                .map(i -> 0xff000000 | (i % 12 / 2 + i / 24 * 6 + 1) << 16)
                .toArray();
        BufferedImage shot = games.start(
                        map(
                                        "",
                                        0,
                                        "      aaaa",
                                        " aaa  aaaa",
                                        " aaa  aa a",
                                        " aaa  aaaa",
                                        "      aaaa",
                                        " a aa     ",
                                        "          ")
                                .put("assets/a.png", png(12, sheet))
                                .put(
                                        "assets/textures/a.vtex",
                                        json(
                                                "{'size': [12, 6], 'autotile': true, 'layers': [{'type': 'image', 'path': 'a.png'}]}")))
                .step()
                .screenshot();

        for (int i = 0; i < 9; i++) {
            assertEquals(Collections.nCopies(4, i % 3 + i / 3 * 6), quarters(shot, 1 + i % 3, 1 + i / 3));
            if (i != 4)
                assertEquals(Collections.nCopies(4, 3 + i % 3 + i / 3 * 6), quarters(shot, 7 + i % 3, 1 + i / 3));
        }
        assertEquals(List.of(7, 7, 7, 7), quarters(shot, 9, 0));
        assertEquals(List.of(0, 2, 12, 14), quarters(shot, 1, 5));
        assertEquals(List.of(0, 1, 12, 13), quarters(shot, 3, 5));
    }

    private static List<Integer> quarters(BufferedImage shot, int x, int y) {
        return IntStream.range(0, 4)
                .mapToObj(i -> (shot.getRGB(x * 16 + i % 2 * 15, y * 16 + i / 2 * 15) >> 16 & 255) - 1)
                .toList();
    }
}
