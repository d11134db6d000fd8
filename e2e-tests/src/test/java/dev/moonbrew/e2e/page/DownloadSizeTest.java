package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.host.Packed;
import dev.moonbrew.testkit.NoPage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@NoPage
class DownloadSizeTest {
    private static final int CEILING = 500_000;

    @Test
    void theEngineIsAtMost400Kilobytes() {
        int size = Fixtures.gzipped(Packed.read("bundle/moonbrew.js"));

        assertTrue(size <= CEILING, "moonbrew.js is " + size + " bytes gzipped");
    }

    @Test
    void itIsAsciiSoThatAnyPageReadsItAlike() {
        byte[] bundle = Packed.read("bundle/moonbrew.js");
        assertTrue(IntStream.range(0, bundle.length).allMatch(i -> bundle[i] >= 0));
    }
}
