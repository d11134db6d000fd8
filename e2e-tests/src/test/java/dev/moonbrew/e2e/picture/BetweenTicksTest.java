package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import dev.moonbrew.e2e.page.Fixtures;
import dev.moonbrew.e2e.page.Host;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.Pictures;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the GPU puts a sprite in a frame that falls between two ticks. */
@ExtendWith(Moonbrew.class)
class BetweenTicksTest {
    /** A bar of 20 by 4 pixels, which takes a pose in pixels and degrees from the list in each tick. */
    private static final String HERO = """
            Hero = {}
            local poses = { {0, 0}, {0, 0}, {8, 0}, {24, 0}, {16, 0}, {-8, 0}, {-40, 0}, {400, 0}, {0, 315}, {0, 45}, {0, 180}, {40, 0} }
            function Hero:OnUpdate()
              local tick, transform = Application.GetFrame() + 1, self.actor:GetComponent("Transform")
              if tick == 1 or tick == #poses then
                self.actor:RemoveComponent(self.actor:GetComponent("SpriteRenderer"))
                self.actor:AddComponent("SpriteRenderer", { sprite = "bar", filter = "FILTER" })
              end
              transform.x, transform.rotation = poses[tick][1] / 100, poses[tick][2]
            end""";

    /** A linear filter takes the other vertex shader. */
    @ParameterizedTest
    @ValueSource(strings = {"nearest", "linear"})
    void aSpriteMovesAndTurnsPartOfTheWayUnlessItJumpsOrIsNew(String filter, Games games) {
        try (Host host = new Host()) {
            Page page = Case.openStage(
                    host,
                    games,
                    Fixtures.game(HERO.replace("FILTER", filter)).put("images/bar.png", Case.png("4 RRRRR")),
                    160,
                    120);
            page.evaluate("frame(0), frame(10)");

            assertEquals(List.of(2, 20), barAt(page, 2.25));
            assertEquals(List.of(6, 20), barAt(page, 2.75), "a second frame of the tick");
            assertEquals(List.of(16, 20), barAt(page, 3.5));
            assertEquals(List.of(22, 20), barAt(page, 4.25));
            assertEquals(List.of(-24, 20), barAt(page, 6.5), "two ticks in a frame");
            assertEquals(List.of(-1, 5), barAt(page, 8.5), "a jump of more than a screen");
            assertEquals(List.of(0, 20), barAt(page, 9.5), "the shorter way round");
            assertEquals(List.of(0, 20), barAt(page, 10.25), "a sharp turn");
            assertEquals(List.of(40, 20), barAt(page, 11.5), "a new sprite");
        }
    }

    /** The middle and the width of the bar along the middle row, at that many ticks. The clock starts at 0.8. */
    private static List<Integer> barAt(Page page, double ticks) {
        page.evaluate("ticks => frame((ticks - 0.8) * 1000 / 60)", ticks);
        BufferedImage picture = Pictures.read("canvas", page.locator("canvas").screenshot());
        int[] red = IntStream.range(0, 160)
                .filter(x -> picture.getRGB(x, 60) == 0xffff0000)
                .toArray();
        return List.of((red[0] + red[red.length - 1] + 1) / 2 - 80, red.length);
    }
}
