package dev.moonbrew.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFolderTest {
    @TempDir
    Path folder;

    private static byte[] zip(String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("{\"game_title\": \"a title\"}".getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private GameFolder open(byte[] zip) {
        return GameFolder.open(Disk.write(folder.resolve("game.zip"), zip));
    }

    @ParameterizedTest
    @CsvSource({
        "a/b/resources/game.config a/b/resources/x/y.lua a/readme.txt, game.config x/y.lua",
        "game.config demo/game.config, demo/game.config game.config",
        "wrap/scenes/a.scene wrap/.pocketengine/s.json wrap/.git/HEAD, .pocketengine/s.json scenes/a.scene",
        "./veduta.json __MACOSX/._veduta.json, veduta.json"
    })
    void theGameIsFoundInsideWhateverWrapsIt(String names, String paths) throws IOException {
        assertEquals(paths, String.join(" ", open(zip(names.split(" "))).scan().keySet()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.lua", "/a.lua", "a/../../b.lua", "C:\\a.lua", "a\\..\\..\\b.lua"})
    void anEntryCannotLeaveTheGame(String name) {
        GameException refusal = assertThrows(GameException.class, () -> open(zip("game.config", name)));

        assertTrue(refusal.getMessage().endsWith(name + ": this path leaves the game"));
    }

    @Test
    void twoGamesOrOneFileTwiceAreNotGuessedAt() {
        assertThrows(GameException.class, () -> open(zip("a/game.config", "b/game.config")));
        assertThrows(GameException.class, () -> open(zip("a/b.lua", "a\\b.lua")));
    }

    @Test
    void aMangledZipIsReadRightOrRefused() throws IOException {
        byte[] whole = zip("game.config", "a/b.lua");
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 500; i++) {
            byte[] bytes = Arrays.copyOf(whole, i % 10 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                for (GameFolder.Entry entry : GameFolder.open(Disk.write(folder.resolve(i + ".zip"), bytes))
                        .shipped()) {
                    assertEquals("{\"game_title\": \"a title\"}", new String(entry.read(), UTF_8));
                }
            } catch (GameException expected) {
                refused++;
            }
        }
        assertTrue(refused > 100);
    }

    @Test
    void theDigestIsFnvOverSortedPathsAndContents() {
        MemoryGame game = GameFolder.inMemory()
                .put("b", "2")
                .put("a", "1")
                .put(".pocketengine/x", "3")
                .put("replays/r.jsonl", "4");
        BigInteger hash = new BigInteger("14695981039346656037");
        for (byte b : "a\0001\0b\0002\0".getBytes(UTF_8))
            hash = hash.xor(BigInteger.valueOf(b))
                    .multiply(BigInteger.valueOf(1_099_511_628_211L))
                    .mod(BigInteger.ONE.shiftLeft(64));

        assertEquals("fnv1a64:%016x".formatted(hash), game.digest());
    }

    @Test
    void theIndexKeepsItsFirstForm() {
        assertEquals(
                "{\"moonbrew_index\":1,\"files\":[{\"path\":\"a b.lua\",\"size\":2,\"version\":\"1\"}]}",
                new String(
                        new FileIndex()
                                .write(GameFolder.inMemory()
                                        .put("a b.lua", "--")
                                        .shipped()),
                        UTF_8));
    }
}
