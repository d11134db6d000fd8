package dev.moonbrew.engine.protocol;

import static dev.moonbrew.engine.protocol.Client.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.moonbrew.engine.json.Json;
import org.junit.jupiter.api.Test;

/** {@code checkpoint} and {@code restore}. */
class CheckpointsTest {
    @Test
    void restoreBranchesFromACheckpointWithItsSeedInputAndEdits() {
        Client game = Client.walker();
        game.ok("{'cmd':'step','frames':10,'keys':['right','space']}");
        game.set("ticks", 1000);
        assertHas("{'checkpoint':'cp-1','frame':10}", game.send("{'cmd':'checkpoint'}"));
        Json first = game.ok("{'cmd':'step','frames':6}");
        game.ok("{'cmd':'reset','seed':4}");

        assertHas(
                "{'frame':10,'seed':7,'restored':{'checkpoint':'cp-1','replayed':2}}",
                game.send("{'cmd':'restore','checkpoint':'cp-1'}"));

        assertEquals(first, game.ok("{'cmd':'step','frames':6}"));
        assertHas("{'ticks':1006,'steps':16,'jumps':1}", game.walkerProperties());
    }

    @Test
    void onlyTheLatest64AreKept() {
        Client game = Client.walker();
        game.ok("{'cmd':'checkpoint'}");
        game.ok("{'cmd':'step','frames':16}");

        for (int i = 0; i < 64; i++) game.ok("{'cmd':'checkpoint'}");

        assertHas("{'code':'invalid_request'}", game.send("{'cmd':'restore','checkpoint':'cp-1'}"));
        assertHas("{'ok':true,'frame':16}", game.send("{'cmd':'restore','checkpoint':'cp-2'}"));
    }

    @Test
    void savesOutliveAResetAndARestoreRewindsThem() {
        Client game = Client.walker();
        game.set("jumps", 1);
        game.call("save");
        game.send("{'cmd':'reset'}");
        game.send("{'cmd':'checkpoint'}");
        assertEquals(Json.of(1), game.call("read"));
        game.set("jumps", 2);
        game.call("save");

        game.send("{'cmd':'restore','checkpoint':'cp-1'}");

        assertEquals(Json.of(1), game.call("read"));
    }
}
