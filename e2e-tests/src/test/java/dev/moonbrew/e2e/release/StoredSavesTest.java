package dev.moonbrew.e2e.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.host.Disk;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Players' saves open, and are written with the same keys and bytes. Each sample is a {@code moonbrew_saves} file. That of
 * {@code game} holds a {@code moonbrew_save} of {@code Save}, a {@code moonbrew_table} of {@code save} and a
 * {@code moonbrew_file} of {@code io}.
 */
@ExtendWith(Moonbrew.class)
class StoredSavesTest {
    private static final String FILE = "moonbrew-saves.json";

    @TempDir
    Path saveDir;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game        | {"cmd":"call","name":"read"} | "value":"whole"
            veduta-game | {"cmd":"observe"}            | "message":"12 2.0 épée"
            """)
    void releasedSavesOpenWhole(String game, String request, String expected, Games games) {
        Disk.write(saveDir.resolve(FILE), sample(game));

        String reply = agent(games, game, request);

        assertTrue(reply.contains(expected), reply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game        | {"cmd":"call","name":"write"}
            veduta-game | {"cmd":"step","buttons":["a"]}
            """)
    void savesAreWrittenByteForByteAsReleased(String game, String request, Games games) throws IOException {
        agent(games, game, request);

        assertEquals(sample(game), Files.readString(saveDir.resolve(FILE)));
    }

    private static String sample(String game) {
        return Release.text("written/" + game + ".saves.json");
    }

    private String agent(Games games, String game, String request) {
        return Commands.run(games, request + "\n", "agent", Release.path(game), "--save-dir", saveDir);
    }
}
