package dev.moonbrew.e2e.bench;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.GameFolder;
import java.io.IOException;
import java.nio.file.Path;

/** Packs a LÖVE game for the web with love.js. */
final class Love {
    private Love() {}

    /** Returns the site, which is the folder {@code love} under {@code work}. */
    static Path pack(GameFolder game, int megabytes, Path work) {
        String source = Fixtures.write(game, work.resolve("love-source")).toString();
        String tool = Bench.PEERS.resolve("love.js/index.js").toString();
        Path site = work.resolve("love");
        try {
            Process build = new ProcessBuilder(
                            "node", tool, "-c", "-t", "bench", "-m", "" + (megabytes << 20), source, site.toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (build.waitFor() != 0) throw new IllegalStateException("love.js could not pack the game");
            return site;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
