package dev.moonbrew.e2e.picture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.moonbrew.e2e.lua.Scripts;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.Games;
import dev.moonbrew.testkit.Moonbrew;
import dev.moonbrew.testkit.NoPage;
import dev.moonbrew.testkit.StartOptions;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs the {@link Case}s of drawing and of kinds. A case asks for what only a test can do by logging a line that starts
 * with "case": to check a pixel of this tick's picture, or to hold input from the next tick on.
 */
@ExtendWith(Moonbrew.class)
class PictureCasesTest {
    private static final int MAX_TICKS = 1000;
    private static final int TOLERANCE = 3;

    @TestFactory
    Stream<DynamicContainer> casesThatCheckPixels(Games games) {
        return cases(games, true);
    }

    @NoPage
    @TestFactory
    Stream<DynamicContainer> otherCases(Games games) {
        return cases(games, false);
    }

    private static Stream<DynamicContainer> cases(Games games, boolean checksPixels) {
        return Scripts.topics("pictures")
                .map(topic -> DynamicContainer.dynamicContainer(
                        topic,
                        Case.readAll(topic).stream()
                                .filter(each -> each.checksPixels() == checksPixels)
                                .map(each -> DynamicTest.dynamicTest(each.title(), () -> run(games, each)))));
    }

    private static void run(Games games, Case each) {
        try (GameDriver game = games.start(each.files(), StartOptions.defaults().seed(1))) {
            String input = "";
            boolean passed = false;
            for (int seen = 0; !passed; ) {
                assertTrue(game.frame() < MAX_TICKS, game::state);
                String reply = game.send("{\"cmd\": \"run_until\", \"max_frames\": 500" + input
                                + ", \"until\": [{\"event\": \"case waits\"}]}")
                        .toString();
                List<String> log = game.log();
                assertTrue(reply.contains("\"ok\":true") || reply.contains("\"requires_reset\":false"), reply);
                input = "";
                BufferedImage picture = null;
                for (String line : log.subList(seen, log.size())) {
                    String[] words = line.split(" ", 3);
                    if (line.startsWith("case pixels ")) {
                        picture = picture == null ? game.screenshot() : picture;
                        checkPixels(picture, words[2]);
                    } else if (line.startsWith("case input ")) {
                        input = ", " + words[2];
                    } else if (line.startsWith("case ")) {
                        assertEquals("case passed", line);
                        passed = true;
                    }
                }
                seen = log.size();
            }
            String logged = game.warnings() + " " + game.errors();
            each.logged().forEach(wanted -> assertTrue(logged.contains(wanted), "no '" + wanted + "' in " + logged));
            assertEquals(
                    List.of(),
                    Stream.concat(game.errors().stream(), game.warnings().stream())
                            .filter(line -> each.logged().stream().noneMatch(line::contains))
                            .toList());
        }
    }

    /** The text is the case's line number, then any number of {@code x,y=rrggbb}. */
    private static void checkPixels(BufferedImage picture, String text) {
        String[] checks = text.split(" ");
        for (String check : Arrays.copyOfRange(checks, 1, checks.length)) {
            String[] parts = check.split("[,=]");
            int actual = picture.getRGB(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])) & 0xFFFFFF;
            int expected = Integer.parseInt(parts[2], 16);
            for (int shift = 0; shift < 24; shift += 8) {
                assertTrue(
                        Math.abs((actual >> shift & 0xFF) - (expected >> shift & 0xFF)) <= TOLERANCE,
                        "line " + checks[0] + ": expected " + check + " but saw " + "%06x".formatted(actual));
            }
        }
    }
}
