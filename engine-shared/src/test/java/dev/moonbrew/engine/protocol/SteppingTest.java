package dev.moonbrew.engine.protocol;

import static dev.moonbrew.engine.Bench.json;
import static dev.moonbrew.engine.protocol.Client.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

/** The commands that run ticks, and what ends them. */
class SteppingTest {
    @Test
    void keysAreHeldUntilChangedAndPressedOnlyInTheFirstTick() {
        Client game = Client.walker();

        game.ok("{'cmd':'step','frames':3,'keys':['right','space']}");
        game.ok("{'cmd':'step','frames':2}");
        game.ok("{'cmd':'step','keys':[]}");
        game.ok("{'cmd':'step','frames':2,'taps':['space']}");

        assertHas("{'ticks':8,'steps':5,'jumps':2}", game.walkerProperties());
    }

    @Test
    void runUntilNamesWhatStoppedIt() {
        Client game = Client.walker();
        String until = "{'cmd':'run_until','keys':['right'],'max_frames':%d,'events':true,'until':[%s]}";

        assertHas(
                "{'run_until':{'reason':'condition','frames':10,'condition':1}}",
                game.send(
                        until.formatted(
                                99,
                                "{'actor_exists':'ghost'},{'actor':'1','component':'ai','property':'steps','op':'>=','value':10}")));
        assertHas(
                "{'run_until':{'reason':'max_frames','frames':5,'condition':null}}",
                game.send(until.formatted(
                        5, "{'actor':'hero','component':'ai','property':'steps','op':'!=','value':'text'}")));
        assertHas(
                "{'run_until':{'reason':'condition','frames':35,'condition':0,'event':{'type':'arrived','frame':49}},"
                        + "'events':[{'frame':49,'type':'arrived','payload':{'ticks':50}}],'events_dropped':0}",
                game.send(until.formatted(99, "{'event':'arrived'}")));
        assertHas("{'frame':51}", game.send(until.formatted(99, "{'actor':'hero','property':'x','op':'>','value':0}")));
    }

    @Test
    void aRefusedSceneIsReportedOnceAndAQuitGameNeedsAReset() {
        Client game = Client.walker();
        game.call("load");
        assertHas(
                "{'code':'scene_load_failed','frame':1,'requires_reset':false}",
                game.send("{'cmd':'step','frames':5}"));
        game.ok("{'cmd':'step'}");
        game.call("quit");

        assertHas("{'ok':false,'requires_reset':true}", game.send("{'cmd':'step'}"));
        assertHas("{'ok':true,'running':false}", game.send("{'cmd':'observe'}"));
        assertHas("{'ok':true,'running':true,'frame':0}", game.send("{'cmd':'reset'}"));
        assertEquals(json("{'ok':true,'protocol':2,'running':false,'frame':0}"), game.send("{'cmd':'quit'}"));
    }
}
