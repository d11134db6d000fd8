package dev.moonbrew.e2e.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Replays, scenarios, actions, animations and tile maps mean what they meant to the release. */
@ExtendWith(Moonbrew.class)
class StoredGameFilesTest {
    private static final Path GAME = Release.path("game");

    @Test
    void aReplayGivesTheSameRepliesFromItsSeedAndSaves(Games games) {
        String verdict = Commands.run(games, "", "agent", GAME, "--replay", GAME.resolve("replays/walk.jsonl"));

        assertHas(verdict, "\"ok\":true", "\"records\":5");
    }

    @Test
    void aTaskEndsOnTheSameTickWithTheSameRewardAndHash(Games games, @TempDir Path out) {
        assertHas(
                Commands.run(games, "", "test", GAME, "--filter", "jump", "--json", "--out", out),
                "\"outcome\":\"success\",\"frames\":7,\"reward\":103.0",
                "66af807577bd120640167d214e4767153ef986a74ab0571cc124088029c60576");
    }

    @Test
    void aTracedScenarioPassesWithTheSameHash(Games games, @TempDir Path out) {
        assertHas(
                Commands.run(games, "", "test", Release.path("veduta-game"), "--json", "--out", out),
                "\"verdict\":\"pass\"",
                "8e6f68a009b6cc6bdf705aac744412ed26f5c1a13a4bd27570d229da9b0aceea");
    }

    @Test
    void everyBindingOfAnActionWorks(Games games) {
        GameDriver game = games.start(GAME);

        assertEquals("true -1 -1 0", read(game, "'keys':['space','q','a']"));
        assertEquals("false 1 1 0", read(game, "'keys':['e','d']"));
        assertEquals("false 0 0 -1", read(game, "'keys':['w']"));
        assertEquals("false 0 0 1", read(game, "'keys':['s']"));
        assertEquals("true 0 0 0", read(game, "'keys':[],'mouse':{'buttons':[3]}"));
        assertEquals(
                "true -1 0 1",
                read(game, "'mouse':{'buttons':[]},'gamepads':[{'buttons':['a','dpad_down'],'axes':{'right_x':-1}}]"));
        assertEquals(
                "true 0 0 0", read(game, "'gamepads':[],'touches':[{'id':1,'x':400,'y':9},{'id':2,'x':99,'y':9}]"));
        // Half the radius, less the dead zone.
        assertEquals("false 0 0.375 0", read(game, "'touches':[{'id':2,'x':119,'y':9}]"));
    }

    @Test
    void clipsKeepTheirCellsTimesAndEvents(Games games) {
        GameDriver game = games.start(GAME);

        assertEquals(0x3c0000, colourAt(game.step(), 0, -1));
        assertEquals(0xd20000, colourAt(game.step(), 0, -1));
        game.step(5).call("fall");
        assertEquals(0x00ff00, colourAt(game.step(4), 0, -1));
        assertEquals(
                "0 frame walk 1 step;1 frame walk 2 ;4 frame walk 1 step;6 frame walk 2 ;"
                        + "7 frame fall 1 thud;8 completed fall 1 ;",
                game.actor("hero").string("Hero", "shown"));
    }

    @Test
    void aTileMapKeepsItsLayersTerrainsAndSolidCells(Games games) {
        GameDriver game = games.start(GAME).step();

        assertEquals(
                "ground 1 2 3 4 0 1; solid 0 0 0 0 5 0; moss 7 8 0 0 0 0; moss; centre 1.25 0.75; floor 0.5",
                game.call("map").asString());
        // The atlas gives tile n a red of 30n.
        assertEquals(
                List.of(7 * 30 << 16, 3 * 30 << 16, 5 * 30 << 16),
                List.of(colourAt(game, 0.25, 0.25), colourAt(game, 1.25, 0.25), colourAt(game, 0.75, 0.75)));
    }

    /** The actions jump, turn and walk after a tick of this input. */
    private static String read(GameDriver game, String input) {
        assertHas(game.sendText(("{'cmd':'step'," + input + "}").replace('\'', '"')), "\"ok\":true");
        return game.actor("hero").string("Hero", "input");
    }

    /** At a point of the world, as 0xRRGGBB. */
    private static int colourAt(GameDriver game, double x, double y) {
        return game.screenshot().getRGB((int) (320 + x * 100), (int) (180 + y * 100)) & 0xffffff;
    }

    private static void assertHas(String text, String... parts) {
        for (String part : parts) assertTrue(text.contains(part), () -> "no " + part + " in " + text);
    }
}
