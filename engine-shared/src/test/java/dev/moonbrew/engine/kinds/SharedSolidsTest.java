package dev.moonbrew.engine.kinds;

import static dev.moonbrew.engine.kinds.KindBench.floats;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Phase;
import dev.moonbrew.engine.boxes.BoxBody;
import dev.moonbrew.engine.boxes.BoxMover;
import dev.moonbrew.engine.component.Components;
import dev.moonbrew.engine.physics.CharacterMover;
import dev.moonbrew.engine.physics.PathFinder;
import dev.moonbrew.engine.physics.Physics;
import dev.moonbrew.engine.physics.Queries;
import dev.moonbrew.engine.physics.Rigidbody;
import dev.moonbrew.engine.scene.Spawner;
import dev.moonbrew.engine.tilemap.Tilemap;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every mover and query against both formats of map. Each map has a floor whose top is at y = -3, with y up. */
class SharedSolidsTest {
    private static final int ALL_LAYERS = -1;
    private static final String SHAPE =
            "'type':'Rigidbody','bounciness':0,'has_trigger':false,'width':0.5,'height':0.5";

    private final KindBench world = new KindBench();
    private Game game;

    /** Six cells by four: a wall stands in the fourth column, and leaves the top row open. */
    private void start(String format, String settings) {
        world.bench.image("images/rock.png", 1, 1);
        String cells = "'cells':[0,0,0,0,0,0, 0,0,0,1,0,0, 0,0,0,1,0,0, 1,1,1,1,1,1]";
        world.manifest(settings)
                .file(
                        "maps/m.tilemap.json",
                        "{'version':1,'width':6,'height':4,'cell_size':1,'atlas':{'image':'rock.png','columns':1,'rows':1,'tile_width_px':1,'tile_height_px':1},"
                                + "'layers':{'ground':{'sorting_order':0," + cells + "},'solid':{'sorting_order':0,"
                                + cells + "}}}")
                .file(
                        "assets/maps/m.vmap",
                        "{'size':[6,4],'terrains':[{'key':'#','name':'rock','material':'rock','tags':['solid']},{'key':'-','name':'plank','material':'rock','tags':['one_way']}],"
                                + "'layers':[{'name':'ground','rows':['      ','   #  ','   #  ','######']}]}")
                .file(
                        "actor_templates/map.template",
                        "{'name':'m','components':{'m':{'type':'Tilemap','map_resource':'m.tilemap.json'}}}")
                .file("actor_templates/crate.template", "{'components':{'rb':{" + SHAPE + "}}}")
                .file(
                        "actor_templates/walker.template",
                        "{'components':{'rb':{" + SHAPE + ",'body_type':'kinematic'}}}")
                .start(false);
        game = world.bench.game;
        if (format.equals("vmap")) {
            world.kinds.scenes.loadMap("m");
        } else if (format.equals("tilemap")) {
            Spawner.of(game).instantiate("map");
        }
        world.bench.tick(1);
    }

    private KindEntity fallingKind() {
        KindEntity hero = world.spawn("hero", floats(1.5, -0.5, 0), floats(-0.25, -0.25, -0.25, 0.25, 0.25, 0.25));
        BoxBody body = new BoxBody();
        body.setGravity(10);
        hero.setBody(body);
        return hero;
    }

    private Rigidbody rigidbody(String template, double x, double y) {
        Rigidbody body = Components.first(Spawner.of(game).instantiate(template), Rigidbody.class);
        body.setPosition(x, y);
        world.bench.tick(1);
        return body;
    }

    @ParameterizedTest
    @ValueSource(strings = {"tilemap", "vmap"})
    void bothKindsOfBodyLand(String format) {
        start(format, "");
        KindEntity hero = fallingKind();
        Rigidbody crate = rigidbody("crate", 0.5, -0.5);
        world.bench.tick(60);
        assertEquals(-2.75, hero.position(1));
        assertTrue(hero.body().onGround);
        assertEquals(-2.75, crate.position().y, 0.03);
        assertEquals(BoxMover.RIGHT, hero.slide(10, 0, 0));
        assertEquals(2.75, hero.position(0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tilemap", "vmap"})
    void charactersRaysOverlapsAndPathsMeetTheCells(String format) {
        start(format, "");
        List<Queries.Hit> hits = Queries.raycast(game, new Vec2(0.5f, -2.5f), new Vec2(1, 0), 10, ALL_LAYERS, false);
        assertEquals(2.5, hits.get(0).distance, 1e-5);
        assertEquals("m", hits.get(0).entity.name);
        assertEquals(List.of(hits.get(0).entity), Queries.overlapCircle(game, new Vec2(3.5f, -2.5f), 0.1, false));
        assertEquals(List.of(), Queries.overlapBox(game, new Vec2(1.5f, -1.5f), 0.5, 0.5, false));
        List<Vec2> path = new PathFinder(game, 1, 0, 1000).path(new Vec2(2.5f, -2.5f), new Vec2(4.5f, -2.5f));
        assertTrue(path.contains(new Vec2(3.5f, -0.5f)), path.toString());
        assertEquals(2.25, CharacterMover.move(game, rigidbody("walker", 0.5, -2.5), new Vec2(10, 0)).x, 0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tilemap", "vmap"})
    void withoutSharedSolidsEachBodyMeetsOnlyTheMapOfItsOwnStyle(String format) {
        start(format, ",'shared_solids':false");
        KindEntity hero = fallingKind();
        Rigidbody crate = rigidbody("crate", 0.5, -0.5);
        world.bench.tick(60);
        assertEquals(format.equals("vmap"), hero.position(1) > -3);
        assertEquals(format.equals("tilemap"), crate.position().y > -3);
    }

    @Test
    void aRigidbodyRisesThroughAOneWayCellRestsOnItAndFallsWhenItIsCleared() {
        start("vmap", "");
        Rigidbody crate = rigidbody("crate", 1.5, -2.7);
        world.kinds.map().set(1, 1, "plank", 0);
        crate.setVelocity(0, 7.5);
        world.bench.tick(60);
        assertEquals(-0.75, crate.position().y, 0.03);
        world.kinds.map().set(1, 1, "", 0);
        world.bench.tick(40);
        assertEquals(-2.75, crate.position().y, 0.03);
        world.kinds.scenes.loadMap("");
        world.bench.tick(40);
        assertTrue(crate.position().y < -4);
    }

    @Test
    void aVmapAloneMakesNoPhysicsWorld() {
        start("vmap", "");
        assertNull(Physics.existing(game));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solid before", "solid after", "one_way before", "tilemap before"})
    void aKindRidesAFloorThatRisesIntoItInWhicheverOrderTheyMove(String how) {
        boolean tiles = how.startsWith("tilemap");
        start(tiles ? "tilemap" : "none", "");
        KindEntity floor = tiles
                ? KindEntity.of(game.world.find("m"))
                : world.spawn("static", floats(1.5, -3.5, 0), floats(-2, -0.5, -1, 2, 0.5, 1), how.split(" ")[0]);
        KindEntity hero = fallingKind();
        game.on(how.endsWith("after") ? Phase.DESTROY : Phase.KINDS, () -> floor.move(1, 0.02));
        world.bench.tick(200);
        assertEquals(1.25, hero.position(1), 0.021);
        assertTrue(hero.body().onGround);
    }

    @Test
    void aClonedTilemapKeepsItsEdits() {
        start("tilemap", "");
        Tilemap map = world.bench.get("m", Tilemap.class);
        map.setCell("solid", 0, 0, 1);
        world.bench.tick(1);
        map.setCell("solid", 1, 0, 1);
        Tilemap copy = Components.first(Spawner.of(game).clone(map.entity), Tilemap.class);
        copy.setCell("solid", 2, 0, 1);
        world.bench.tick(1);
        assertEquals(
                List.of(1, 1, 1, 0),
                List.of(
                        copy.cell("solid", 0, 0),
                        copy.cell("solid", 1, 0),
                        copy.cell("solid", 2, 0),
                        map.cell("solid", 2, 0)));
    }

    @Test
    void aTracedTurnHasVedutasLastBit() {
        start("none", "");
        KindEntity turned = world.spawn("static", floats(0, 0, 0), null);
        turned.setRotation(0, 0, 9);
        assertEquals(9.000002f, turned.rotation()[2]);
    }
}
