package dev.moonbrew.engine.kinds;

import static dev.moonbrew.engine.kinds.KindBench.CAMERA;
import static dev.moonbrew.engine.kinds.KindBench.floats;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.trace.TraceText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The trace, the events in it, and invariants. */
class TraceTest {
    private static final float[] UNIT = floats(-0.5, -0.5, -0.5, 0.5, 0.5, 0.5);

    private final KindBench world = new KindBench();

    @Test
    void aLineHoldsEveryLiveEntityAndTheTicksEvents() {
        world.file(
                "assets/scenes/main.vscene",
                "{" + CAMERA
                        + ",'entities':[{'name':'cat','kind':'cat','model':'quad','position':[0.1,2,0],'tags':['pet'],'frame':2},"
                        + "{'name':'tail','kind':'static','parent':'cat','position':[1,0,0],'scale':[1,-2,1],'visible':false}]}");
        world.start(true).bench.tick(1);
        String entities =
                "{'entities':[{'aabb':{'max':[0.6,2.5,0.01],'min':[-0.4,1.5,-0.01]},'frame':2,'id':1,'kind':'cat',"
                        + "'material':'','model':'quad','name':'cat','parent':'','position':[0.1,2,0],'rotation_deg':[-0,0,0],"
                        + "'scale':[1,1,1],'state':{},'tags':['pet'],'visible':true},{'id':2,'kind':'static','material':'','model':'',"
                        + "'name':'tail','parent':'cat','position':[1.1,2,0],'rotation_deg':[-0,0,0],'scale':[1,-2,1],'tags':[],'visible':false}],";
        assertEquals(
                List.of(
                        entities + "'events':[{'entities':2,'event':'scene_load','scene':'main'}],'tick':0}",
                        entities + "'events':[],'tick':1}"),
                world.trace);
    }

    @Test
    void eventsComeInTheOrderOfEmissionAndStaticsDoNotCollide() {
        world.onInit = () -> List.of("static", "static", "mob")
                .forEach(kind -> world.spawn(kind, floats(kind.length(), 0, 0), UNIT));
        world.start(true);
        assertFalse(world.events().contains("collision"));
        world.onUpdate = mob -> {
            mob.setPosition(0, 6);
            world.kinds.spawner.despawn(world.spawn("static", floats(0, 0, 0), null));
            world.kinds.saves.write("slot", Bench.json("{'b':2.0,'a':1}"));
            world.kinds.saves.remove("slot");
        };
        world.bench.tick(1);
        assertEquals(
                "[{'event':'spawn','id':4,'kind':'static','name':'static_4'},{'event':'despawn','id':4,'kind':'static','name':'static_4'},"
                        + "{'bytes':15,'event':'save_write','name':'slot'},{'event':'save_remove','name':'slot'},"
                        + "{'a':'static_1','a_id':1,'b':'mob_3','b_id':3,'event':'collision'},"
                        + "{'a':'static_2','a_id':2,'b':'mob_3','b_id':3,'event':'collision'}]",
                world.events());
    }

    @Test
    void mapsReportLoadsAndRealChanges() {
        world.file(
                        "assets/maps/m.vmap",
                        "{'size':[1,1],'terrains':[{'key':'#','name':'rock','material':'x'}],'layers':[{'name':'a','rows':['#']}]}")
                .file("assets/scenes/main.vscene", "{" + CAMERA + ",'map':'m'}");
        world.onInit = () -> {
            world.kinds.map().set(0, 0, "rock", 0);
            world.kinds.map().set(0, 0, "", 0);
            world.kinds.scenes.loadMap("");
        };
        assertEquals(
                "[{'entities':0,'event':'scene_load','map':'m','scene':'main'},"
                        + "{'event':'map_set','layer':'a','terrain':'','x':0,'y':0},{'event':'map_load','map':''}]",
                world.start(true).events());
    }

    @Test
    void touchesThatBeginInAPauseWaitForItsEnd() {
        world.start(true).bench.game.setPaused(true);
        world.spawn("mob", floats(0, 0, 0), UNIT);
        KindEntity other = world.spawn("static", floats(0, 0, 0), UNIT);
        world.bench.tick(1);
        assertTrue(world.events().contains("collision"));
        other.move(0, 9);
        assertEquals("", world.bench.tick(2).takeCalls());
        world.bench.game.setPaused(false);
        assertEquals("1>2", world.bench.tick(2).takeCalls());
    }

    @Test
    void withNoListenerNoStateIsRead() {
        world.start(false).spawn("mob", floats(0, 0, 0), UNIT).setState("would fail to be described");
        world.bench.tick(2);
        assertFalse(world.kinds.trace.wants("collision"));
    }

    @Test
    void anInvariantIsReportedWhenItStartsToFail() {
        boolean[] holds = {true};
        world.manifest(
                ",'bounds':[[-1,-1,-1],[5,1,1]],'invariants':['own','within_bounds','entity_count_max:1','no_overlap:a,a','finite_positions']");
        world.onInit = () -> world.kinds.trace.invariants.register("own", () -> holds[0]);
        KindEntity kindEntity = world.start(true).spawn("static", floats(5, 0, 0), UNIT, "a");
        assertEquals("", violations());
        holds[0] = false;
        world.spawn("static", floats(5.5, 0, 0), UNIT, "a");
        assertEquals("own within_bounds entity_count_max:1 no_overlap:a,a ", violations());
        assertTrue(world.events()
                .contains("{'detail':'predicate returned false','event':'invariant_violation','name':'own'}"));
        holds[0] = true;
        kindEntity.setPosition(0, Double.NaN);
        assertEquals("finite_positions ", violations());
        assertTrue(world.trace.get(3).contains("'position':['NaN',0,0]"));
        holds[0] = false;
        assertEquals("own ", violations());
    }

    @Test
    void anInvariantThatMeansNothingStopsTheStart() {
        for (String name : List.of("within_bonds", "entity_count_max:0", "no_overlap:a")) {
            Bench.assertRefused(
                    "invariant '" + name + "'",
                    () -> world.manifest(",'invariants':['" + name + "']").start(false));
        }
    }

    @Test
    void numbersAndStringsHaveOneSpelling() {
        Json values = Bench.json(
                "[1.0,-0.0,0.000001,1e-7,1.5e-7,1e20,1e21,2e23,5e-324,0.30000000000000004,9223372036854775807,-12.5]");
        values.add(TraceText.ofFloat64(-1 / 0.0))
                .add(TraceText.ofFloat32(16777216f))
                .add(TraceText.ofFloat32(3.4028235e38f));
        values.add(Json.object().put("é", "<&>\u2028\n\u0001\"").put("a", true).put("B", 0));
        assertEquals(
                "[1,-0,0.000001,1e-7,1.5e-7,100000000000000000000,1e+21,2e+23,5e-324,0.30000000000000004,9223372036854775807,-12.5,"
                        + "\"-Inf\",16777216,3.4028235e+38,{\"B\":0,\"a\":true,\"é\":\"\\u003c\\u0026\\u003e\\u2028\\n\\u0001\\\"\"}]",
                TraceText.write(values));
    }

    @Test
    void aFloatIsWrittenAsItsShortestAndNearestDecimal() {
        Random random = new Random(2);
        for (int i = 0; i < 20_000; i++) {
            float value = i % 2 == 0 ? random.nextFloat(100) : Float.intBitsToFloat(random.nextInt(1, 0x7f000000));
            BigDecimal expected = null;
            for (int digits = 9; digits > 0; digits--) {
                BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
                expected = Float.parseFloat(rounded.toString()) == value ? rounded : expected;
            }
            assertEquals(
                    expected.stripTrailingZeros(),
                    new BigDecimal(TraceText.write(TraceText.ofFloat32(value))).stripTrailingZeros());
        }
    }

    @Test
    void aStoredSaveOfTheFirstVersionOpensAndADamagedOneIsKept() {
        Kinds kinds = world.open();
        kinds.game.storage.write(
                "moonbrew/bench/table/old", "{\"moonbrew_table\":1,\"data\":{\"keys\":1,\"time\":2.0}}");
        kinds.game.storage.write("moonbrew/bench/table/cut", "{\"moonbrew_table\":1,\"da");
        kinds.game.storage.write("moonbrew/bench/table/new", "{\"moonbrew_table\":2}");
        assertEquals("{\"keys\":1,\"time\":2.0}", kinds.saves.read("old").toString());
        Bench.assertRefused("save 'cut'", () -> kinds.saves.read("cut"));
        Bench.assertRefused("newer version", () -> kinds.saves.read("new"));
        assertEquals(List.of("cut", "new", "old"), kinds.saves.names());
    }

    private String violations() {
        world.bench.tick(1);
        StringBuilder names = new StringBuilder();
        for (Json event : Bench.json(world.events()).items()) {
            names.append(event.has("detail") ? event.require("name").asString() + " " : "");
        }
        return names.toString();
    }
}
