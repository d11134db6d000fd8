package dev.moonbrew.e2e.page;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.host.Disk;
import dev.moonbrew.host.EngineEdition;
import dev.moonbrew.host.Export;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.NewGame;
import dev.moonbrew.host.Packed;
import dev.moonbrew.host.PlayerPage;
import dev.moonbrew.testkit.NoPage;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NoPage
class DownloadSizeTest {
    private static final int CEILING = 500_000;
    private static final int SMALL_CEILING = 220_000;

    @Test
    void theWholeEngineIsAtMost500Kilobytes() {
        int size = Fixtures.gzipped(Packed.read("bundle/moonbrew.js"));

        assertTrue(size <= CEILING, "moonbrew.js is " + size + " bytes gzipped");
    }

    @Test
    void aSmallGameDownloadsAtMost220KilobytesOfEngine(@TempDir Path folder) {
        NewGame.create(folder.resolve("game"), "components");
        new Export(GameFolder.open(folder.resolve("game")), new PlayerPage("t", false, false, false), false)
                .toFolder(folder.resolve("site"));
        int size = Fixtures.gzipped(Disk.read(folder.resolve("site/moonbrew.js")));

        assertTrue(size <= SMALL_CEILING, "its moonbrew.js is " + size + " bytes gzipped");
    }

    @Test
    void itIsAsciiSoThatAnyPageReadsItAlike() {
        for (EngineEdition edition : EngineEdition.all()) {
            byte[] bundle = edition.read();
            assertTrue(IntStream.range(0, bundle.length).allMatch(i -> bundle[i] >= 0), edition.name());
        }
    }
}
