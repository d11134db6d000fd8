package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.host.Packed;
import org.junit.jupiter.api.Test;

class DownloadSizeTest {
    /** The goal is 400 KB, which the engine does not meet yet. This only keeps it from growing; lower it as it shrinks. */
    private static final int CEILING = 460_000;

    @Test
    void theEngineDoesNotGrow() {
        int size = Fixtures.gzipped(Packed.read("bundle/moonbrew.js"));

        assertTrue(size <= CEILING, "moonbrew.js is " + size + " bytes gzipped");
    }
}
