package dev.moonbrew.e2e.release;

import static dev.moonbrew.e2e.page.Fixtures.assertContains;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.Replay;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release's replays and goldens pass, or say that last bits moved and pass after {@code migrate}. */
@ExtendWith(Moonbrew.class)
class MigrateTest {
    @TempDir
    Path folder;

    private GameFolder copy(String name) {
        GameFolder original = GameFolder.open(Release.path("recorded/" + name));
        Fixtures.write(original, folder);
        return original;
    }

    private String failure(Games games, String command) {
        return assertThrows(AssertionError.class, () -> Commands.run(games, "", command, folder))
                .getMessage();
    }

    /** Returns what the command said. */
    private String migrate(GameFolder original, Games games) {
        String said = Commands.run(games, "", "migrate", folder);
        original.scan().forEach((path, entry) -> {
            if (path.startsWith("replays/") || path.startsWith("tests/golden/"))
                assertArrayEquals(
                        entry.read(),
                        Disk.read(folder.resolve("tests/before-migrate-1").resolve(path)));
        });
        assertEquals(2, Replay.read(folder.resolve("replays/play.jsonl")).version());
        assertContains("pass golden match", Commands.run(games, "", "test", folder));
        assertContains("replay play is up to date", Commands.run(games, "", "migrate", folder));
        assertFalse(Files.exists(folder.resolve("tests/before-migrate-2")));
        return said;
    }

    @ParameterizedTest
    @ValueSource(strings = {"physics", "kinds"})
    void theyPassAsTheyAreAndAfterwards(String name, Games games) {
        GameFolder original = copy(name);

        assertContains("pass golden match\nreplay play pass\n", Commands.run(games, "", "test", folder));
        assertContains("replay play recorded again; nothing moved", migrate(original, games));
    }

    @Test
    void whereLastBitsMovedTheySaySo(Games games) {
        GameFolder original = copy("physics");
        // One float further stands in for a browser whose arithmetic was not ours.
        Path scene = folder.resolve("scenes/main.scene");
        Disk.write(scene, new String(Disk.read(scene), UTF_8).replace("\"x\": -0.5,", "\"x\": -0.50000006,"));

        assertContains("its last bits have moved: `moonbrew migrate`", failure(games, "test"));
        assertContains("scenario fall recorded again; moved: the hash differs", migrate(original, games));
    }

    @Test
    void aGameThatIsBrokenIsNotRecordedAgain(Games games) {
        GameFolder original = copy("kinds");
        Disk.write(
                folder.resolve("main.lua"),
                new String(original.scan().get("main.lua").read(), UTF_8) + "function game.update() error('boom') end");

        assertContains("replay play left as it was: tick 1 now fails", failure(games, "migrate"));
        assertEquals(1, Replay.read(folder.resolve("replays/play.jsonl")).version());
    }

    @Test
    void aFirstReplayLetsAMillionthPassAndNoMore(Games games) {
        copy("kinds");
        Path file = folder.resolve("replays/play.jsonl");
        String text = new String(Disk.read(file), UTF_8);

        Disk.write(file, text.replace("0.01666666753590107", "0.0166675"));
        Commands.run(games, "", "test", folder, "--filter", "play");
        Disk.write(file, text.replace("0.01666666753590107", "0.016668"));
        assertContains("differs at /delta_time", failure(games, "test"));
    }
}
