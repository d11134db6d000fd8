package dev.moonbrew.e2e.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.LuaScript;
import dev.moonbrew.testkit.LuaScript.Tier;
import dev.moonbrew.testkit.NoPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The interpreter, the compiler and {@code lua5.4} agree on random programs. {@code -Dprograms=20000} runs more. */
@NoPage
class RandomProgramTest {
    private static final int BATCH = 300;

    @Test
    void allThreeAgree(Games games, @TempDir Path folder) throws IOException {
        assumeTrue(Scripts.referenceIsExpected(), "lua5.4 is not installed");
        Files.copy(Scripts.FOLDER.resolve("fuzz-driver.lua"), folder.resolve("fuzz-driver.lua"));
        List<String> differing = new ArrayList<>();
        int programs = Integer.getInteger("programs", BATCH);
        for (int first = 0; first < programs; first += BATCH) {
            int count = Math.min(BATCH, programs - first);
            Path batch = Files.writeString(folder.resolve("batch.lua"), RandomProgram.batch(first, count));
            List<String> expected = Scripts.reference(batch).lines().toList();
            assertEquals(count, expected.size(), () -> expected.get(expected.size() - 1));
            for (Tier tier : List.of(Tier.INTERPRET, Tier.EAGER)) {
                Scripts.Result result = Scripts.ours(games, new LuaScript(batch, tier));
                assertEquals("", result.err());
                List<String> actual = result.out().lines().toList();
                assertEquals(count, actual.size());
                for (int i = 0; i < count; i++)
                    if (!expected.get(i).equals(actual.get(i))) differing.add(tier + " " + (first + i));
            }
        }
        assertEquals(List.of(), differing, "tiers and seeds; RandomProgram's main prints a program");
    }
}
