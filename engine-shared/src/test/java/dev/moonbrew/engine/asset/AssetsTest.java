package dev.moonbrew.engine.asset;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.engine.Bench;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private static final String SHEETS = ".pocketengine/spritesheets.json";

    private final Bench bench = new Bench().image("images/hero.png", 31, 20);

    @Test
    void everyNameForAFileGivesTheOneAsset() {
        Assets assets = Assets.of(bench.start().game);
        assertSame(assets.image("hero"), assets.image("images/hero.png"));
        assertSame(assets.image("hero"), assets.imageAt("images/hero.png"));
    }

    @Test
    void aMissingOrDamagedFileIsReportedOnceAndStoodInFor() {
        Assets assets = Assets.of(bench.file("images/cut.png", "text")
                .file("fonts/cut.ttf", "text")
                .start()
                .game);
        for (int i = 0; i < 2; i++) {
            assertEquals(32, assets.image("absent").width());
            assertNotNull(assets.image("cut").problem());
            assertTrue(assets.font("cut").isFallback());
        }
        assertEquals(3, bench.log.size(), bench.logText());
        assertTrue(bench.logText().contains("images/cut.png cannot be used"));
        Bench.assertRefused("images/cut.png cannot be used", () -> assets.requireImage("cut"));
    }

    @Test
    void aCellIsTheImageOverItsGridRoundedDownAndABadGridIsOneCell() {
        bench.image("images/odd.png", 8, 8)
                .file(
                        SHEETS,
                        "{'spritesheets':{'images/hero.png':{'rows':2,'columns':3},'images/odd.png':{'rows':'two'}}}");
        Assets assets = Assets.of(bench.start().game);
        Region cell = assets.image("hero").sheetCell(2, 3);
        assertEquals(List.of(20, 10, 10, 10), List.of(cell.x(), cell.y(), cell.width(), cell.height()));
        assertEquals(8, assets.image("odd").sheetCell(2, 2).height());
        assertEquals(
                31,
                Assets.of(bench.file(SHEETS, "{broken").start().game)
                        .image("hero")
                        .sheetCell(1, 2)
                        .width());
    }

    @Test
    void reloadingTakesUpChangedAndNewImagesAndGrids() {
        Assets assets = Assets.of(bench.start().game);
        ImageAsset hero = assets.image("hero");
        assets.image("late");
        assertEquals(new Assets.Reloaded(0, false), assets.reload());
        bench.image("images/hero.png", 40, 20)
                .image("images/late.png", 5, 5)
                .file(SHEETS, "{'spritesheets':{'images/hero.png':{'columns':4}}}");
        assertEquals(new Assets.Reloaded(2, true), assets.reload());
        assertEquals(
                List.of(10, 5),
                List.of(hero.sheetCell(1, 1).width(), assets.image("late").width()));
    }
}
