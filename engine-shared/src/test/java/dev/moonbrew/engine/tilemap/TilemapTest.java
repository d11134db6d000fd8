package dev.moonbrew.engine.tilemap;

import static dev.moonbrew.engine.Bench.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Spy;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.component.Transform;
import dev.moonbrew.engine.draw.Frame;
import dev.moonbrew.engine.draw.Stage;
import dev.moonbrew.engine.draw.TileLayer;
import dev.moonbrew.engine.physics.Collision;
import dev.moonbrew.engine.physics.PathFinder;
import dev.moonbrew.engine.physics.Queries;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.scene.Spawner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilemapTest {
    private static final String ACTOR =
            "{'name':'map','components':{'m':{'type':'Tilemap','map_resource':'m.tilemap.json'},'t':{'type':'Transform'}}}";

    private final Bench bench = new Bench().image("images/rock.png", 20, 2);

    /** A '#' is tile 1. Terrain "rock" shows its mask plus one; "sand" has two tiles to choose from. */
    private static String file(String... rows) {
        String cells = String.join(
                ",", String.join("", rows).replace('#', '1').replace('.', '0').split(""));
        List<String> rock = new ArrayList<>();
        for (int mask = 0; mask < 16; mask++) {
            rock.add("[" + (mask + 1) + "]");
        }
        return "{'version':1,'width':" + rows[0].length() + ",'height':" + rows.length
                + ",'cell_size':0.5,'atlas':{'image':'rock.png','columns':20,'rows':2,'tile_width_px':1,'tile_height_px':1},"
                + "'layers':{'top':{'sorting_order':9,'cells':[" + cells + "]},'ground':{'sorting_order':-5,'cells':["
                + cells + "]},'solid':{'sorting_order':1,'cells':[" + cells + "]}},"
                + "'autotile':{'frame_on_load':false,'terrains':[{'name':'rock','connect':'same','frames':" + rock
                + "},{'name':'sand','frames':" + Collections.nCopies(16, "[21,22,23]") + "}]}}";
    }

    private Tilemap load(String file, String... others) {
        List<String> actors = new ArrayList<>(List.of(ACTOR));
        actors.addAll(List.of(others));
        return bench.file("maps/m.tilemap.json", file)
                .scene(actors.toArray(new String[0]))
                .get("map", Tilemap.class);
    }

    private static String body(String fields) {
        return "{'name':'a','components':{'k':{'type':'Spy'},'rb':{'type':'Rigidbody','bounciness':0,'friction':0,'width':0.4,'height':0.4,'radius':0.2,"
                + fields + "}}}";
    }

    private Rigidbody rb() {
        return bench.get("a", Rigidbody.class);
    }

    private List<TileLayer> drawn() {
        return Stage.of(bench.game).frame().passes.stream()
                .map(Frame.Pass::tiles)
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void cellsAreReadableFromLoadAndFollowTheTransform() {
        Tilemap map = load(file(".#.", "..."));
        bench.get("map", Transform.class).setPosition(10, -1);
        assertEquals(
                Bench.json(
                        "{'enabled':true,'map_resource':'m.tilemap.json','width':3,'height':2,'cell_size':0.5,'revision':0}"),
                map.properties());
        assertEquals(List.of("ground", "solid", "top"), map.layerNames());
        assertEquals(
                List.of(1, 0, -1), List.of(map.cell("solid", 1, 0), map.cell("solid", 1, 1), map.cell("solid", 3, 0)));
        assertEquals(
                List.of(-1.0, 4.0, 10.75, -0.75),
                List.of(map.cellAt(9.9, 1)[0], map.cellAt(9.9, 1)[1], map.centre(1, 0)[0], map.centre(1, 0)[1]));
        assertEquals(
                List.of(-5, 1, 9), drawn().stream().map(TileLayer::sortingOrder).toList());
        assertEquals(10, drawn().get(0).x);
    }

    @Test
    void writesWaitForTheCommitAndEachMapOwnsItsCells() {
        Tilemap map = load(file("#."), ACTOR.replace("'map',", "'twin',"));
        assertEquals(
                List.of(true, false, true, false, false),
                List.of(
                        map.setCell("top", 0, 0, 5),
                        map.setCell("top", 0, 0, 5),
                        map.setCell("top", 0, 0, 6),
                        map.setCell("top", 1, 0, 0),
                        map.setCell("top", 2, 0, 1)));
        map.setCell("solid", 1, 0, 2);
        assertEquals(1, map.cell("top", 0, 0));
        bench.tick(1);
        assertEquals(
                List.of(6, 1, 1),
                List.of(
                        map.cell("top", 0, 0),
                        map.revision(),
                        bench.get("twin", Tilemap.class).cell("top", 0, 0)));

        map.setCell("top", 0, 0, 7);
        map.setCell("top", 0, 0, 6);
        assertEquals(1, bench.tick(1).get("map", Tilemap.class).revision());
        assertRefused("use 0 to 40", () -> map.setCell("top", 0, 0, 41));
        assertRefused("no layer 'sky'", () -> map.cell("sky", 0, 0));
        bench.game.lifecycle.destroy(map.entity);
        assertEquals(-1, map.cell("top", 0, 0));
    }

    @Test
    void terrainsFitTheirNeighboursCountingPendingEdits() {
        Tilemap map = load(file(".....", ".....", "....."));
        map.setTerrain("solid", 1, 1, "rock");
        map.setTerrain("solid", 2, 1, "rock");
        map.setTerrain("solid", 3, 1, "sand");
        map.setTerrain("solid", 0, 0, "rock");
        bench.tick(1);
        assertEquals(
                List.of(3, 9, 10), List.of(map.cell("solid", 1, 1), map.cell("solid", 2, 1), map.cell("solid", 0, 0)));
        assertEquals(21 + ((3L * 73856093 ^ 19349663) & 0xFFFFFFFFL) % 3, map.cell("solid", 3, 1));
        assertEquals(
                Arrays.asList("sand", "", null),
                Arrays.asList(map.terrain("solid", 3, 1), map.terrain("solid", 4, 1), map.terrain("solid", 5, 1)));

        assertTrue(map.setTerrain("solid", 2, 1, ""));
        assertEquals(1, bench.tick(1).get("map", Tilemap.class).cell("solid", 1, 1));
        assertRefused("no terrain 'mud'", () -> map.setTerrain("solid", 0, 0, "mud"));
        assertEquals(
                3,
                load(file("....", ".##.", "....").replace("load':false", "load':true"))
                        .cell("ground", 1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule"})
    void aBodySlidesAcrossChunksWithoutSnaggingAndStopsAtAWall(String shape) {
        load(
                file(".".repeat(99) + "#", "#".repeat(100)),
                body("'x':1,'y':0.28,'fixed_rotation':true,'collider_type':'" + shape + "'"));
        bench.tick(20);
        rb().setVelocity(10, 0);
        bench.tick(240);
        assertEquals(10, rb().velocity().x, 1e-3);
        assertEquals(0.29, rb().position().y, 0.02);
        bench.tick(120);
        assertEquals(49.29, rb().position().x, 0.02);
        assertEquals("map", ((Collision) bench.get("a", Spy.class).messages.get(0)).other.name);
    }

    @Test
    void aBuriedBodyIsNotPushedOutAndHearsNothing() {
        load(file("###", "###", "###"), body("'x':0.75,'y':0.1"));
        bench.tick(25);
        assertEquals(25 * 9.8 / 60, rb().velocity().y, 1e-3);
        assertEquals(List.of(), bench.get("a", Spy.class).messages);
    }

    @Test
    void editsAndEnabledReachTheCollidersAndWakeWhatSleptOnThem() {
        Tilemap map = load(file("...", "#.#", "...", "###"), body("'x':0.25,'y':0.28"));
        bench.tick(90);
        map.setCell("solid", 2, 1, 0);
        assertEquals(1, bench.tick(5).get("a", Spy.class).messages.size());
        map.setCell("solid", 0, 1, 0);
        assertEquals(1.29, bench.tick(120).get("a", Rigidbody.class).position().y, 0.02);

        map.setEnabled(false);
        assertEquals(3, drawn().stream().filter(layer -> layer.visible).count());
        assertTrue(bench.tick(60).get("a", Rigidbody.class).position().y > 4);
        assertEquals(0, drawn().stream().filter(layer -> layer.visible).count());
    }

    @Test
    void theOutlinesMoveWithTheMapAndGoWithIt() {
        load(file("...", "###"), body("'x':0.75,'y':0.28"));
        bench.tick(90).get("map", Transform.class).setPosition(0, 1);
        assertEquals(1.29, bench.tick(90).get("a", Rigidbody.class).position().y, 0.02);
        bench.game.lifecycle.destroy(bench.actor("map"));
        assertTrue(bench.tick(60).get("a", Rigidbody.class).position().y > 4);
    }

    @Test
    void queriesSeeSolidTilesFromOutside() {
        load(file("..###", "..###", "..###", "....."));
        Game game = bench.tick(1).game;
        List<Queries.Hit> hits = Queries.raycast(game, new Vec2(0, 0.75f), new Vec2(1, 0), 9, -1, true);
        assertEquals(
                List.of(1.0),
                hits.stream()
                        .map(hit -> (double) Math.round(hit.distance * 100) / 100)
                        .toList());
        assertEquals(List.of(bench.actor("map")), Queries.overlapCircle(game, new Vec2(1.75f, 0.75f), 0.1, false));
        assertEquals(0.8, Queries.circleCast(game, new Vec2(0, 0.75f), 0.2, new Vec2(1, 0), 9).distance, 1e-3);
        assertEquals(
                7,
                new PathFinder(game, 0.5, 0.2, 999)
                        .path(new Vec2(0.75f, 1.25f), new Vec2(2.75f, 0.75f))
                        .size());
    }

    @Test
    void rowsRunDownTheScreenWhenYIsUp() {
        load(file("...", "###"), body("'x':0.75,'y':0"));
        bench.file("game.config", "{'initial_scene':'main','y_axis':'up'}")
                .start()
                .tick(90);
        assertEquals(-0.29, rb().position().y, 0.02);
        assertEquals(1, bench.get("map", Tilemap.class).cellAt(0, -0.75)[1]);
    }

    @Test
    void aMapStaysARoot() {
        load(file("#"), "{'name':'p'}");
        assertFalse(bench.game.lifecycle.setParent(bench.actor("map"), bench.actor("p"), true));
        assertRefused(
                "cannot also have a Rigidbody",
                () -> bench.game.lifecycle.add(
                        Spawner.of(bench.game).create(bench.actor("map"), bench.game.types.get("Rigidbody"))));
        assertEquals(2, Components.of(bench.actor("map")).length);
        assertRefused(
                "parent_uid cannot be set", () -> bench.scene("{}", ACTOR.replace("'name'", "'parent_uid':1,'name'")));
        assertRefused("no rotation", () -> bench.scene(ACTOR.replace("'Transform'", "'Transform','rotation':1")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'width':2 | 'width':3 | has 2 cells, but width x height is 3
            'width':2 | 'width':4097 | from 1 to 4096
            'width':2,'height':1 | 'width':4096,'height':4096 | 4,194,304
            'rows':2 | 'rows':1 | measures 20x2
            [1,0] | [41,0] | from 0 to 40
            'top' | 'Top' | must be named
            'solid' | 'walls' | needs "solid"
            'version':1 | 'name':'x','version':1 | name is unknown
            [21,22,23] | [1] | already belongs to the terrain 'rock'
            [16] | [] | must hold a tile
            """)
    void aBadMapIsRefusedAtItsPlace(String good, String bad, String message) {
        assertRefused(message, () -> load(file("#.").replace(good, bad)));
    }
}
