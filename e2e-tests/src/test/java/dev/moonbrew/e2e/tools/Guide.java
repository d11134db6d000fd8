package dev.moonbrew.e2e.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.host.Disk;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.host.MemoryGame;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;

/** The example of a page of the manual, and its pictures, which {@code -Dmoonbrew.update} takes anew. */
public final class Guide {
    private static final Path PICTURES = Fixtures.ROOT.resolve("docs/pictures");

    private Guide() {}

    /** The files of those pages, a later one replacing an earlier, with the manual's tiles and hero. */
    public static MemoryGame game(String... pages) {
        MemoryGame game = GameFolder.inMemory()
                .put("images/tiles.png", file("tiles.png"))
                .put("images/hero.png", file("hero.png"));
        for (String page : pages)
            Shell.filesIn("docs/" + page + ".md").scan().forEach((path, entry) -> game.put(path, entry.read()));
        return game;
    }

    public static byte[] file(String name) {
        return Disk.read(PICTURES.resolve(name));
    }

    public static void assertLooksLike(String name, GameDriver game, int width, int height) {
        BufferedImage shot = game.screenshot(width, height);
        ToolPictures.keep(name.replace(".png", ""), () -> Pictures.png(shot));
        Pictures.Comparison comparison = Pictures.compare(Pictures.read(name, file(name)), shot);
        assertTrue(comparison.matches(), name + " is not what the example shows");
        assertEquals(List.of(), game.warnings());
        assertEquals(List.of(), game.errors());
    }
}
