package dev.moonbrew.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.Server;
import dev.moonbrew.host.Site;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.StartOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A site that the release exported plays under today's engine, and today's export may replace it. */
@ExtendWith(Moonbrew.class)
class StoredExportTest {
    @Test
    void aReleasedIndexGivesEveryFileAndTheLengthOfEachClip(Games games) {
        String html = "<!doctype html><body><script src=moonbrew.js data-game=game/ data-manual data-target="
                + StartOptions.defaults().target() + "></script>";
        Site index = path -> path.isEmpty() ? html.getBytes(UTF_8) : null;
        Site files =
                path -> Disk.read(Release.path((path.equals("moonbrew-index.json") ? "written/" : "game/") + path));
        try (Server server = new Server(0, index.with("", Site.engine()).with("game/", files), Map.of())) {
            Page page = games.newPage();
            page.navigate(server.url());
            GameDriver game = games.attach(page);

            game.call("write");
            assertEquals("whole", game.call("read").asString());
            game.call("beep");
            int ticks = 0;
            for (; ticks < 20 && game.call("beeping").asBoolean(); ticks++) game.step();
            assertEquals(6, ticks, "the ticks in the clip's 0.1 seconds");
        }
    }

    @Test
    void anExportReplacesWhatAReleasedMarkerListsAndNothingElse(Games games, @TempDir Path site) {
        String marker = Release.text("written/moonbrew-export");
        List<String> listed = marker.lines().skip(1).toList();
        Disk.write(site.resolve(".moonbrew-export"), marker);
        listed.forEach(path -> Disk.write(site.resolve(path), "old"));
        Disk.write(site.resolve("game/CNAME"), "old");

        Commands.run(games, "", "export", Release.path("veduta-game"), site);

        assertEquals(
                List.of(),
                listed.stream().filter(path -> isOld(site.resolve(path))).toList());
        assertEquals("old", new String(Disk.read(site.resolve("game/CNAME")), UTF_8));
    }

    private static boolean isOld(Path file) {
        return Files.exists(file) && new String(Disk.read(file), UTF_8).equals("old");
    }
}
